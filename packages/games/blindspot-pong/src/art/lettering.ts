import type { Point } from '@pocket-arcade/core';
import type { Context } from '@pocket-arcade/stage';
import type { Inks } from '../palette.ts';
import { at, stroke } from './strokes.ts';

const RING = 'm0 2a2 2 0 0 1 4 0v4a2 2 0 0 1-4 0z';

/** Each glyph's middle line, 4 wide and 8 high, from its top left corner. */
export const GLYPHS: Record<string, string> = {
  0: RING,
  1: 'h2v8m-2 0h4',
  2: 'm0 2a2 2 0 0 1 4 0c0 2.6-4 2-4 5v1h4',
  3: 'h2a2 2 0 0 1 0 4h-1h1a2 2 0 0 1 0 4h-2',
  4: 'v3a2 2 0 0 0 2 2h2m0-5v8',
  5: 'm4 0h-4v3.6h1.8a2.2 2.2 0 0 1 0 4.4h-1.8',
  6: 'm3 0h-1a2 2 0 0 0-2 2v4a2 2 0 1 0 2-2h-2',
  7: 'h4v1c0 2-2.6 3-2.6 6v1',
  8: 'm2 4a2 2 0 0 1 0-4a2 2 0 0 1 0 4a2 2 0 0 0 0 4a2 2 0 0 0 0-4',
  9: 'm1 8h1a2 2 0 0 0 2-2v-4a2 2 0 1 0-2 2h2',
  '+': 'm0 4h4m-2-2v4',
  B: 'm0 4h2a2 2 0 0 0 0-4h-2v8h2a2 2 0 0 0 0-4',
  C: 'm4 0h-2a2 2 0 0 0-2 2v4a2 2 0 0 0 2 2h2',
  D: 'h1a3 3 0 0 1 3 3v2a3 3 0 0 1-3 3h-1z',
  E: 'm4 0h-4v8h4m-4-4h3',
  F: 'm4 0h-4v8m0-4h3',
  G: 'm4 0h-2a2 2 0 0 0-2 2v4a2 2 0 0 0 2 2h2v-4h-.6',
  H: 'v8m0-4h4m0-4v8',
  I: 'v8',
  L: 'v8h3',
  M: 'm0 8v-8h5a2 2 0 0 1 2 2v6m-3.5-8v8',
  N: 'm0 8v-8h2a2 2 0 0 1 2 2v6',
  O: RING,
  P: 'm0 8v-8h1.7a2.3 2.3 0 0 1 0 4.6h-1.7',
  R: 'm0 8v-8h2a2 2 0 0 1 0 4h-2h2a2 2 0 0 1 2 2v2',
  S: 'm3.6 0h-1.6a2 2 0 0 0 0 4a2 2 0 0 1 0 4h-2',
  T: 'h4m-2 0v8',
  U: 'v6a2 2 0 0 0 4 0v-6',
  W: 'v8h5a2 2 0 0 0 2-2v-6m-3.5 0v8',
  Y: 'v2a2 2 0 0 0 4 0v-2m-2 4v4',
};
const ODD_WIDTHS: Record<string, number> = { I: 0, L: 3, M: 7, W: 7 };
const GAP = 3;

/** A word as one path. It is null if the word needs a glyph that is not in the scores, the title or a result. */
export function setWord(word: string): { path: string; width: number } | null {
  let path = '';
  let left = 0;
  for (const character of word.toUpperCase()) {
    if (!GLYPHS[character]) return null;
    path += `M${left} 0${GLYPHS[character]}`;
    left += (ODD_WIDTHS[character] ?? 4) + GAP;
  }
  return { path, width: left - GAP };
}

/** Sets a word about a centre. A plate of background parts it from stripes. */
export function paintLettering(
  context: Context,
  inks: Inks,
  text: string,
  place: Point,
  scale: number,
): void {
  const word = setWord(text);
  if (!word) return;
  const path = new Path2D(word.path);
  at(context, place.x, place.y, scale, () => {
    context.translate(-word.width / 2, -4);
    stroke(context, new Path2D(`M1.9 4H${word.width - 2}`), inks.background, 14);
    context.lineCap = 'square';
    context.lineJoin = 'miter';
    stroke(context, path, inks.ink, 2.2);
    stroke(context, path, inks.background, 0.4);
  });
}

/** Small capitals in the context's font, on a plate of background. */
export function paintLabel(context: Context, { ink, background }: Inks, text: string, { x, y }: Point): void {
  const capitals = text.toUpperCase();
  const { width, fontBoundingBoxAscent: ascent } = context.measureText(capitals);
  stroke(context, new Path2D(`M${x - width / 2} ${y}h${width}`), background, 1.7 * ascent);
  context.fillStyle = ink;
  context.textAlign = 'center';
  context.fillText(capitals, x, y + 0.42 * ascent);
}
