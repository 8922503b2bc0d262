import * as v from 'valibot';
import { mazeErrors, readMaze, such, type MazeFile, type Random, type Schema } from '../../index.ts';
import { generatePlainMaze } from '../../maze/plain.ts';
import fountainCourt from './levels/fountain-court.json' with { type: 'json' };
import greatMaze from './levels/great-maze.json' with { type: 'json' };
import roseWalk from './levels/rose-walk.json' with { type: 'json' };
import { OPTIONS } from './options.ts';
import type { Garden, Options } from './types.ts';

export const CASTLE_MAZES: readonly MazeFile[] = [roseWalk, fountainCourt, greatMaze];

/** Props are checked at every render, and searching a huge maze each time would stall the host. */
const playable = new WeakMap<readonly string[], string>();

function readLevel(file: unknown, index: number): MazeFile {
  const maze = readMaze(file, `levels.${index}`);
  const { rows } = file as MazeFile;
  const written = JSON.stringify(maze);
  const errors = playable.get(rows) === written ? [] : mazeErrors(maze);
  if (errors.length > 0) {
    const reasons = errors.map(({ message }) => message).join(' ');
    throw new Error(`levels.${index}, ${JSON.stringify(maze.name)}, cannot be played. ${reasons}`);
  }
  playable.set(rows, written);
  return maze;
}

export function levelList(): Schema<MazeFile[]> {
  return v.pipe(
    such<unknown[]>(
      `a list of up to ${OPTIONS.levels.most} mazes`,
      (value) => Array.isArray(value) && value.length <= OPTIONS.levels.most,
    ),
    v.transform((files) => Array.from(files, readLevel)),
  );
}

function mazeAt({ levels, fresh, freshSize }: Options, index: number, random: Random): MazeFile | undefined {
  const [width = 0, height = 0] = freshSize;
  if (fresh) return generatePlainMaze(random.integer(1, 99_999), { width, height });
  const mazes = levels.length > 0 ? levels : CASTLE_MAZES;
  return mazes[index % mazes.length];
}

export function gardenAt(options: Options, index: number, random: Random): Garden {
  const { name, rows, kitty, bear, granny } = readMaze(mazeAt(options, index, random));
  if (!kitty || !bear || !granny) throw new Error(`A figure is missing from ${JSON.stringify(name)}.`);
  return { name, rows, kitty, bear, granny };
}
