import { setLine, type Alphabet, type Pen } from '@pocket-arcade/stage';

const ROUND = 'm0 3a1 1 0 0 1 6 0v4a1 1 0 0 1-6 0z';
const BOWL = 'm0 10v-10h3a1 1 0 0 1 0 6h-3';

/** Each is a stroke in a box of 6 by 10, from the box's top left corner. */
const GLYPHS: Record<string, string> = {
  A: 'm0 10v-7a1 1 0 0 1 6 0v7m-6-3h6',
  B: 'm0 5h3a1 1 0 0 0 0-5h-3v10h3.5a1 1 0 0 0 0-5',
  C: 'm5.5 1a3 3 0 0 0-5.5 2v4a3 3 0 0 0 5.5 2',
  D: 'm0 0h2q4 0 4 4v2q0 4-4 4h-2z',
  E: 'm6 0h-6v10h6m-6-5h5',
  F: 'm6 0h-6v10m0-5h5',
  G: 'm5.5 1a3 3 0 0 0-5.5 2v4a1 1 0 0 0 6 0v-1.5h-2',
  H: 'm0 0v10m0-5h6m0-5v10',
  I: 'm1 0h4m-2 0v10m-2 0h4',
  J: 'm6 0v7a1 1 0 0 1-6 0',
  K: 'm0 0v10m6-10l-5 5 5 5',
  L: 'm0 0v10h6',
  M: 'm0 10v-10l3 5 3-5v10',
  N: 'm0 10v-10l6 10v-10',
  O: ROUND,
  P: BOWL,
  Q: `${ROUND}m4 5l2 3`,
  R: `${BOWL}m3 0l3 4`,
  S: 'm5.5 1c-2-2-5.5-1-5.5 1.5 0 3.5 6 1.5 6 5 0 2.5-4 3.5-6 1.5',
  T: 'm0 0h6m-3 0v10',
  U: 'm0 0v7a1 1 0 0 0 6 0v-7',
  V: 'm0 0l3 10 3-10',
  W: 'm0 0v10l3-5 3 5v-10',
  X: 'm0 0l6 10m0-10l-6 10',
  Y: 'm0 0l3 6 3-6m-3 6v4',
  Z: 'm0 0h6l-6 10h6',
  0: ROUND,
  1: 'm1 2l3-2v10',
  2: 'm0 2c1-3 6-2.5 6 1 0 2-3 4-6 7h6',
  3: 'm0 0h6l-3 4a3 3 0 1 1-3 4.5',
  4: 'm2.5 0l-2.5 7h6.5m-1.5-3v6',
  5: 'm5.5 0h-5v4h2.5a3 3 0 1 1-3 4.5',
  6: 'm4 0q-4 3-4 7a1 1 0 0 0 6 0a1 1 0 0 0-6 0',
  7: 'm0 0h6l-4 10',
  8: 'm3 4.5a1 1 0 0 1 0-4.5a1 1 0 0 1 0 4.5a3 2.75 0 0 0 0 5.5a3 2.75 0 0 0 0-5.5',
  9: 'm2 10q4-3 4-7a1 1 0 0 0-6 0a1 1 0 0 0 6 0',
  '+': 'm0 5h6m-3-3v6',
  '×': 'm1 4l4 5m0-5l-4 5',
  '!': 'm2 0v6m0 4v.1',
  '·': 'm3 5v.1',
  '.': 'm0 10v.1',
  ' ': '',
};

export const STROKE = 2.7;

/** Each box has a margin of 2, for the width of its stroke. */
export const ALPHABET: Alphabet = {
  height: 14,
  glyphs: Object.fromEntries(
    Object.entries(GLYPHS).map(([character, path]) => [
      character,
      [character === '.' ? 4 : 10, `m2 2${path}`],
    ]),
  ),
};

/** Centred text of a height, squeezed to fit `widest`. What has no glyphs is set in the theme's font. */
export function paintText(
  pen: Pen,
  ink: string,
  text: string,
  x: number,
  y: number,
  height: number,
  widest = 400,
): void {
  const line = setLine(ALPHABET, text);
  if (!line) return pen.write(ink, text, x, y, 1.5 * height, widest);
  const scale = height / 10;
  const width = Math.min(line.width * scale, widest);
  const path = line.letters.map((letter) => `M${letter.x} 0${letter.path}`).join('');
  pen.at(
    { x: x - width / 2, y: y - (scale * ALPHABET.height) / 2, scale, stretch: width / (line.width * scale) },
    () => pen.line(ink, STROKE, path),
  );
}
