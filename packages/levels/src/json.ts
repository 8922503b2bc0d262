// Our own two formats, laid out so that a change reads well in a diff.
import {
  QUEST_FORMAT,
  readMaze,
  readQuest,
  type Entity,
  type MazeFile,
  type QuestFile,
} from '@pocket-arcade/core';
import { block, fieldsOf, inline, lostFields } from './files/layout.ts';
import type { Exported, Level, Reading } from './files/level.ts';
import { listOf, quote } from './files/refusal.ts';

/** Reads parsed JSON as a maze or a world, or throws a sentence that names the field that is wrong. */
export function readLevel(json: MazeFile | QuestFile): Level {
  return json.format === QUEST_FORMAT ? readQuest(json) : readMaze(json);
}

export function readOwnJson(json: object, { notes }: Reading): Level {
  const level = readLevel(json as MazeFile);
  const lost = lostFields(json, level);
  if (lost.length > 0) notes.push(`The format has no place for these fields: ${listOf(lost.map(quote))}.`);
  return level;
}

function writeEntity(entity: Entity): string {
  return 'branches' in entity && entity.branches?.length ? writeFields(entity) : inline(entity);
}

function writeField(value: unknown, name: string): string {
  const items = Array.isArray(value) ? value : [];
  switch (name) {
    case 'rows':
    case 'tokens':
    case 'works':
    case 'pages':
      return block('[]', items.map(inline));
    case 'entities':
      return block('[]', items.map(writeEntity));
    case 'layers':
    case 'frames':
    case 'up':
    case 'side':
      return block(
        '[]',
        items.map((rows) => writeField(rows, 'rows')),
      );
    case 'rooms':
    case 'branches':
    case 'choices':
    case 'art':
      return block('[]', items.map(writeFields));
    case 'legend':
    case 'endings':
      return block('{}', fieldsOf(Object(value), inline));
    default:
      return inline(value);
  }
}

function writeFields(object: object): string {
  return block('{}', fieldsOf(object, writeField));
}

/** A row, a page, a kind of tile or an entity that says little takes a line. */
export function writeOwnJson(level: Level): Exported {
  return { text: `${writeFields(level)}\n`, companions: [], notes: [] };
}
