import { PATH, type Cell, type CellTest, type Point } from '../../index.ts';
import { CELL_PIXELS } from './tuning.ts';
import type { Garden, Side } from './types.ts';

export const SIDES: readonly Side[] = ['kitty', 'bear'];

export function rivalOf(side: Side): Side {
  return side === 'kitty' ? 'bear' : 'kitty';
}

/** Reads the rows as they are, so that no size of maze costs anything to set up. */
export function hedgesOf({ rows }: Pick<Garden, 'rows'>): CellTest {
  return (x, y) => rows[y]?.[x] !== PATH;
}

/** A cell's top left corner, in pixels. */
export function placeOf([x, y]: Cell): Point {
  return { x: x * CELL_PIXELS, y: y * CELL_PIXELS };
}

/** The middle of a figure, in cells. */
export function middleOf({ x, y }: Point): Point {
  return { x: x / CELL_PIXELS + 0.5, y: y / CELL_PIXELS + 0.5 };
}

/** The cell that most of a figure is in. */
export function cellOf({ x, y }: Point): Cell {
  return [Math.round(x / CELL_PIXELS), Math.round(y / CELL_PIXELS)];
}

export function stepsApart(one: Cell, other: Cell): number {
  return Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);
}
