import * as v from 'valibot';
import type { Cell, Grid } from '../grid/grid.ts';
import { MOST_CELLS_A_SIDE, checkVersion, wholePair } from '../grid/level.ts';
import { check, text } from '../run/schema.ts';

export const MAZE_FORMAT = 'pocket-arcade/maze';
export const MAZE_VERSION = 1;
export const HEDGE = '#';
export const PATH = '.';

export const FIGURES = ['kitty', 'bear', 'granny'] as const;
export type Figure = (typeof FIGURES)[number];

/** A maze as TypeScript sees an imported `.json` file. `readMaze` makes a `Maze` of it. */
export interface MazeFile extends Partial<Record<Figure, readonly number[] | null>> {
  format: string;
  version: number;
  name: string;
  rows: readonly string[];
}

/** A maze that is well formed, though it may be unfinished: a figure is null while unplaced. */
export interface Maze extends Record<Figure, Cell | null> {
  format: typeof MAZE_FORMAT;
  version: typeof MAZE_VERSION;
  name: string;
  rows: readonly string[];
}

/** A figure may stand outside the grid, which the checks report, but not absurdly far. */
const FARTHEST_PLACE = 1_000_000;

function checkRows(rows: readonly string[], subject: string): void {
  const width = rows[0]?.length ?? 0;
  if (width === 0) throw new Error(`${subject} must hold at least one cell.`);
  if (width > MOST_CELLS_A_SIDE || rows.length > MOST_CELLS_A_SIDE) {
    throw new Error(
      `${subject} make ${width} × ${rows.length} cells, past the limit of ${MOST_CELLS_A_SIDE} × ${MOST_CELLS_A_SIDE}.`,
    );
  }
  for (const [y, row] of rows.entries()) {
    const x = row.search(/[^#.]/);
    if (x >= 0)
      throw new Error(
        `${subject}.${y} has ${JSON.stringify(row[x])} at x = ${x}, where only "#" or "." may stand.`,
      );
    if (row.length !== width)
      throw new Error(`${subject}.${y} has ${row.length} cells, but the first row has ${width}.`);
  }
}

/** Reads parsed JSON as a maze, or throws a sentence that names the field that is wrong. */
export function readMaze(value: unknown, subject = 'maze'): Maze {
  checkVersion(value, MAZE_FORMAT, MAZE_VERSION, subject);
  const place = v.optional(v.nullable(wholePair(-FARTHEST_PLACE, FARTHEST_PLACE)), null);
  const body = check(
    v.object({ name: text(), rows: v.array(text()), kitty: place, bear: place, granny: place }),
    value,
    subject,
  );
  checkRows(body.rows, `${subject}.rows`);
  return { format: MAZE_FORMAT, version: MAZE_VERSION, ...body };
}

/** A maze with nobody placed in it yet. */
export function createMaze(name: string, rows: readonly string[]): Maze {
  return { format: MAZE_FORMAT, version: MAZE_VERSION, name, rows, kitty: null, bear: null, granny: null };
}

export function gridOf({ rows }: Pick<Maze, 'rows'>): Grid {
  const width = rows[0]?.length ?? 0;
  const open = new Uint8Array(width * rows.length);
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < width; x++) open[y * width + x] = Number(row[x] === PATH);
  }
  return { width, height: rows.length, open };
}
