import { letteringIn, type Alphabet } from '@pocket-arcade/stage';

const O = 'm1 0a6 6 0 1 0 .1 0';
const P = 'm0 12v-12h4.5a3.5 3.5 0 0 1 0 7h-4.5';

/** Strokes from the top left of a letter, which is 8 wide and 12 tall. */
const LETTERS: Record<string, string> = {
  ' ': '',
  A: 'm-.5 12l4.5-12 4.5 12m-7.5-4h6',
  B: 'v12h4.5a3.2 3.2 0 0 0 0-6.4h-4.5h4a2.8 2.8 0 0 0 0-5.6z',
  C: 'm8 1a5.6 6 0 1 0 0 10',
  D: 'v12h2.5a6 6 0 0 0 0-12z',
  E: 'm8 0h-8v12h8m-8-6h6',
  F: 'm8 0h-8v12m0-6h6',
  G: 'm8 1a5.6 6 0 1 0 0 10v-4.5h-3.5',
  H: 'v12m0-6h8m0-6v12',
  I: 'm1 0h6m-3 0v12m-3 0h6',
  J: 'm7.5 0v8.5a3.5 3.5 0 0 1-7 0',
  K: 'v12m8-12l-8 7m3-2.5l5 7.5',
  L: 'v12h8',
  M: 'm-.5 12v-12l4.5 8 4.5-8v12',
  N: 'm0 12v-12l8 12v-12',
  O: 'm4 0a4.8 6 0 1 0 .1 0',
  P,
  Q: 'm4 0a4.8 6 0 1 0 .1 0m1 8l4 4',
  R: `${P}m4 0l4 5`,
  S: 'm7.5 1.2c-3-2.7-8.5-.5-6.5 3 1 1.8 5 1.5 6.3 3.3 2 3.8-4 6-7.3 3',
  T: 'h8m-4 0v12',
  U: 'v8a4 4 0 0 0 8 0v-8',
  V: 'l4 12 4-12',
  W: 'm-1 0l2 12 3-8 3 8 2-12',
  X: 'l8 12m0-12l-8 12',
  Y: 'l4 6.5 4-6.5m-4 6.5v5.5',
  Z: 'h8l-8 12h8',
};

/** Makes a world of the large O. */
export const RING = 'M3 17c-5 4-1 5 7 1.6s12-7 4-5.6';

/** A word of the title as one path, with its letters `pitch` apart. Its O is a whole circle. */
export function letter(word: string, x: number, y: number, pitch: number): string {
  return word.replace(
    /./g,
    (each, index: number) => `M${x + index * pitch} ${y}${each === 'O' ? O : LETTERS[each]}`,
  );
}

export const CAPITALS: Alphabet = {
  height: 12,
  glyphs: Object.fromEntries(
    Object.entries(LETTERS).map(([name, strokes]) => [name, [strokes ? 12.5 : 7, `M2 0${strokes}`]]),
  ),
};

export const Lettering: ReturnType<typeof letteringIn> = letteringIn(CAPITALS);
