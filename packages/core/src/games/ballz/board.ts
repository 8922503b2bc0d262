import { createRandom, type Point } from '../../index.ts';
import { BOARD, CELL, COLUMNS, LAST_ROW, NEW_ROWS } from './tuning.ts';
import type { Cell, State } from './types.ts';

export function centreOf({ column, row }: Cell): Point {
  return { x: BOARD.x + (column + 0.5) * CELL, y: BOARD.y + (row + 0.5) * CELL };
}

/** 0 when a block is on the floor. */
export function dropsLeft({ blocks }: State): number {
  return LAST_ROW - Math.max(0, ...blocks.map(({ row }) => row));
}

function lowered<Piece extends Cell>(pieces: Piece[]): Piece[] {
  return pieces.map((piece) => ({ ...piece, row: piece.row + 1 }));
}

/** Begins a turn: everything drops a row, and a new row enters. A ring drops harmlessly off the board. */
export function dropRows(state: State): void {
  state.turn += 1;
  state.blocks = lowered(state.blocks);
  state.rings = lowered(state.rings).filter(({ row }) => row <= LAST_ROW);

  const { blockChance, weakest, strongest } = NEW_ROWS[state.options.difficulty];
  const random = createRandom(state.luck + state.turn);
  const ringColumn = random.integer(0, COLUMNS - 1);
  state.rings.push({ column: ringColumn, row: 1 });
  for (let column = 0; column < COLUMNS; column++) {
    if (column === ringColumn || !random.chance(blockChance)) continue;
    const strength = Math.floor(random.between(weakest, strongest) * state.balls) + 1;
    state.blocks.push({ column, row: 1, strength });
  }
}
