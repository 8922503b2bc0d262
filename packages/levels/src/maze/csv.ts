import { MOST_CELLS_A_SIDE, type Maze } from '@pocket-arcade/core';
import Papa from 'papaparse';
import type { Exported, Reading } from '../files/level.ts';
import { tooManyCells } from '../files/limits.ts';
import { createProseTest, isProse } from '../files/prose.ts';
import { LevelError, listOf, quote } from '../files/refusal.ts';
import type { Line } from '../files/text.ts';
import { ALL_MARKS, cellsOfMaze, nameIsLost, refuseScrap } from './cells.ts';
import { mazeFromRows, normalise, type Row } from './table.ts';

/** Rows or columns beside the grid's own: titles, headings, numbers and captions. */
const MOST_MARGIN = 32;

/** The separator of a table, or undefined when the lines are not one. */
export function findSeparator(lines: readonly Line[]): string | undefined {
  const hasWords = createProseTest(lines);
  const sample = lines
    .map(({ text }) => text.trim().slice(0, 400))
    .filter((text) => text !== '' && !isRule(text) && !hasWords(text))
    .slice(0, 20);
  const inMost = (pattern: RegExp): boolean =>
    sample.filter((text) => pattern.test(text)).length > sample.length / 2;
  const isValues = inMost(/^[-.+\d\p{L}| ]+$/u) && inMost(/(^|[| ])(0|-1|1|[01]\.0\S*|\p{L}{4,})[| ]/u);
  const separator = [';', '\t', ','].find((each) => inMost(new RegExp(each)));
  if (separator ?? !isValues) return separator;
  if (inMost(/\|/)) return '|';
  // A drawing in one character and spaces has runs of it, and no zeros.
  const isSpaced = sample.some((text) => /(^| )(0|-1)( |$)/.test(text));
  return isSpaced || !sample.some((text) => /11|(\p{L})\1\1/u.test(text)) ? ' ' : undefined;
}

/** The line under the heading of a Markdown table. */
function isRule(text: string): boolean {
  return /^[-|: ]+$/.test(text) && text.includes('--') && text.includes('|');
}

function valuesOf({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== '');
}

/** Whether they count up as spreadsheets, pandas and R name columns: 0, 1, 2 or A, B, C or V1, V2, V3. */
function isSeries(names: readonly string[]): boolean {
  const numberOf = (name: string): number =>
    /^[A-Z]{1,3}$/.test(name)
      ? name.split('').reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0)
      : Number(/\d{1,6}$/.exec(name)?.[0]);
  const numbers = names.map(numberOf);
  const fewest = names.every((name) => /^\p{L}/u.test(name)) ? 3 : 4;
  return names.length >= fewest && numbers.every((number, index) => number === (numbers[0] ?? 0) + index);
}

/** The corner above a column of row numbers may have any name. */
function isHeading(row: Row): boolean {
  const names = valuesOf(row);
  return isSeries(names) || (/^\p{L}/u.test(names[0] ?? '') && isSeries(names.slice(1)));
}

/** Columns with names of their own hold fields, such as a price or a cell's four walls. */
function refuseRecords(rows: readonly Row[]): void {
  const width = Math.max(...rows.map((row) => valuesOf(row).length));
  const top = rows.findIndex((row) => valuesOf(row).length >= Math.max(2, width - 1));
  const [row, ...below] = rows.slice(top);
  if (top < 0 || !row || isHeading(row)) return;
  const names = new Set(valuesOf(row));
  const isNamed =
    names.size === width &&
    [...names].every((name) => /^\p{L}/u.test(name)) &&
    [...names].some((name) => !ALL_MARKS.has(name)) &&
    !below.some(({ cells }) => cells.some((cell) => names.has(cell)));
  if (isNamed)
    throw new LevelError(
      `${row.place}: The columns have names (${listOf([...names].map(quote))}), so this is a table of records. A maze is a grid with one value for each cell.`,
    );
}

function parseRows(lines: readonly Line[], delimiter: string): Row[] {
  const filled = lines.filter(({ text }) => /[^\s,;|]/.test(text)).length;
  if (filled > MOST_CELLS_A_SIDE + MOST_MARGIN) throw tooManyCells(`A table of ${filled} rows`);
  const spellings = new Map<string, string>();
  function spell(cell: string): string {
    const value = spellings.get(cell) ?? normalise(cell);
    spellings.set(cell, value);
    return value;
  }
  return lines.map(({ number, text }) => {
    const place = `line ${number}`;
    if (text.length > 64 * MOST_CELLS_A_SIDE)
      throw tooManyCells(`${place}: A row of ${text.length} characters`);
    const { data, errors } = Papa.parse<string[]>(
      delimiter === ' ' ? text.trim().replaceAll(/ +/g, ' ') : text,
      {
        delimiter,
      },
    );
    if (errors[0]) throw new LevelError(`${place}: ${errors[0].message}.`);
    const row = { place, cells: (data[0] ?? []).map(spell) };
    if (row.cells.length > 2 * MOST_CELLS_A_SIDE || valuesOf(row).length > MOST_CELLS_A_SIDE + MOST_MARGIN)
      throw tooManyCells(`${place}: A row of ${row.cells.length} cells`);
    return row;
  });
}

/** The rows of the grid, without the titles and headings above it or the captions below. */
function withoutCaptions(all: readonly Row[], notes: string[]): Row[] {
  const width = Math.max(...all.map((row) => valuesOf(row).length));
  // A word that stands beside itself is a kind of cell.
  const repeated = new Set(
    all.flatMap(({ cells }) => cells.filter((cell, x) => cell === cells[x + 1] && cell !== cells[x - 1])),
  );
  function isCaption(row: Row): boolean {
    const values = valuesOf(row);
    const words = values.filter((value) => isProse(value) && !repeated.has(value) && !ALL_MARKS.has(value));
    return isHeading(row) || words.length === values.length || (words.length > 0 && values.length < width);
  }
  const first = all.findIndex((row) => !isCaption(row));
  const last = all.findLastIndex((row) => !isCaption(row));
  if (first < 0) throw new LevelError('line 1: This table holds no maze.');
  const captions = [...all.slice(0, first), ...all.slice(last + 1)].filter((row) => valuesOf(row).length > 0);
  for (const { place } of captions) notes.push(`The heading or caption on ${place} was passed over.`);
  return all.slice(first, last + 1);
}

/** Where blanks are the paths, a blank row or column is part of the maze. Elsewhere it is only spacing. */
function withoutSpacing(rows: Row[], notes: string[]): Row[] {
  if (!rows.some(({ cells }) => cells.some((cell) => cell === '0' || cell === '-1' || cell === 'PATH')))
    return rows;
  const used: boolean[] = [];
  for (const { cells } of rows) cells.forEach((cell, x) => (used[x] ||= cell !== ''));
  if (used.slice(0, used.lastIndexOf(true)).includes(false)) notes.push('Empty columns were passed over.');
  return rows
    .filter((row) => valuesOf(row).length > 0)
    .map((row) => ({ ...row, cells: row.cells.filter((_, x) => used[x]) }));
}

export function readCsv(lines: readonly Line[], separator: string, reading: Reading): Maze {
  const all = parseRows(
    lines.filter(({ text }) => text.trim() !== '' && !isRule(text)),
    separator,
  );
  refuseRecords(all);
  const grid = withoutSpacing(withoutCaptions(all, reading.notes), reading.notes);
  const isNumbered = isSeries(grid.map(({ cells }) => cells[0] ?? ''));
  const rows = isNumbered ? grid.map((row) => ({ ...row, cells: row.cells.slice(1) })) : grid;
  refuseScrap(
    rows.map(({ cells }) => cells),
    ',',
  );
  return mazeFromRows(rows, reading);
}

export function writeCsv(maze: Maze): Exported {
  const { table, notes } = cellsOfMaze(maze, '1', '0');
  return {
    text: `${Papa.unparse(table, { newline: '\n' })}\n`,
    companions: [],
    notes: [nameIsLost(maze), ...notes],
  };
}
