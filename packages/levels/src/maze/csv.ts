import { MOST_CELLS_A_SIDE, type Maze } from '@pocket-arcade/core';
import Papa from 'papaparse';
import type { Exported, Reading } from '../files/level.ts';
import { tooManyCells } from '../files/limits.ts';
import { LevelError } from '../files/refusal.ts';
import { isProse, type Line } from '../files/text.ts';
import { cellsOfMaze, nameIsLost } from './cells.ts';
import { mazeFromRows, normalise, type Row } from './table.ts';

/** The separator of a table, or undefined when the lines are not one. */
export function findSeparator(lines: readonly Line[]): string | undefined {
  const sample = lines
    .map(({ text }) => text.trim().slice(0, 400))
    .filter((text) => text !== '' && !isProse(text))
    .slice(0, 20);
  const inMost = (pattern: RegExp): boolean =>
    sample.filter((text) => pattern.test(text)).length > sample.length / 2;
  const isNumbers = inMost(/^[-\d\p{L}| ]+$/u) && inMost(/(^|[| ])(0|-1|1)[| ]/);
  const separator = [';', '\t', ','].find((each) => inMost(new RegExp(each)));
  if (separator ?? !isNumbers) return separator;
  if (inMost(/\|/)) return '|';
  // A drawing in 1s and spaces has runs of 1s, and no zeros.
  return sample.some((text) => /(^| )(0|-1)( |$)/.test(text)) || !sample.some((text) => text.includes('11'))
    ? ' '
    : undefined;
}

/** A row of column names or numbers, as spreadsheets and pandas write. */
function isHeading({ cells }: Row): boolean {
  const names = cells.filter((cell) => cell !== '');
  const counts = names.every((name, index) => Number(name) === Number(names[0]) + index);
  return (
    names.length > 3 &&
    new Set(names).size === names.length &&
    (counts || names.every((name) => /^\p{L}/u.test(name)))
  );
}

function parseRow({ number, text }: Line, delimiter: string): Row {
  if (text.length > 64 * MOST_CELLS_A_SIDE)
    throw tooManyCells(`line ${number}: A row of ${text.length} characters`);
  const { data, errors } = Papa.parse<string[]>(
    delimiter === ' ' ? text.trim().replaceAll(/ +/g, ' ') : text,
    { delimiter },
  );
  if (errors[0]) throw new LevelError(`line ${number}: ${errors[0].message}.`);
  const cells = data[0] ?? [];
  if (cells.length > 2 * MOST_CELLS_A_SIDE)
    throw tooManyCells(`line ${number}: A row of ${cells.length} cells`);
  return { place: `line ${number}`, cells: cells.map(normalise) };
}

export function readCsv(lines: readonly Line[], separator: string, reading: Reading): Maze {
  const all = lines.filter(({ text }) => text.trim() !== '').map((line) => parseRow(line, separator));
  const values = ({ cells }: Row): string[] => cells.filter((cell) => cell !== '');
  const isCaption = (row: Row): boolean =>
    isHeading(row) || (values(row).length <= 2 && values(row).some(isProse)) || values(row).every(isProse);
  const first = all.findIndex((row) => !isCaption(row));
  const last = all.findLastIndex((row) => !isCaption(row));
  if (first < 0) throw new LevelError('line 1: This table holds no maze.');
  const captions = [...all.slice(0, first), ...all.slice(last + 1)].filter((row) => values(row).length > 0);
  for (const { place } of captions) reading.notes.push(`The heading or caption on ${place} was passed over.`);

  let rows = all.slice(first, last + 1);
  // Where blanks are the paths, a blank row or column is part of the maze. Elsewhere it is only spacing.
  if (rows.some(({ cells }) => cells.includes('0') || cells.includes('-1'))) {
    const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, x) => (cell === '' ? [] : x))));
    rows = rows
      .filter((row) => values(row).length > 0)
      .map((row) => ({ ...row, cells: row.cells.filter((_, x) => used.has(x)) }));
  }
  const isNumbered = isHeading({ place: '', cells: rows.map(({ cells }) => cells[0] ?? '') });
  return mazeFromRows(
    isNumbered ? rows.map((row) => ({ ...row, cells: row.cells.slice(1) })) : rows,
    reading,
  );
}

export function writeCsv(maze: Maze): Exported {
  const { table, notes } = cellsOfMaze(maze, '1', '0');
  return {
    text: `${Papa.unparse(table, { newline: '\n' })}\n`,
    companions: [],
    notes: [nameIsLost(maze), ...notes],
  };
}
