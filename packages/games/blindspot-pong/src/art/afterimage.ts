import type { Point } from '@pocket-arcade/core';
import type { Context } from '@pocket-arcade/stage';
import type { Inks } from '../palette.ts';
import { TARGET_RADIUS } from './markings.ts';
import { circle, fill, stroke } from './strokes.ts';

const CLEARING = 10;

/** While the ball is hidden, its rings stay for a moment where it was last seen, and wear thin. */
export function paintAfterimage(context: Context, inks: Inks, trail: readonly (Point | null)[]): void {
  const age = trail.findIndex(Boolean);
  const place = trail[age];
  if (age === 0 || !place) return;
  const left = 1 - (age / trail.length) ** 3;
  fill(context, circle(place, TARGET_RADIUS + CLEARING * left), inks.background);
  stroke(context, circle(place, TARGET_RADIUS - 3), inks.ink, 7.5 * left);
  fill(context, circle(place, 7 * left), inks.ink);
}
