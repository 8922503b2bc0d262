// Mazes drawn with a character for each cell.
import type { Maze } from '@pocket-arcade/core';
import type { Exported, Reading } from '../files/level.ts';
import { cellsOfMaze, mazeFromCells, nameIsLost, refuseScrap, type Conventions } from './cells.ts';

export const BLOCKS: string[] = ['#', '█', '▓', '■', '⬛'];
export const DRAWN: Conventions = {
  walls: [BLOCKS, ['1']],
  empty: [' ', '.', '0', '·', '⬜'],
  guesses: false,
};

/** Spaces are path, so rows are never trimmed. Only those beyond an outer wall are not part of the maze. */
function toTable(rows: readonly string[]): string[][] {
  const table = rows.map((row) => Array.from(row.toUpperCase()));
  const width = Math.max(...table.map((row) => row.findLastIndex((cell) => cell !== ' ') + 1));
  const reaching = table.filter((row) => (row[width - 1] ?? ' ') !== ' ').length;
  return reaching > table.length / 2 ? table.map((row) => row.slice(0, width)) : table;
}

/** Whether a space follows every cell, as is typed to make them square. */
function isSpacedOut(rows: readonly string[]): boolean {
  return rows.some((row) => /\S \S \S/.test(row)) && rows.every((row) => !/^(?:..)*.\S/u.test(row));
}

export function readAscii(rows: readonly string[], reading: Reading): Maze {
  const table = toTable(isSpacedOut(rows) ? rows.map((row) => row.replaceAll(/(.) /gu, '$1')) : rows);
  refuseScrap(table, '');
  const wall = reading.wall?.toUpperCase();
  return mazeFromCells(table, wall === ',' ? [wall] : wall?.split(','), DRAWN, reading);
}

export function writeAscii(maze: Maze): Exported {
  const { table, notes } = cellsOfMaze(maze, '#', '.');
  return {
    text: table.map((row) => `${row.join('')}\n`).join(''),
    companions: [],
    notes: [nameIsLost(maze), ...notes],
  };
}
