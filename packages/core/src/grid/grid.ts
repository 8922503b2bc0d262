import type { Size } from '../math/geometry.ts';

/** A place on a grid: `[x, y]` from the top left. */
export type Cell = readonly [x: number, y: number];

/** Open and closed cells, row by row. A cell's index is `y * width + x`. */
export interface Grid extends Size {
  open: Uint8Array;
}

export const UNREACHED = -1;

/** Everything outside the grid is closed. */
export function isOpen({ width, height, open }: Grid, [x, y]: Cell): boolean {
  return x >= 0 && x < width && y >= 0 && y < height && open[y * width + x] === 1;
}

export function indexOf({ width }: Size, [x, y]: Cell): number {
  return y * width + x;
}

export function cellAt({ width }: Size, index: number): Cell {
  return [index % width, Math.floor(index / width)];
}

/** The open cells above, left of, right of and below a cell. */
export function openNeighbours({ width, open }: Grid, index: number): number[] {
  const found: number[] = [];
  const x = index % width;
  if (index >= width && open[index - width]) found.push(index - width);
  if (x > 0 && open[index - 1]) found.push(index - 1);
  if (x < width - 1 && open[index + 1]) found.push(index + 1);
  if (open[index + width]) found.push(index + width);
  return found;
}

/** For each cell, the steps to the nearest start, or `UNREACHED`. */
export function stepsFrom(grid: Grid, starts: readonly number[]): Int32Array {
  const steps = new Int32Array(grid.open.length).fill(UNREACHED);
  const queue = [...starts];
  for (const start of starts) steps[start] = 0;
  for (const index of queue) {
    for (const next of openNeighbours(grid, index)) {
      if (steps[next] !== UNREACHED) continue;
      steps[next] = (steps[index] ?? 0) + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** A shortest route from a cell down to a start of `steps`, both ends included. Empty if there is none. */
export function routeFrom(grid: Grid, steps: Int32Array, from: number): number[] {
  const route: number[] = [];
  let index = steps[from] === UNREACHED ? undefined : from;
  while (index !== undefined) {
    route.push(index);
    const nearer = (steps[index] ?? 0) - 1;
    index = nearer < 0 ? undefined : openNeighbours(grid, index).find((next) => steps[next] === nearer);
  }
  return route;
}
