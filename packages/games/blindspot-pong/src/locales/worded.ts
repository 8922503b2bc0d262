// What loads for words that are not plain English.
import { accentsFor, type Font, type MarkPlace, type Strokes, type Worded } from '@pocket-arcade/stage';
import { CAPITALS, widthOf, type Glyphs } from '../art/glyphs.ts';
import { typeface } from '../art/typeface.ts';
import { SMALL_GLYPHS, SMALL_LETTERS } from '../owner/small-letters.ts';
import { FAMILY } from '../palette.ts';

/** An I is too narrow for a mark, and a small one gives up its dot. */
const BEARERS: Glyphs = { ...CAPITALS, ...SMALL_GLYPHS, I: 'M1 0L1 8M2 0', i: 'M1 2.4L1 8M2 0' };

const SIGNS: Glyphs = {
  '\u00a0': 'M1 0',
  '¡': 'M0 0L0 0M0 3L0 8',
  '¿': 'M4 8L2 8Q0 8 0 6Q0 4 2 4L2 3M2 0L2 0',
  '«': 'M1.6 3L0 5L1.6 7M4 3L2.4 5L4 7',
  '»': 'M0 3L1.6 5L0 7M2.4 3L4 5L2.4 7',
  '°': 'M1 0Q0 0 0 1Q0 2.2 1 2.2Q2.2 2.2 2.2 1Q2.2 0 1 0',
  º: 'M1 0Q0 0 0 1Q0 2.2 1 2.2Q2.2 2.2 2.2 1Q2.2 0 1 0M0 4L2.2 4',
  ß: 'M0 8L0 2Q0 0 2 0Q3.6 0 3.6 1.8Q3.6 3.6 2 3.6Q4 3.6 4 6Q4 8 2 8',
  Œ: 'M7 0L2 0Q0 0 0 2L0 6Q0 8 2 8L7 8M3.6 0L3.6 8M3.6 4L6 4',
  œ: 'M3.4 4Q3.4 2 1.7 2Q0 2 0 4L0 6Q0 8 1.7 8Q3.4 8 3.4 6L3.4 4Q3.4 2 5.2 2Q7 2 7 5L3.4 5Q3.4 8 5.2 8L6.6 8',
};

function placeOf(glyph: string, letter: string): MarkPlace {
  const isLow = /[aceginorsuwyz]/.test(letter);
  return { middle: widthOf(glyph) / 2, above: isLow ? 0.1 : -1.9, below: 8.8, reach: 1.1, height: 1 };
}

function join(glyph: string, mark: Strokes): string {
  const strokes = mark.map(
    (points) => `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`,
  );
  return glyph + strokes.join('');
}

/** The accented forms of some letters. They are made as they are lent, so that importing this builds nothing. */
function accented(letters: RegExp): Font {
  return {
    lend(page, signal) {
      const bearers = Object.fromEntries(Object.entries(BEARERS).filter(([letter]) => letters.test(letter)));
      typeface(`${FAMILY} Text`, accentsFor(bearers, placeOf, join)).lend(page, signal);
    },
  };
}

/** A face that `typeface` makes holds about sixty glyphs. */
export const fonts: Worded['fonts'] = [
  SMALL_LETTERS,
  typeface(`${FAMILY} Text`, SIGNS),
  ...[/[A-K]/, /[L-Z]/, /[a-k]/, /[l-z]/].map(accented),
];
