import { MOST_CELLS_A_ROOM_SIDE, QUEST_FORMAT, check, wholeNumber } from '@pocket-arcade/core';
import { kindOf, type ImportSettings, type Level, type Question, type Reading } from './files/level.ts';
import { kindQuestion } from './files/questions.ts';
import { LevelError, quote, within } from './files/refusal.ts';
import { gridLines, isProse, parseJson, toText } from './files/text.ts';
import { readOwnJson } from './json.ts';
import { findArray, readArray } from './maze/array.ts';
import { readAscii } from './maze/ascii.ts';
import { findSeparator, readCsv } from './maze/csv.ts';
import { mazeFromTiled } from './maze/tiled.ts';
import { questFromTiled } from './quest/from-tiled.ts';
import { readLevelText } from './quest/read-text.ts';
import { isLevelText } from './quest/text-lines.ts';
import { readTiledMap } from './tiled/map.ts';
import { tmxToJson } from './tiled/tmx.ts';

export interface Imported {
  level: Level;
  /** What was guessed or left out. */
  notes: string[];
  /** What could be answered otherwise. The first choice of each is the one that was taken. */
  guesses: Question[];
}

function readTiled(json: object, reading: Reading): Level {
  const map = readTiledMap(json);
  const kind = reading.kind ?? (map.properties.get('format') === QUEST_FORMAT ? 'quest' : 'maze');
  if (!reading.kind && kind === 'maze') reading.guesses.push(kindQuestion(kind));
  return kind === 'quest' ? questFromTiled(map, reading) : mazeFromTiled(map, reading);
}

function readObject(json: object, reading: Reading): Level {
  if ('format' in json) return readOwnJson(json, reading);
  if ('layers' in json || 'orientation' in json) return readTiled(json, reading);
  const kind = 'type' in json && typeof json.type === 'string' ? `a ${quote(json.type)}` : 'no "format"';
  throw new LevelError(`line 1: This JSON has ${kind}, so it is neither one of our levels nor a Tiled map.`);
}

/** The content says what a file is. Its name is no guide: .json, .txt and .map are each several formats. */
function read(text: string, reading: Reading): Level {
  const match = /^[ \t]*([{<])/m.exec(text.slice(0, 4096));
  const [index, opening] = [match?.index ?? 0, match?.[1]];
  const above = text.slice(0, index).split('\n');
  if (opening && above.every((line) => line.trim() === '' || (isProse(line) && !line.includes('[')))) {
    // A title above is blanked and not cut, so that a mistake keeps its line.
    const body = '\n'.repeat(above.length - 1) + text.slice(index);
    return opening === '<'
      ? readTiled(tmxToJson(body), reading)
      : readObject(parseJson(body) as object, reading);
  }
  if (isLevelText(text)) return readLevelText(text, reading);
  const arrayStart = /^\s*\[/.test(text) ? text.indexOf('[') : findArray(text);
  if (arrayStart >= 0) return readArray(text, arrayStart, reading);
  const lines = gridLines(text);
  const separator = findSeparator(lines);
  return separator ? readCsv(lines, separator, reading) : readAscii(lines, reading);
}

/** Reads a level in any format that we know, finished or not. It throws a `LevelError` if it cannot. */
export function importLevel(content: Uint8Array | string, settings: ImportSettings = {}): Imported {
  const { fileName = 'level' } = settings;
  const name = fileName.replace(/^.*[/\\]/s, '').replace(/(?<=.)\.\w+$/, '');
  const reading: Reading = { ...settings, name, notes: [], guesses: [] };
  return within(fileName, () => {
    for (const side of settings.roomSize ?? [])
      check(wholeNumber(1, MOST_CELLS_A_ROOM_SIDE), side, "A room's side");
    const level = read(toText(content), reading);
    if (settings.kind && settings.kind !== kindOf(level))
      throw new LevelError(`This is a ${kindOf(level)}, and not a ${settings.kind}.`);
    return {
      level,
      notes: reading.notes,
      guesses: reading.guesses.filter(({ choices }) => choices.length > 1),
    };
  });
}
