// Chooses among fair starts for those that make the best race of a maze with words in it.
import { indexOf, routeFrom, stepsFrom, type Grid } from '../../grid/grid.ts';
import { clamp } from '../../math/numbers.ts';
import type { Random } from '../../math/random.ts';
import { placeFairStarts } from '../fair-starts.ts';
import { gridOf, type Maze } from '../maze.ts';

/** A large maze gets fewer tries, so that they cover about this many cells in all. */
const TRIES = { most: 40, cells: 400_000 } as const;
/** A Bear whose way to Granny is more than this many times Kitty's seldom heads him off. */
const MOST_BEAR_LAG = 1.1;
/** A race that misses the words is as bad as one with this much more lag. */
const MISSING_THE_WORDS = 0.15;

/** How far the starts are from what is wanted, which is 0. */
function flawOf({ kitty, bear, granny }: Maze, grid: Grid, letters: Grid): number {
  if (!kitty || !bear || !granny) return Infinity;
  const steps = stepsFrom(grid, [indexOf(grid, granny)]);
  const route = routeFrom(grid, steps, indexOf(grid, kitty));
  const lag = (steps[indexOf(grid, bear)] ?? 0) / (route.length - 1);
  return (
    Math.max(0, lag - MOST_BEAR_LAG) + (route.some((index) => letters.open[index]) ? 0 : MISSING_THE_WORDS)
  );
}

/** The maze with fair starts: if it can, with Kitty's way through the words and the Bear within reach of it. */
export function placeRace(maze: Maze, letters: Grid, random: Random): Maze | null {
  const grid = gridOf(maze);
  let best: { maze: Maze | null; flaw: number } = { maze: null, flaw: Infinity };
  for (
    let tries = clamp(TRIES.cells / grid.open.length, 1, TRIES.most);
    tries > 0 && best.flaw > 0;
    tries--
  ) {
    const placed = placeFairStarts(maze, random, Math.min(grid.width, grid.height));
    const flaw = placed ? flawOf(placed, grid, letters) : Infinity;
    if (flaw < best.flaw) best = { maze: placed, flaw };
  }
  return best.maze;
}
