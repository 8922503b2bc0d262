import { FIGURES, HEDGE, MOST_CELLS_A_SIDE, type Maze } from '@pocket-arcade/core';
import type { Exported, Reading } from '../files/level.ts';
import { checkSize, tooManyCells } from '../files/limits.ts';
import { LevelError } from '../files/refusal.ts';
import { gridLines, lineAt, parseJson } from '../files/text.ts';
import { nameIsLost } from './cells.ts';
import { readDrawing } from './drawing.ts';
import { mazeFromRows, normalise, type Row } from './table.ts';

// A comment or a string that is never closed runs to the end, so that no stretch is searched twice.
const COMMENT = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$)|# ?[A-Za-z].*`;
const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?`;

const FIRST_CELL = String.raw`-?\d|[tT]rue|[fF]alse|"[^"\n]*"\s*[,}]|'[^'\n]*'\s*[,}]`;
const IN_BRACKETS = String.raw`(?:^|=|array\()\s{0,200}(?=\[\s*(?:[["'/#\]\dtfTF-]))(?!\[\d*\]\w*[[{])`;
const IN_BRACES = String.raw`(?:^|=|\]\w*)\s{0,200}(?=\{(?:\s|\/\/.*\n|\/\*[^*]*\*\/)*(?:\{|${FIRST_CELL}))`;

/** Where an array of rows begins in JSON or in pasted code, or -1. */
export function findArray(text: string): number {
  const found = new RegExp(`${IN_BRACKETS}|${IN_BRACES}`, 'm').exec(text.slice(0, 4096));
  if (found) return found.index + found[0].length;
  return /^\s*\[/.test(text) ? text.indexOf('[') : -1;
}

const blank = (text: string): string => text.replaceAll(/./g, ' ');

/** Where each outermost pair of brackets begins and ends. There are several if rows stand with none round them. */
function findGroups(text: string, start: number): [number, number][] {
  const groups: [number, number][] = [];
  const tokens = new RegExp(String.raw`${COMMENT}|${STRING}|[[\]{},]`, 'g');
  let [depth, commas, opened, previous, isNested] = [0, 0, start, start, false];
  tokens.lastIndex = start;
  for (const { 0: token, index } of text.matchAll(tokens)) {
    const between = depth > 0 ? '' : text.slice(previous, index);
    if (groups.length > 1 && /\d/.test(between))
      throw new LevelError(`line ${lineAt(text, index)}: This row does not begin as those above it do.`);
    if (/[^\s;]/.test(between)) return groups;
    previous = index + token.length;
    if (token === ',' && ++commas > (MOST_CELLS_A_SIDE + 1) ** 2)
      throw tooManyCells(`line ${lineAt(text, start)}: The array`);
    if ((token === '[' || token === '{') && depth++ === 0) opened = index;
    if ((token === ']' || token === '}') && --depth === 0) checkSize(0, groups.push([opened, previous]));
    isNested ||= depth > 1;
    if (depth < 0 || (depth === 0 && isNested)) return groups;
  }
  return depth > 0 ? [...groups, [opened, text.length]] : groups;
}

const FROM_PYTHON: Record<string, string> = { True: 'true', False: 'false', None: 'null' };
const FROM_C: Record<string, string> = { ...FROM_PYTHON, '{': '[', '}': ']' };

/** The array as JSON. What else there is becomes blanks, so that a mistake keeps its line. */
function toJson(text: string, start: number): string {
  const spellings = text[start] === '{' ? FROM_C : FROM_PYTHON;
  const respell = (token: string): string => (token.startsWith('#') ? '' : (spellings[token] ?? token));
  const groups = findGroups(text, start);
  const parts = groups.map(
    ([from, to], index) =>
      blank(text.slice(groups[index - 1]?.[1] ?? 0, from)) +
      text
        .slice(from, to)
        .replaceAll(new RegExp(`${COMMENT}|${STRING}|[{}]|\\b(?:True|False|None)\\b`, 'g'), respell),
  );
  return parts.length > 1 ? `[${parts.join(',')}]` : parts.join('');
}

export function readArray(text: string, start: number, reading: Reading): Maze {
  const array = parseJson(toJson(text, start)) as unknown[];
  checkSize(0, array.length);
  if (array.length > 0 && array.every((row) => typeof row === 'string'))
    return readDrawing(gridLines(array.join('\n')), reading);
  const rows = array.map((row, y): Row => {
    const place = `row ${y + 1}`;
    if (!Array.isArray(row))
      throw new LevelError(`${place}: A maze is an array of rows, and each row an array of cells.`);
    checkSize(row.length, array.length);
    const cells = row.map((cell: unknown, x) => {
      if (typeof cell === 'string' || typeof cell === 'number' || typeof cell === 'boolean')
        return normalise(String(cell)) || '0';
      if (cell === null) return '0';
      throw new LevelError(`${place}, cell ${x + 1}: A cell must be a number, a letter, true or false.`);
    });
    return { place, cells };
  });
  return mazeFromRows(rows, reading);
}

/** Zeros and ones, as both JSON and JavaScript. */
export function writeArray(maze: Maze): Exported {
  const rows = maze.rows.map(
    (row) =>
      `  [${row
        .split('')
        .map((cell) => Number(cell === HEDGE))
        .join(', ')}]`,
  );
  const places = FIGURES.flatMap((figure) =>
    maze[figure] ? `${figure} = [${maze[figure].join(', ')}]` : [],
  );
  const notes =
    places.length > 0
      ? [`The figures are left out, as the array has only 0 and 1: ${places.join(', ')}.`]
      : [];
  return { text: `[\n${rows.join(',\n')}\n]\n`, companions: [], notes: [nameIsLost(maze), ...notes] };
}
