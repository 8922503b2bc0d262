import type { Point } from '@pocket-arcade/core';
import type { Context } from '@pocket-arcade/stage';
import type { Inks } from '../palette.ts';
import { at, stroke } from './strokes.ts';

const RING = 'M0 2a2 2 0 0 1 4 0v4a2 2 0 0 1-4 0z';

/** Each glyph's middle line, 4 wide and 8 high. */
const GLYPHS: Record<string, string> = {
  0: RING,
  1: 'M0 0h2v8M0 8h4',
  2: 'M0 2a2 2 0 0 1 4 0c0 2.6-4 2-4 5v1h4',
  3: 'M0 0h2a2 2 0 0 1 0 4h-1h1a2 2 0 0 1 0 4h-2',
  4: 'M0 0v3a2 2 0 0 0 2 2h2M4 0v8',
  5: 'M4 0h-4v3.6h1.8a2.2 2.2 0 0 1 0 4.4h-1.8',
  6: 'M3 0h-1a2 2 0 0 0-2 2v4a2 2 0 1 0 2-2h-2',
  7: 'M0 0h4v1c0 2-2.6 3-2.6 6v1',
  8: 'M2 4a2 2 0 0 1 0-4a2 2 0 0 1 0 4a2 2 0 0 0 0 4a2 2 0 0 0 0-4',
  9: 'M1 8h1a2 2 0 0 0 2-2v-4a2 2 0 1 0-2 2h2',
  '+': 'M0 4h4M2 2v4',
  B: 'M0 4h2a2 2 0 0 0 0-4h-2v8h2a2 2 0 0 0 0-4',
  D: 'M0 0h1a3 3 0 0 1 3 3v2a3 3 0 0 1-3 3h-1z',
  G: 'M4 0h-2a2 2 0 0 0-2 2v4a2 2 0 0 0 2 2h2v-4h-.6',
  I: 'M0 0v8',
  L: 'M0 0v8h3',
  N: 'M0 8v-8h2a2 2 0 0 1 2 2v6',
  O: RING,
  P: 'M0 8v-8h1.7a2.3 2.3 0 0 1 0 4.6h-1.7',
  S: 'M3.6 0h-1.6a2 2 0 0 0 0 4a2 2 0 0 1 0 4h-2',
  T: 'M0 0h4M2 0v8',
};
const NARROW_GLYPHS: Record<string, number> = { I: 0, L: 3 };
const GAP = 3;

/** Sets digits, or the capitals of the title, about a centre. A plate of background parts them from stripes. */
export function paintLettering(
  context: Context,
  inks: Inks,
  text: string,
  place: Point,
  scale: number,
): void {
  const path = new Path2D();
  let left = 0;
  for (const character of text) {
    path.addPath(new Path2D(GLYPHS[character]), { e: left });
    left += (NARROW_GLYPHS[character] ?? 4) + GAP;
  }
  at(context, place.x, place.y, scale, () => {
    context.translate((GAP - left) / 2, -4);
    stroke(context, new Path2D(`M1.9 4H${left - GAP - 2}`), inks.background, 14);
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
