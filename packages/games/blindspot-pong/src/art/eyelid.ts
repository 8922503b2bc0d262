import type { Context } from '@pocket-arcade/stage';
import type { Inks } from '../palette.ts';
import { fill, stroke } from './strokes.ts';

/** The lid is drawn from -100 to 100 each way. */
const SIZE = 100;
const LID = 'M-100-16C-58-122 58-122 100-16C58 56-58 56-100-16z';
const CREASE = 'M-82-24C-42-86 42-86 82-24C42-66-42-66-82-24z';
const LASH_LINE = 'M-100-16C-58 44 58 44 100-16C58 18-58 18-100-16z';
const LASHES = [
  'M-10 34Q-9 72 0 100Q9 72 10 34z',
  'M24 32Q30 68 50 90Q42 60 43 26z',
  'M55 20Q66 52 90 66Q74 42 71 8z',
  'M79 4Q86 22 102 28Q93 12 92-10z',
].join('');

/** The shut eye about the origin, reaching this far to each side and above and below. */
export function paintEyelid(context: Context, { ink, background }: Inks, across: number, up: number): void {
  const lid = new Path2D(LID);
  const lashes = new Path2D(LASHES);
  context.scale(across / SIZE, up / SIZE);
  stroke(context, lid, background, 16);
  fill(context, lid, ink);
  fill(context, new Path2D(CREASE), background);
  fill(context, new Path2D(LASH_LINE), background);
  fill(context, lashes, ink);
  context.scale(-1, 1);
  fill(context, lashes, ink);
}
