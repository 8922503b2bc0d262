import { FIGURES, HEDGE, MOST_CELLS_A_SIDE, type Maze } from '@pocket-arcade/core';
import type { Exported, Reading } from '../files/level.ts';
import { checkSize, tooManyCells } from '../files/limits.ts';
import { LevelError } from '../files/refusal.ts';
import { gridLines, lineAt, parseJson } from '../files/text.ts';
import { readAscii } from './ascii.ts';
import { nameIsLost } from './cells.ts';
import { mazeFromRows, normalise, type Row } from './table.ts';

const COMMENT_OR_STRING = String.raw`\/\/.*|\/\*[^]*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;

/** Where an array of rows begins in JSON or in pasted code, or -1. */
export function findArray(text: string): number {
  const { index = -1, 0: lead = '' } =
    /(?:^|=)[ \t\n]{0,200}(?=\[\s*[["'/\]\dtf-])/m.exec(text.slice(0, 4096)) ?? {};
  return index + lead.length;
}

/** The text from an opening bracket to its partner, or to the end if it has none. */
function bracketed(text: string, start: number): string {
  let depth = 0;
  let commas = 0;
  for (const { 0: token, index } of text
    .slice(start)
    .matchAll(new RegExp(`${COMMENT_OR_STRING}|[[\\],]`, 'g'))) {
    if (token === ',' && ++commas > (MOST_CELLS_A_SIDE + 1) ** 2)
      throw tooManyCells(`line ${lineAt(text, start)}: The array`);
    if (token === '[') depth += 1;
    if (token === ']' && --depth === 0) return text.slice(start, start + index + 1);
  }
  return text.slice(start);
}

export function readArray(text: string, start: number, reading: Reading): Maze {
  // What comes before is blanked and not cut, so that a mistake keeps its line and column.
  const array = parseJson(text.slice(0, start).replaceAll(/./g, ' ') + bracketed(text, start)) as unknown[];
  checkSize(0, array.length);
  if (array.length > 0 && array.every((row) => typeof row === 'string'))
    return readAscii(gridLines(array.join('\n')), reading);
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
