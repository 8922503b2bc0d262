import * as v from 'valibot';
import { MOST_CELLS_A_SIDE } from '../grid/level.ts';
import { check, seedNumber, text, wholeNumber } from '../run/schema.ts';
import type { Maze } from './maze.ts';
import { FEWEST_GENERATED_CELLS_A_SIDE, generatePlainMaze } from './plain.ts';
import { generateWordMaze } from './words/word-maze.ts';

export { FEWEST_GENERATED_CELLS_A_SIDE };

export interface MazePlan {
  seed: number;
  /** Words for the paths to spell, in capitals. They also name the maze. */
  text?: string | undefined;
  /** In cells. With `text`, a side that is left out fits the words. */
  width?: number | undefined;
  height?: number | undefined;
}

/** A fair maze, which is the same for the same plan. It throws a sentence for a plan that it cannot follow. */
export function generateMaze(plan: MazePlan): Maze {
  const side = wholeNumber(FEWEST_GENERATED_CELLS_A_SIDE, MOST_CELLS_A_SIDE);
  const seed = check(seedNumber(), plan.seed, 'seed');
  if (plan.text === undefined)
    return generatePlainMaze(seed, check(v.object({ width: side, height: side }), plan));
  const size = check(v.object({ width: v.optional(side), height: v.optional(side) }), plan);
  return generateWordMaze(seed, check(text(), plan.text, 'text'), size);
}
