import { MAZE_FORMAT, type Cell } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import type { Board, Thing } from './board.ts';
import { mazeBoard } from './maze-board.ts';
import { questBoard } from './quest-board.ts';

const boards = new WeakMap<Level, Board>();
const recent: Level[] = [];
const REMEMBERED = 8;

export function boardOf(level: Level): Board {
  const known = boards.get(level);
  if (known) return known;
  const board = level.format === MAZE_FORMAT ? mazeBoard(level) : questBoard(level);
  boards.set(level, board);
  // Undo keeps every level alive, and must not keep their look-up tables too.
  if (recent.push(level) > REMEMBERED) boards.delete(recent.shift() ?? level);
  return board;
}

export function thingById(level: Level, id: string | null): Thing | undefined {
  return boardOf(level)
    .things()
    .find((thing) => thing.id === id);
}

/** From the bottom up. */
export function thingsAt(level: Level, [x, y]: Cell): Thing[] {
  return boardOf(level)
    .things()
    .filter(({ cell }) => cell[0] === x && cell[1] === y);
}

export function thingAt(level: Level, cell: Cell): Thing | undefined {
  return thingsAt(level, cell).at(-1);
}
