import { cellAt, gridOf, indexOf, stepsFrom, type Cell } from '../../index.ts';
import { HANDICAP } from './tuning.ts';
import type { Garden } from './types.ts';

/**
 * Where the Bear starts in a generated maze. A long, narrow one has room for him only far behind Kitty,
 * with no way to head him off. He is then brought up to the limit, as far from Kitty as that allows.
 */
export function bearStartOf(garden: Garden): Cell {
  const grid = gridOf(garden);
  const [kitty, bear] = [indexOf(grid, garden.kitty), indexOf(grid, garden.bear)];
  const fromKitty = stepsFrom(grid, [kitty]);
  const fromGranny = stepsFrom(grid, [indexOf(grid, garden.granny)]);
  const race = fromGranny[kitty] ?? 0;
  const limit = HANDICAP.share * race + HANDICAP.steps;
  if ((fromGranny[bear] ?? 0) <= limit) return garden.bear;
  let start = kitty;
  for (const [index, steps] of fromGranny.entries())
    if (steps > race && steps <= limit && (fromKitty[index] ?? 0) > (fromKitty[start] ?? 0)) start = index;
  return cellAt(grid, start);
}
