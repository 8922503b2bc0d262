import type { Point } from '@pocket-arcade/core';
import type { Context } from '@pocket-arcade/stage';
import type { Inks } from '../palette.ts';
import { circle, stroke } from './strokes.ts';

/** Rings that start clear of the ball and the paddle, and fade as `share` grows to 1. */
export function paintRipple(
  context: Context,
  { ink }: Inks,
  place: Point,
  radius: number,
  share: number,
): void {
  for (const ring of [0, 1, 2]) {
    context.globalAlpha = (0.7 - 0.2 * ring) * (1 - share);
    stroke(context, circle(place, radius * (1 + share + ring / 4)), ink, radius / 16);
  }
  context.globalAlpha = 1;
}
