// Splits a level text into statements, each with its fields by name and checked.
import { TOP_SPEED } from '@pocket-arcade/core';
import { LevelError, count, quote, within } from '../files/refusal.ts';
import { isProse } from '../files/prose.ts';

export type Dialect = 'script' | 'assignment-4';

const PLACE = ['rx', 'ry', 'tx', 'ty'];
const FLAGS = ['blocksMove', 'blocksSight'];

export type Keyword = 'DefaultBG' | 'Room' | 'Tile' | 'Player' | 'Trigger' | 'NPC' | 'Patrol' | 'Follow';

export const FIELDS: Record<Keyword, readonly string[]> = {
  DefaultBG: ['colour'],
  Room: ['rx', 'ry', 'colour'],
  Tile: ['name', ...PLACE, ...FLAGS],
  Player: [...PLACE, 'w', 'h', 'speed', 'health'],
  Trigger: [...PLACE, 'id'],
  NPC: ['name', ...PLACE, ...FLAGS, 'health', 'damage'],
  Patrol: ['speed', 'n'],
  Follow: ['speed', 'range'],
};

export const PIXEL_PLAYER: readonly string[] = ['x', 'y', 'w', 'h', 'speed', 'health'];
const FRACTIONAL = new Set(['speed', 'range', 'x', 'y', 'w', 'h']);
const KEYWORDS = new Map(
  (Object.keys(FIELDS) as Keyword[]).map((keyword) => [keyword.toLowerCase(), keyword]),
);

export interface Statement {
  line: number;
  keyword: Keyword;
  /** As they were written. */
  fields: Record<string, string>;
  /** A patrol's coordinates. */
  points: number[];
  /** Whether it is written as assignment 4 has it: a player in pixels, or behaviour on its NPC's line. */
  isAssignment: boolean;
}

export function isLevelText(text: string): boolean {
  return /^[ \t]*(DefaultBG[ \t]+#|(Room|Player|Trigger)[ \t]+-?\d|(Tile|NPC)[ \t]+\S+[ \t]+-?\d)/im.test(
    text.slice(0, 65_536),
  );
}

export function isNumber(word: string): boolean {
  return /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(word);
}

function checkField(keyword: Keyword, field: string, word: string): void {
  const wrong = (what: string): LevelError =>
    new LevelError(`${keyword}'s ${field} must be ${what}, not ${quote(word)}.`);
  if (field === 'name') return;
  if (field === 'colour') {
    if (!/^(#[\da-f]{6}|None)$/i.test(word)) throw wrong('#rrggbb or None');
    return;
  }
  if (!isNumber(word)) throw wrong('a number');
  if (!FRACTIONAL.has(field) && !Number.isInteger(Number(word))) throw wrong('a whole number');
  if (field === 'speed' && !(Number(word) >= 0 && Number(word) <= TOP_SPEED))
    throw wrong(`from 0 to ${TOP_SPEED}`);
}

function toStatement(line: number, [first = '', ...words]: string[], isAssignment = false): Statement[] {
  const keyword = KEYWORDS.get(first.toLowerCase());
  if (!keyword) throw new LevelError(`${quote(first)} is not one of ${Object.keys(FIELDS).join(', ')}.`);
  const inPixels = keyword === 'Player' && words.length === PIXEL_PLAYER.length;
  const usual: readonly string[] = inPixels ? PIXEL_PLAYER : FIELDS[keyword];
  const names = keyword === 'Follow' && words.length === 1 ? ['speed'] : usual;
  const rest = words.slice(names.length);
  const hasBehaviour = keyword === 'NPC' && /^(Patrol|Follow)$/i.test(rest[0] ?? '');
  if (words.length < names.length || (rest.length > 0 && keyword !== 'Patrol' && !hasBehaviour)) {
    throw new LevelError(
      `${keyword} needs ${count(names.length, 'field')} (${names.join(' ')}), but has ${words.length}.`,
    );
  }
  const fields = Object.fromEntries(names.map((name, index) => [name, words[index] ?? '']));
  for (const [field, word] of Object.entries(fields)) checkField(keyword, field, word);

  const points = keyword === 'Patrol' ? rest : [];
  if (keyword === 'Patrol' && points.length !== 2 * Number(fields['n'])) {
    throw new LevelError(
      `Patrol says that it has ${fields['n']} points, but ${count(points.length, 'number')} follow.`,
    );
  }
  for (const word of points) checkField(keyword, 'point', word);
  const statement = {
    line,
    keyword,
    fields,
    points: points.map(Number),
    isAssignment: isAssignment || inPixels,
  };
  return hasBehaviour ? [statement, ...toStatement(line, rest, true)] : [statement];
}

function refuseOtherDialect(lines: readonly { line: number; words: string[] }[]): void {
  const player = lines.find(
    ({ words }) => words[0]?.toLowerCase() === 'player' && words.length === 10 && /\D$/.test(words[9] ?? ''),
  );
  if (!player) return;
  throw new LevelError(
    `line ${player.line}: Player has 9 fields, so this is a platformer level of COMP 4300 assignment 3. Only top-down levels can be read.`,
  );
}

export function readStatements(text: string, notes: string[]): Statement[] {
  const lines = text.split('\n').flatMap((written, index) => {
    // A # begins a comment, unless it stands where a colour belongs.
    const all = written.split(/\s+/).filter(Boolean);
    const isColour = (word: string, place: number): boolean =>
      (place === 1 || place === 3) && /^#\w+$/.test(word);
    const comment = all.findIndex((word, place) => /^(#|\/\/)/.test(word) && !isColour(word, place));
    const words = comment < 0 ? all : all.slice(0, comment);
    return words.length > 0 ? { line: index + 1, words } : [];
  });
  refuseOtherDialect(lines);

  // Only the very first line can be a title, and not if it could be a mistyped statement.
  const [top] = lines;
  const numbers = top?.words.filter((word) => /^[-#]?\d|^#/.test(word)).length ?? 0;
  const isTitle =
    top &&
    !KEYWORDS.has(top.words[0]?.toLowerCase() ?? '') &&
    isProse(top.words.join(' ')) &&
    numbers < 2 &&
    !top.words.some((word) => word.startsWith('#'));
  if (isTitle) notes.push(`Line ${top.line} was passed over as a title: ${quote(top.words.join(' '))}.`);
  return lines
    .slice(isTitle ? 1 : 0)
    .flatMap(({ line, words }) => within(`line ${line}`, () => toStatement(line, words)));
}
