import { findBottlenecks } from '../grid/chokepoints.ts';
import { cellAt, openNeighbours, routeFrom, stepsFrom, type Grid } from '../grid/grid.ts';
import type { Random } from '../math/random.ts';
import { isEvenRace } from './check.ts';
import { gridOf, type Maze } from './maze.ts';

const TRIES = 60;
/** The Bear is best this many times as far from Granny as Kitty is: able to cut him off, but not to wait. */
const BEAR_HANDICAP = 1.05;
/** Granny is looked for this far out, as a share of the way to the farthest cell, so the maze is used. */
const GRANNY_REACH = 0.65;

function findBear(
  cells: number[],
  fromKitty: Int32Array,
  fromGranny: Int32Array,
  race: number,
): number | undefined {
  const toGranny = (index: number): number => fromGranny[index] ?? 0;
  const fair = cells.filter(
    (index) => toGranny(index) > race && isEvenRace(race, fromKitty[index] ?? 0) && fromKitty[index],
  );
  const miss = (index: number): number => Math.abs(toGranny(index) - BEAR_HANDICAP * race);
  return fair.toSorted((a, b) => miss(a) - miss(b))[0];
}

function tryStarts(grid: Grid, cells: number[], random: Random, fewestSteps: number): Partial<Maze> | null {
  const kitty = random.pick(cells);
  const fromKitty = stepsFrom(grid, [kitty]);
  const farthest = fromKitty.reduce((most, steps) => Math.max(most, steps));
  const wanted = Math.max(fewestSteps, farthest * GRANNY_REACH * random.between(0.7, 1.2));
  const spots = cells.filter(
    (index) => (fromKitty[index] ?? 0) >= wanted && (fromKitty[index] ?? 0) < wanted + 4,
  );
  if (spots.length === 0) return null;

  const granny = random.pick(spots);
  const fromGranny = stepsFrom(grid, [granny]);
  const bear = findBear(cells, fromKitty, fromGranny, fromKitty[granny] ?? 0);
  if (bear === undefined || !findBottlenecks(grid, routeFrom(grid, fromGranny, kitty)).twoRoutes) return null;
  return { kitty: cellAt(grid, kitty), bear: cellAt(grid, bear), granny: cellAt(grid, granny) };
}

/** The maze with all three placed fairly, and Granny at least so many steps from Kitty. Null if no way was found. */
export function placeFairStarts(maze: Maze, random: Random, fewestSteps: number): Maze | null {
  const grid = gridOf(maze);
  const cells = [...grid.open.keys()].filter(
    (index) => grid.open[index] && openNeighbours(grid, index).length > 1,
  );
  for (let tries = 0; tries < TRIES && cells.length > 0; tries++) {
    const starts = tryStarts(grid, cells, random, fewestSteps);
    if (starts) return { ...maze, ...starts };
  }
  return null;
}
