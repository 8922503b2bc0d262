import { MOST_CELLS_A_ROOM_SIDE, check, wholeNumber } from '@pocket-arcade/core';
import {
  kindOf,
  type Content,
  type ImportSettings,
  type Level,
  type Question,
  type Reading,
} from './files/level.ts';
import { LevelError, messageOf, within } from './files/refusal.ts';
import { createFinder, nameWithoutEnding } from './files/siblings.ts';
import { identify, type Source } from './identify.ts';
import { readOwnJson } from './json.ts';
import { surveyLevel, surveyProject } from './ldtk/project.ts';
import { levelFromSurvey } from './map/read.ts';
import { readArray } from './maze/array.ts';
import { readCsv } from './maze/csv.ts';
import { readDrawing } from './maze/drawing.ts';
import { readPage } from './page/read.ts';
import { readPicture } from './picture/read.ts';
import { readLevelText } from './quest/read-text.ts';
import { surveyMap } from './tiled/map.ts';
import { surveyWorld } from './tiled/world.ts';

export interface Imported {
  level: Level;
  /** What was guessed or left out. */
  notes: string[];
  /** What could be answered otherwise. The first choice of each is the one that was taken. */
  guesses: Question[];
}

function read(source: Source, reading: Reading): Level {
  switch (source.format) {
    case 'level':
      return readOwnJson(source.json, reading);
    case 'map':
      return levelFromSurvey(surveyMap(source.json, reading), reading);
    case 'world':
      return levelFromSurvey(surveyWorld(source.json, reading), reading);
    case 'LDtk project':
      return levelFromSurvey(surveyProject(source.json, reading), reading);
    case 'LDtk level':
      return levelFromSurvey(surveyLevel(source.json, reading), reading);
    case 'tileset':
    case 'template':
      throw new LevelError(
        `This is a Tiled ${source.format}, and not a map. Open it with the map that uses it.`,
      );
    case 'picture':
      return readPicture(source.bytes, reading);
    case 'page':
      return readPage(source.text, reading);
    case 'level text':
      return readLevelText(source.text, reading);
    case 'array':
      return readArray(source.text, source.start, reading);
    case 'table':
      return readCsv(source.lines, source.separator, reading);
    case 'drawing':
      return readDrawing(source.lines, reading);
  }
}

/** Where all the levels of a project cannot be read together, one of them still may. */
function withWayOut(thrown: unknown, { guesses }: Reading): unknown {
  const levels = guesses.find(({ setting, choices }) => setting === 'level' && choices.length > 1);
  if (!levels || (thrown instanceof LevelError && (thrown.question ?? thrown.missing))) return thrown;
  return new LevelError(messageOf(thrown), { question: { ...levels, choices: levels.choices.slice(1) } });
}

/** Reads a level in any format that we know, finished or not. It throws a `LevelError` if it cannot. */
export function importLevel(content: Content, { siblings, ...settings }: ImportSettings = {}): Imported {
  const { fileName = 'level' } = settings;
  const findSibling = createFinder(siblings, content.length);
  const reading: Reading = {
    ...settings,
    name: nameWithoutEnding(fileName),
    findSibling,
    notes: [],
    guesses: [],
  };
  return within(fileName, () => {
    for (const side of settings.roomSize ?? [])
      check(wholeNumber(1, MOST_CELLS_A_ROOM_SIDE), side, "A room's side");
    try {
      const level = read(identify(content), reading);
      if (settings.kind && settings.kind !== kindOf(level))
        throw new LevelError(`This is a ${kindOf(level)}, and not a ${settings.kind}.`);
      return {
        level,
        notes: reading.notes,
        guesses: reading.guesses.filter(({ choices }) => choices.length > 1),
      };
    } catch (thrown) {
      throw withWayOut(thrown, reading);
    }
  });
}
