import type { Point } from '@pocket-arcade/core';
import type { Context } from '@pocket-arcade/stage';
import type { Inks } from '../palette.ts';
import { CAPITALS, widthOf } from './glyphs.ts';
import { at, stroke } from './strokes.ts';

const GAP = 3;

/** A line as one path. It is null if the line needs a glyph that the capitals lack. */
export function setWord(word: string): { path: string; width: number } | null {
  let path = '';
  let left = 0;
  for (const character of word.toUpperCase()) {
    const glyph = CAPITALS[character];
    if (!glyph) return null;
    const shift = left;
    path += glyph.replaceAll(/(\d) (\d)/g, (_, x: string, y: string) => `${shift + Number(x)} ${y}`);
    left += widthOf(glyph) + GAP;
  }
  return { path, width: left - GAP };
}

/** Sets a word about a centre, in capitals with an inline unless solid. A plate of background parts it from stripes. */
export function paintLettering(
  context: Context,
  inks: Inks,
  text: string,
  place: Point,
  scale: number,
  isSolid?: boolean,
): void {
  const word = setWord(text);
  if (!word) return;
  const path = new Path2D(word.path);
  at(context, place, scale, () => {
    context.translate(-word.width / 2, -4);
    stroke(context, new Path2D(`M1.9 4H${word.width - 2}`), inks.background, 13);
    context.lineCap = 'square';
    context.lineJoin = 'miter';
    stroke(context, path, inks.ink, 2.2);
    if (!isSolid) stroke(context, path, inks.background, 0.4);
  });
}

/** Small capitals in the context's font, on a plate of background. */
export function paintLabel(context: Context, { ink, background }: Inks, text: string, { x, y }: Point): void {
  const capitals = text.toUpperCase();
  const { width, fontBoundingBoxAscent: ascent } = context.measureText(capitals);
  stroke(context, new Path2D(`M${x - width / 2} ${y}h${width}`), background, 1.7 * ascent);
  context.fillStyle = ink;
  context.textAlign = 'center';
  context.fillText(capitals, x, y + 0.39 * ascent);
}
