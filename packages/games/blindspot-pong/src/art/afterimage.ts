import type { Point } from '@pocket-arcade/core';
import type { Context } from '@pocket-arcade/stage';
import type { Inks } from '../palette.ts';
import { CLEARING_RADIUS, DRAWN_RADIUS } from './pieces.ts';
import { circle, fill, stroke } from './strokes.ts';

/** While the ball is hidden, a broken ring stays for a moment where it was last seen. */
export function paintAfterimage(context: Context, inks: Inks, trail: readonly (Point | null)[]): void {
  const place = trail.find(Boolean);
  if (trail[0] || !place) return;
  fill(context, circle(place, CLEARING_RADIUS), inks.background);
  context.setLineDash([5, 8.35]);
  stroke(context, circle(place, DRAWN_RADIUS + 1), inks.ink, 5);
  context.setLineDash([]);
}
