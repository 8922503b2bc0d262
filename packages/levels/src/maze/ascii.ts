import { MOST_CELLS_A_SIDE, type Maze } from '@pocket-arcade/core';
import type { Exported, Reading } from '../files/level.ts';
import { tooManyCells } from '../files/limits.ts';
import { LevelError, quote } from '../files/refusal.ts';
import { isProse, type Line } from '../files/text.ts';
import { cellsOfMaze, mazeFromCells, nameIsLost, type Conventions } from './cells.ts';
import { isPostRow, postsToBlocks } from './posts.ts';

const BLOCKS = ['#', '█', '▓', '■', '⬛'];
const CONVENTIONS: Conventions = {
  walls: [BLOCKS, ['1']],
  empty: [' ', '.', '0', '·', '⬜'],
  guesses: false,
};

/** A cell of a maze in posts may be drawn this many characters wide. */
const LONGEST_LINE = 8 * MOST_CELLS_A_SIDE;

/** The rows of the drawing, without empty lines and without a title above or a caption below. */
function drawing(lines: readonly Line[], notes: string[]): Line[] {
  const long = lines.find(({ text }) => text.length > LONGEST_LINE);
  if (long) throw tooManyCells(`line ${long.number}: A row of ${long.text.length} characters`);
  const isDrawn = lines.some(({ text }) => !isProse(text) && /[#█+]/.test(text));
  const isCaption = ({ text }: Line): boolean =>
    isProse(text) || (isDrawn && /^[\d\s,x×]+$/.test(text) && /\d/.test(text));
  const first = lines.findIndex((line) => line.text.trim() !== '' && !isCaption(line));
  const last = lines.findLastIndex((line) => line.text.trim() !== '' && !isCaption(line));
  if (first < 0)
    throw new LevelError(
      `line 1: This is no kind of level that can be read: ${quote(lines[0]?.text ?? '')}.`,
    );

  for (const line of [...lines.slice(0, first), ...lines.slice(last + 1)]) {
    if (isCaption(line)) notes.push(`Line ${line.number} was passed over as a caption: ${quote(line.text)}.`);
  }
  const rows = lines.slice(first, last + 1).filter(({ text }) => text !== '');
  const stray = rows.find(({ text }) => isProse(text) || /[\t"]/.test(text.trimEnd()));
  if (stray)
    throw new LevelError(
      `line ${stray.number}: A maze's row cannot hold words, quotes or tabs: ${quote(stray.text)}.`,
    );
  return rows;
}

/** Spaces are path, so rows are never trimmed. Only those beyond an outer wall are not part of the maze. */
function toTable(rows: readonly Line[]): string[][] {
  const table = rows.map(({ text }) =>
    Array.from(text, (character) => character.toUpperCase().replace(/\s/, ' ')),
  );
  const width = Math.max(...table.map((row) => row.findLastIndex((cell) => cell !== ' ') + 1));
  const reaching = table.filter((row) => (row[width - 1] ?? ' ') !== ' ').length;
  return reaching > table.length / 2 ? table.map((row) => row.slice(0, width)) : table;
}

export function readAscii(lines: readonly Line[], reading: Reading): Maze {
  const rows = drawing(lines, reading.notes);
  if (isPostRow(rows[0]?.text ?? ''))
    return mazeFromCells(postsToBlocks(rows), undefined, CONVENTIONS, reading);
  const wall = reading.wall?.toUpperCase();
  return mazeFromCells(toTable(rows), wall === ',' ? [wall] : wall?.split(','), CONVENTIONS, reading);
}

export function writeAscii(maze: Maze): Exported {
  const { table, notes } = cellsOfMaze(maze, '#', '.');
  return {
    text: table.map((row) => `${row.join('')}\n`).join(''),
    companions: [],
    notes: [nameIsLost(maze), ...notes],
  };
}
