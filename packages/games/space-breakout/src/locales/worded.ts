// What loads for words that are not plain English.
import type { Point } from '@pocket-arcade/core';
import {
  FREDOKA,
  FREDOKA_ACCENTS,
  accentsFor,
  withMark,
  type Strokes,
  type Worded,
} from '@pocket-arcade/stage';
import { ALPHABET } from '../art/letters.ts';

export { WORDED_CSS as css } from './styles.ts';

/** Half the width of a strip of paper. */
const HALF = 1.7;

/** The corners of a strip that covers the way between two points. */
function strip(from: Point, to: Point): Point[] {
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  return [to, to, from, from].map(({ x, y }, corner) => {
    const angle = heading + (Math.PI / 2) * (corner - 0.5);
    return { x: x + Math.SQRT2 * HALF * Math.cos(angle), y: y + Math.SQRT2 * HALF * Math.sin(angle) };
  });
}

function cut(mark: Strokes): Strokes {
  return mark.flatMap((stroke) => stroke.slice(1).map((to, place) => strip(stroke[place] ?? to, to)));
}

/** The cover has no font of its own, and needs one for a word that cannot be drawn. */
export const fonts: Worded['fonts'] = [FREDOKA, ...FREDOKA_ACCENTS];

export const lettering: Worded['lettering'] = {
  alphabet: ALPHABET,
  more: {
    ...accentsFor(
      ALPHABET.glyphs,
      ([advance]) => ({ middle: (advance - 1.4) / 2, above: -3.4, below: 22, reach: 2.8, height: 1.8 }),
      (glyph, mark) => withMark(glyph, cut(mark)),
    ),
    Œ: [24.4, 'M23 0l-1 5h-6v3l5-1v5h-5v3l7-1v6H8C-2 20-3 0 8 0M11 5C3 3 3 17 11 15'],
    '!': [7.4, 'M0 0h6L5 13H1M.5 15h5v5h-5'],
    '¡': [7.4, 'M0 20h6L5 7H1M.5 0h5v5h-5'],
    '’': [6.4, 'M0 0h5L3 8H0'],
    ':': [6.4, 'M0 5h5v5H0M0 15h5v5H0'],
  },
};

export const spare: Worded['spare'] = { usualCraft: ['width'] };
