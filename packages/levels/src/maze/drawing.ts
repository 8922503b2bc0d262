// Finds the drawing in a text, and hands it to the reader of its style.
import { MOST_CELLS_A_SIDE, type Maze } from '@pocket-arcade/core';
import type { Reading } from '../files/level.ts';
import { tooManyCells } from '../files/limits.ts';
import { createProseTest } from '../files/prose.ts';
import { LevelError, quote } from '../files/refusal.ts';
import type { Line } from '../files/text.ts';
import { BLOCKS, DRAWN, readAscii } from './ascii.ts';
import { mazeFromCells } from './cells.ts';
import { BOX, isPostRow, postsToBlocks } from './posts.ts';
import { underscoresToBlocks } from './underscores.ts';

/** A cell between thin walls may be drawn this many characters wide. */
const LONGEST_LINE = 8 * MOST_CELLS_A_SIDE;

/** The rows of the drawing, without empty lines and without a title above or a caption below. */
function rowsOf(lines: readonly Line[], notes: string[]): Line[] {
  const long = lines.find(({ text }) => text.length > LONGEST_LINE);
  if (long) throw tooManyCells(`line ${long.number}: A row of ${long.text.length} characters`);
  const isProse = createProseTest(lines);
  const isDrawn = lines.some(({ text }) => /[#█+|\u2500-\u257f]/.test(text) && !isProse(text));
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
  // The selector that makes a square an emoji takes no cell.
  return rows.map((row) => ({ ...row, text: row.text.replaceAll(/[^\S ]/g, ' ').replaceAll('\uFE0F', '') }));
}

function styleOf(rows: readonly Line[], { wall }: Reading): 'blocks' | 'posts' | 'underscores' {
  const sample = rows.slice(0, 20).map(({ text }) => text.slice(0, 200));
  const times = (characters: string): number =>
    sample.join('').split(new RegExp(`[${characters}]`)).length - 1;
  const [blocks, bars, dashes, floors] = [times(BLOCKS.join('')), times('|'), times('-'), times('_')];
  if (isPostRow(rows[0]?.text ?? '') || times(BOX) > blocks) return 'posts';
  if (bars <= blocks) return 'blocks';
  if (floors > dashes) return 'underscores';
  // Dashes and bars may also be the cells of a wall, as in a roguelike's map.
  return dashes > blocks && !wall?.includes(',') ? 'posts' : 'blocks';
}

export function readDrawing(lines: readonly Line[], reading: Reading): Maze {
  const rows = rowsOf(lines, reading.notes);
  const style = styleOf(rows, reading);
  if (style === 'blocks')
    return readAscii(
      rows.map(({ text }) => text),
      reading,
    );
  const blocks = style === 'posts' ? postsToBlocks(rows) : underscoresToBlocks(rows);
  return mazeFromCells(blocks, undefined, DRAWN, reading);
}
