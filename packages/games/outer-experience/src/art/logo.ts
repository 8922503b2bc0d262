const P = 'm0 12v-12h4.5a3.5 3.5 0 0 1 0 7h-4.5';

/** Strokes from the top left of a letter, which is 8 wide and 12 tall.  */
const LETTERS: Record<string, string> = {
  C: 'm8 1a5.6 6 0 1 0 0 10',
  E: 'm8 0h-8v12h8m-8-6h6',
  H: 'v12m0-6h8m0-6v12',
  I: 'm1 0h6m-3 0v12m-3 0h6',
  N: 'm0 12v-12l8 12v-12',
  O: 'm1 0a6 6 0 1 0 .1 0',
  P,
  R: `${P}m4 0l4 5`,
  T: 'h8m-4 0v12',
  U: 'v8a4 4 0 0 0 8 0v-8',
  X: 'l8 12m0-12l-8 12',
};

/** Makes a world of the large O. */
export const RING = 'M3 17c-5 4-1 5 7 1.6s12-7 4-5.6';

/** A word of the title as one path, with its letters `pitch` apart. */
export function letter(word: string, x: number, y: number, pitch: number): string {
  return word.replace(/./g, (each, index: number) => `M${x + index * pitch} ${y}${LETTERS[each]}`);
}
