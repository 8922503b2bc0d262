import { MAZE_FORMAT, type Maze, type MazeFile, type Quest, type QuestFile } from '@pocket-arcade/core';
import { kindOf, type Exported } from './files/level.ts';
import { LevelError } from './files/refusal.ts';
import { readLevel, writeOwnJson } from './json.ts';
import { writeArray } from './maze/array.ts';
import { writeAscii } from './maze/ascii.ts';
import { writeCsv } from './maze/csv.ts';
import { mazeToTiled } from './maze/to-tiled.ts';
import { questToTiled } from './quest/to-tiled.ts';
import { writeLevelText } from './quest/write-text.ts';

export const FORMATS = ['json', 'text', 'ascii', 'csv', 'array', 'tiled'] as const;
export type Format = (typeof FORMATS)[number];

export const EXTENSIONS: Record<Format, string> = {
  json: '.json',
  text: '.txt',
  ascii: '.txt',
  csv: '.csv',
  array: '.js',
  tiled: '.tmj',
};

type Writers<Level> = Partial<Record<Format, (level: Level) => Exported>>;

const MAZE_WRITERS: Writers<Maze> = {
  json: writeOwnJson,
  ascii: writeAscii,
  csv: writeCsv,
  array: writeArray,
  tiled: mazeToTiled,
};
const QUEST_WRITERS: Writers<Quest> = { json: writeOwnJson, text: writeLevelText, tiled: questToTiled };

/** The formats that a level can be written in. */
export function formatsFor({ format }: MazeFile | QuestFile): Format[] {
  return FORMATS.filter((each) => each in (format === MAZE_FORMAT ? MAZE_WRITERS : QUEST_WRITERS));
}

/** Writes a level, finished or not, and names whatever the format cannot hold. */
export function exportLevel(file: MazeFile | QuestFile, format: Format = 'json'): Exported {
  const level = readLevel(file);
  const exported =
    level.format === MAZE_FORMAT ? MAZE_WRITERS[format]?.(level) : QUEST_WRITERS[format]?.(level);
  if (!exported)
    throw new LevelError(
      `A ${kindOf(level)} can be written as ${formatsFor(level).join(', ')}, but not as ${format}.`,
    );
  return exported;
}
