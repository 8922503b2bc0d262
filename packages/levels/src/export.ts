import { check, oneOf, readMaze, type MazeFile } from '@pocket-arcade/core';
import type { Exported, Level } from './files/level.ts';
import { writeArray } from './maze/array.ts';
import { writeAscii } from './maze/ascii.ts';
import { writeCsv } from './maze/csv.ts';
import { writeMazeJson } from './maze/json.ts';
import { mazeToTiled } from './maze/tiled.ts';

export const FORMATS = ['json', 'ascii', 'csv', 'array', 'tiled'] as const;
export type Format = (typeof FORMATS)[number];

const WRITERS: Record<Format, (level: Level) => Exported> = {
  json: writeMazeJson,
  ascii: writeAscii,
  csv: writeCsv,
  array: writeArray,
  tiled: mazeToTiled,
};

/** Writes a level, finished or not, and names whatever the format cannot hold. */
export function exportLevel(level: MazeFile, format: Format = 'json'): Exported {
  return WRITERS[check(oneOf(FORMATS), format, 'format')](readMaze(level));
}
