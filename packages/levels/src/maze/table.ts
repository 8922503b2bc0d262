// What CSV and arrays share: rows of values.
import type { Maze } from '@pocket-arcade/core';
import type { Reading } from '../files/level.ts';
import { LevelError, listOf, quote } from '../files/refusal.ts';
import { ALL_MARKS, mazeFromCells, type Conventions } from './cells.ts';

const CONVENTIONS: Conventions = {
  walls: [['1'], ['#'], ['WALL', 'HEDGE']],
  empty: ['', '0', '-1', '.', 'PATH', 'FLOOR', 'OPEN', 'EMPTY'],
  guesses: true,
};

/** One spelling for each value, so that 1, 1.0, "1" and TRUE are the same. */
export function normalise(cell: string): string {
  const value = cell.normalize('NFKC').trim().toUpperCase().replace('−', '-');
  if (value === 'TRUE' || value === 'FALSE') return value === 'TRUE' ? '1' : '0';
  return /^[-+]?\d+([.,]\d*)?(E[-+]?\d+)?$/.test(value) ? String(Number(value.replace(',', '.'))) : value;
}

export interface Row {
  /** Where it is, for a message. */
  place: string;
  cells: string[];
}

/** A grid has few values of its own, however large it is. */
const FEW_VALUES = 5;

/** Prices, dates and measurements are no cells, unless someone says which of them is wall. */
function refuseData(rows: readonly Row[]): void {
  const values = new Set<string>();
  let total = 0;
  for (const { place, cells } of rows) {
    total += cells.length;
    for (const cell of cells) {
      if (values.has(cell) || ALL_MARKS.has(cell)) continue;
      if (/\d[-./:,]\d/.test(cell))
        throw new LevelError(
          `${place}: ${quote(cell)} is no cell of a maze, so this looks like a table of data.`,
        );
      values.add(cell);
    }
  }
  if (values.size > Math.max(FEW_VALUES, total / 3))
    throw new LevelError(
      `${rows[0]?.place}: The ${total} cells hold ${values.size} different values, so this looks like a table of data, and not a maze.`,
    );
}

/** Separators may trail off the end of a row, but values may not: a short row would shift the maze. */
export function mazeFromRows(rows: readonly Row[], reading: Reading): Maze {
  const filled = ({ cells }: Row): number => cells.findLastIndex((cell) => cell !== '') + 1;
  const width = Math.max(0, ...rows.map(filled));
  const left = Math.min(
    ...rows.map(({ cells }) => cells.findIndex((cell) => cell !== '')).filter((first) => first >= 0),
  );
  const short = rows.find(({ cells }) => cells.length < width);
  const widest = rows.find((row) => filled(row) === width);
  if (short)
    throw new LevelError(
      `${short.place}: This row has ${short.cells.length} cells, but ${widest?.place} has ${width}.`,
    );
  if (reading.wall === undefined) refuseData(rows);
  const table = rows.map(({ cells }) => cells.slice(left, width));

  // Beside zeros, a blank is no way of writing a path, but a value that went missing.
  if (table.some((cells) => cells.includes('0'))) {
    const cut = table.findIndex((cells) => cells.at(-1) === '');
    if (cut >= 0) throw new LevelError(`${rows[cut]?.place}: This row ends before the others do.`);
    const gapped = rows.filter((_, y) => table[y]?.includes('')).map(({ place }) => place);
    if (gapped.length > 0) reading.notes.push(`Blank cells were read as path, on ${listOf(gapped)}.`);
  }
  return mazeFromCells(table, reading.wall?.split(',').map(normalise), CONVENTIONS, reading);
}
