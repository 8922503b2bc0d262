import { createBoxGrid, type BoxGrid, type Rectangle } from '../../index.ts';
import { centreOf } from './board.ts';
import { BLOCK_SIZE, BOARD, CELL, SCENE } from './tuning.ts';
import type { Block, State } from './types.ts';

export interface Obstacle extends Rectangle {
  /** Null for a wall. */
  block: Block | null;
}

const WALLS: Obstacle[] = [
  { x: -CELL, y: 0, width: CELL, height: SCENE.height, block: null },
  { x: BOARD.width, y: 0, width: CELL, height: SCENE.height, block: null },
  { x: 0, y: 0, width: BOARD.width, height: BOARD.y, block: null },
];

/**
 * A block reaches across the gutter towards each neighbour, so that together they are one flat
 * wall. It is a bar each way, since one box grown both ways would jut into an inner corner.
 */
function barsOf(block: Block, blocks: Block[]): Obstacle[] {
  const half = BLOCK_SIZE / 2;
  const reach = (across: number, down: number): number =>
    blocks.some(({ column, row }) => column === block.column + across && row === block.row + down)
      ? CELL / 2
      : half;
  const { x, y } = centreOf(block);
  const [left, right, up, down] = [reach(-1, 0), reach(1, 0), reach(0, -1), reach(0, 1)];
  const level = { x: x - left, y: y - half, width: left + right, height: BLOCK_SIZE, block };
  const upright = { x: x - half, y: y - up, width: BLOCK_SIZE, height: up + down, block };
  if (upright.height === BLOCK_SIZE) return [level];
  return level.width === BLOCK_SIZE ? [upright] : [level, upright];
}

/** The state is plain JSON, so the grid that is made from it is remembered beside it. */
const known = new WeakMap<State, { blocks: Block[]; grid: BoxGrid<Obstacle> }>();

/** A state's one grid, brought up to date with its blocks. */
export function obstaclesOf(state: State): BoxGrid<Obstacle> {
  const { blocks } = state;
  const before = known.get(state);
  if (before?.blocks === blocks) return before.grid;
  const grid = before?.grid ?? createBoxGrid<Obstacle>([], { area: BOARD, cellSize: CELL });
  grid.fill([...WALLS, ...blocks.flatMap((block) => barsOf(block, blocks))]);
  known.set(state, { blocks, grid });
  return grid;
}
