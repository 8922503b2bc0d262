import { length, type Point } from '../math/geometry.ts';
import type { Cell } from './grid.ts';

/** Says something about the cell at a place, which may lie outside the grid. */
export type CellTest = (x: number, y: number) => boolean;

/**
 * How far a ray goes before it enters a cell at which it `stops`, up to `range`. Everything is in
 * cells, and `heading` has a length of 1. The cell that it starts in is not asked about.
 */
export function castRay(from: Point, heading: Point, range: number, stops: CellTest): number {
  let x = Math.floor(from.x);
  let y = Math.floor(from.y);
  for (;;) {
    const toColumn = heading.x === 0 ? Infinity : (x + Number(heading.x > 0) - from.x) / heading.x;
    const toRow = heading.y === 0 ? Infinity : (y + Number(heading.y > 0) - from.y) / heading.y;
    const travelled = Math.min(toColumn, toRow);
    if (travelled >= range) return range;
    // Through a corner it still takes one side, so it cannot slip between two cells that touch there.
    if (toColumn < toRow) x += Math.sign(heading.x);
    else y += Math.sign(heading.y);
    if (stops(x, y)) return travelled;
  }
}

/** Whether one point, in cells, is within `range` of another with nothing that `blocks` between. */
export function canSee(from: Point, to: Point, range: number, blocks: CellTest): boolean {
  const span = length(to.x - from.x, to.y - from.y);
  if (span === 0 || span > range) return span === 0;
  const heading = { x: (to.x - from.x) / span, y: (to.y - from.y) / span };
  return castRay(from, heading, span, blocks) === span;
}

/** The clear cells whose middles can be seen from the middle of a cell. */
export function cellsInSight([fromX, fromY]: Cell, range: number, blocks: CellTest): Cell[] {
  const eye = { x: fromX + 0.5, y: fromY + 0.5 };
  const reach = Math.floor(range);
  const cells: Cell[] = [];
  for (let y = fromY - reach; y <= fromY + reach; y++) {
    for (let x = fromX - reach; x <= fromX + reach; x++) {
      if (!blocks(x, y) && canSee(eye, { x: x + 0.5, y: y + 0.5 }, range, blocks)) cells.push([x, y]);
    }
  }
  return cells;
}
