import { findBottlenecks } from '../grid/chokepoints.ts';
import {
  UNREACHED,
  cellAt,
  indexOf,
  openNeighbours,
  routeFrom,
  stepsFrom,
  type Cell,
  type Grid,
} from '../grid/grid.ts';
import type { Problem } from '../grid/level.ts';
import { mazeErrors } from './errors.ts';
import { gridOf, type Maze } from './maze.ts';

/** A route is sensible if it enters no dead end and is at most this many times the shortest. */
const SENSIBLE_DETOUR = 1.5;
const NEAR_STEPS = 3;

export interface MazeMeasures {
  /** The lengths of the shortest routes, in steps. */
  kittyToGranny: number;
  bearToKitty: number;
  bearToGranny: number;
  /** Whether Kitty has two routes to Granny that share no cell. */
  twoRoutes: boolean;
  /** The cells that every route of Kitty's has to pass. */
  chokepoints: Cell[];
  /** The share of the paths that no sensible route of Kitty's or the Bear's comes near, from 0 to 1. */
  unusedShare: number;
}

export interface MazeReport {
  playable: boolean;
  fair: boolean;
  problems: Problem[];
  /** Null while the maze has errors. */
  measures: MazeMeasures | null;
}

/** Whether two distances differ by at most 10% of the shorter, or by 2 steps. */
export function isEvenRace(one: number, other: number): boolean {
  return Math.abs(one - other) <= Math.max(2, Math.min(one, other) / 10);
}

/** The grid with its dead ends filled in, except those that lead to a cell that is kept. */
function withoutDeadEnds(grid: Grid, kept: readonly number[]): Grid {
  const through = { ...grid, open: grid.open.slice() };
  for (let start = 0; start < through.open.length; start++) {
    let index: number | undefined = start;
    while (index !== undefined && through.open[index] && !kept.includes(index)) {
      const exits: number[] = openNeighbours(through, index);
      if (exits.length > 1) break;
      through.open[index] = 0;
      index = exits[0];
    }
  }
  return through;
}

function measure(grid: Grid, kitty: number, bear: number, granny: number): MazeMeasures {
  const through = withoutDeadEnds(grid, [kitty, bear, granny]);
  const fromKitty = stepsFrom(through, [kitty]);
  const fromBear = stepsFrom(through, [bear]);
  const fromGranny = stepsFrom(through, [granny]);
  const kittyToGranny = fromKitty[granny] ?? 0;
  const bearToKitty = fromKitty[bear] ?? 0;
  const { chokepoints, twoRoutes } = findBottlenecks(through, routeFrom(through, fromGranny, kitty));

  const sensible: number[] = [];
  fromKitty.forEach((steps, index) => {
    const toGranny = steps + (fromGranny[index] ?? 0) <= SENSIBLE_DETOUR * kittyToGranny;
    const toBear = steps + (fromBear[index] ?? 0) <= SENSIBLE_DETOUR * bearToKitty;
    if (steps !== UNREACHED && (toGranny || toBear)) sensible.push(index);
  });
  const near = stepsFrom(grid, sensible).filter((steps) => steps !== UNREACHED && steps <= NEAR_STEPS).length;

  return {
    kittyToGranny,
    bearToKitty,
    bearToGranny: fromGranny[bear] ?? 0,
    twoRoutes,
    chokepoints: chokepoints.map((index) => cellAt(grid, index)),
    unusedShare: 1 - near / grid.open.reduce((sum, open) => sum + open, 0),
  };
}

function unfairness({ kitty, bear }: Maze, measures: MazeMeasures): Problem[] {
  const { kittyToGranny, bearToKitty, bearToGranny, twoRoutes, chokepoints } = measures;
  const problems: Problem[] = [];
  const warn = (message: string, place: Cell | null): void =>
    void problems.push({ severity: 'warning', message, place });
  if (!isEvenRace(kittyToGranny, bearToKitty)) {
    warn(
      `The race is uneven: Kitty's way to Granny is ${kittyToGranny} long, and the Bear's to Kitty is ${bearToKitty}.`,
      bear,
    );
  }
  if (bearToGranny <= kittyToGranny) {
    warn(
      `The Bear can wait by Granny: his way to her is ${bearToGranny} long, and Kitty's is ${kittyToGranny}.`,
      bear,
    );
  }
  if (!twoRoutes) warn('Kitty does not have two separate routes to Granny.', chokepoints[0] ?? kitty);
  return problems;
}

/** Finds what makes a maze unplayable or unfair, in time that grows with its cells and no faster. */
export function checkMaze(maze: Maze): MazeReport {
  const grid = gridOf(maze);
  const errors = mazeErrors(maze, grid);
  const { kitty, bear, granny } = maze;
  if (errors.length > 0 || !kitty || !bear || !granny)
    return { playable: false, fair: false, problems: errors, measures: null };
  const measures = measure(grid, indexOf(grid, kitty), indexOf(grid, bear), indexOf(grid, granny));
  const problems = unfairness(maze, measures);
  return { playable: true, fair: problems.length === 0, problems, measures };
}
