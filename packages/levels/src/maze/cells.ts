// What the ASCII, CSV and array readers share: from a table of cells as they were written, to a maze.
import {
  FIGURES,
  FIGURE_NAMES,
  HEDGE,
  PATH,
  createMaze,
  type Cell,
  type Figure,
  type Maze,
} from '@pocket-arcade/core';
import type { Choice, Reading } from '../files/level.ts';
import { checkSize } from '../files/limits.ts';
import { wallChoice, wallQuestion } from '../files/questions.ts';
import { LevelError, listOf, quote } from '../files/refusal.ts';

/** What marks each figure, the surest first. B is the goal where A is the start. */
const MARKS: Record<Figure, string[]> = {
  kitty: ['K', 'S', 'A', 'P', 'KITTY', 'START', 'PLAYER'],
  granny: ['G', 'E', 'F', 'GRANNY', 'GOAL', 'END', 'EXIT', 'FINISH'],
  bear: ['B', 'BEAR'],
};
export const ALL_MARKS: ReadonlySet<string> = new Set(Object.values(MARKS).flat());

export interface Conventions {
  /** Values that are wall unless told otherwise. The first group that the table uses wins. */
  walls: string[][];
  empty: string[];
  /** Whether a value that alone is neither empty nor a mark may be taken for the wall. */
  guesses: boolean;
}

interface Tally {
  cells: number;
  first: Cell;
}

function tally(table: readonly (readonly string[])[]): Map<string, Tally> {
  const values = new Map<string, Tally>();
  table.forEach((row, y) =>
    row.forEach((value, x) => {
      const known = values.get(value);
      if (known) known.cells += 1;
      else values.set(value, { cells: 1, first: [x, y] });
    }),
  );
  return values;
}

function chooseWalls(
  values: Map<string, Tally>,
  told: string[] | undefined,
  conventions: Conventions,
  { notes, guesses }: Reading,
): string[] {
  const cellsOf = (some: readonly string[]): number =>
    some.reduce((sum, value) => sum + (values.get(value)?.cells ?? 0), 0);
  const candidates = [...values.keys()].filter((value) => !ALL_MARKS.has(value) || cellsOf([value]) > 1);
  const choiceOf = (some: readonly string[]): Choice =>
    wallChoice(some, listOf(some.map(quote)), cellsOf(some));
  const choices = candidates.map((value) => choiceOf([value]));
  const question = wallQuestion('value', choices);
  const absent = told?.find((value) => !values.has(value));
  if (absent !== undefined) throw new LevelError(`No cell holds ${quote(absent)}.`, { question });
  if (told) return told;

  const usual = conventions.walls
    .map((group) => group.filter((value) => values.has(value)))
    .find((group) => group.length > 0);
  const others = candidates.filter((value) => !conventions.empty.includes(value) && !usual?.includes(value));
  const isUnclear = usual
    ? others.length > 1 && cellsOf(others) > 2 * cellsOf(usual)
    : // Beside -1, a 0 is Tiled's first tile and not an empty cell.
      others.length > Number(conventions.guesses) || (values.has('0') && values.has('-1'));
  if (isUnclear) throw new LevelError('The file does not say which value is wall.', { question });
  const walls = usual ?? others;
  if (others.length > 0) guesses.push(wallQuestion('value', choices, choiceOf(walls)));
  for (const value of usual ? [] : others)
    notes.push(`${quote(value)} was taken for wall, as it is the only value that is not empty.`);
  return walls;
}

function placeFigures(marks: Map<string, Tally>): Pick<Maze, Figure> {
  function take(letters: string[]): Cell | null {
    const letter = letters.find((each) => marks.get(each)?.cells === 1) ?? '';
    const place = marks.get(letter)?.first ?? null;
    marks.delete(letter);
    return place;
  }
  const isAToB = marks.has('A') && !marks.has('K') && !marks.has('S');
  const kitty = take(MARKS.kitty);
  const granny = take(isAToB ? [...MARKS.granny, 'B'] : MARKS.granny);
  return { kitty, bear: take(MARKS.bear), granny };
}

/** A maze of one row or column as our own exports write it. A lone digit is only a number. */
const OUR_STRIP = /^(?:[#.KBG\n]+|[01KBG](?:[,\n][01KBG])+)$/;

/** Any number or short word would pass for one row of cells, so another's strip needs two figures to be believed. */
function isScrap(table: readonly (readonly string[])[], separator: string): boolean {
  const isLine = table.length < 2 || table.every((row) => row.length < 2);
  if (!isLine || OUR_STRIP.test(table.map((row) => row.join(separator)).join('\n'))) return false;
  return table.flat().filter((value) => ALL_MARKS.has(value)).length < 2;
}

export function refuseScrap(table: readonly (readonly string[])[], separator: string): void {
  checkSize(table[0]?.length ?? 0, table.length);
  if (isScrap(table, separator))
    throw new LevelError('line 1: This is too little to be a maze: it is a single row or column.');
}

/** The cells must be in upper case. A row that is short is filled out with path. */
export function mazeFromCells(
  table: string[][],
  told: string[] | undefined,
  conventions: Conventions,
  reading: Reading,
): Maze {
  const width = Math.max(0, ...table.map((row) => row.length));
  if (width === 0) throw new LevelError('There is no maze in this file.');
  checkSize(width, table.length);
  const values = tally(table);
  const walls = new Set(chooseWalls(values, told, conventions, reading));
  const rows = table.map((row) =>
    row
      .map((value) => (walls.has(value) ? HEDGE : PATH))
      .join('')
      .padEnd(width, PATH),
  );

  for (const value of [...walls, ...conventions.empty]) values.delete(value);
  const figures = placeFigures(values);
  const unknown = [...values].map(
    ([value, { cells, first }]) => `${quote(value)} (${cells}, first at ${first.join(', ')})`,
  );
  if (unknown.length > 0) reading.notes.push(`These were read as path: ${listOf(unknown)}.`);
  return { ...createMaze(reading.name, rows), ...figures };
}

/** A maze as a table, with K, B and G for its figures, and notes on any that a cell cannot hold. */
export function cellsOfMaze(maze: Maze, hedge: string, path: string): { table: string[][]; notes: string[] } {
  const table = maze.rows.map((row) => row.split('').map((cell) => (cell === HEDGE ? hedge : path)));
  const notes: string[] = [];
  for (const figure of FIGURES) {
    const place = maze[figure];
    if (!place) continue;
    const [x, y] = place;
    const row = table[y];
    if (row?.[x] === path) row[x] = MARKS[figure][0] ?? path;
    else notes.push(`${FIGURE_NAMES[figure]} is left out: the cell at ${x}, ${y} is not a free path.`);
  }
  if (isScrap(table, ',') && hedge !== HEDGE)
    notes.push('A single cell cannot be read back from this format.');
  return { table, notes };
}

export function nameIsLost({ name }: Maze): string {
  return `The name ${quote(name)} is left out: this format has no place for it.`;
}
