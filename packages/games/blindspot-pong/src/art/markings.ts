// What the ball and the paddles wear in a match.
import type { Point } from '@pocket-arcade/core';
import type { Player, Side } from '@pocket-arcade/core/blindspot-pong';
import type { Context } from '@pocket-arcade/stage';
import { dimmed, type Inks } from '../palette.ts';
import { paintFrost } from './ice.ts';
import { CLEARING_RADIUS } from './pieces.ts';
import { circle, fill, stroke } from './strokes.ts';

export const TARGET_RADIUS = 17;
const TICKS_A_BEAD = 2;
const CHEVRONS = [-35, -17, 1, 19].map((y) => `M-17 ${y}l10 9l10-9v8l-10 9l-10-9z`).join('');

/** The ball as a bull's-eye, with a tail of crescents. `trail` is its last places, newest first. */
export function paintTarget(context: Context, inks: Inks, trail: readonly (Point | null)[]): void {
  for (let age = trail.length - 1; age > 0; age--) {
    const place = trail[age];
    if (!place || age % TICKS_A_BEAD > 0) continue;
    const radius = TARGET_RADIUS - 0.54 * age;
    fill(context, circle(place, radius + 5), inks.background);
    fill(context, circle(place, radius), dimmed(inks, 88 - age).ink);
  }
  const [ball] = trail;
  if (!ball) return;
  fill(context, circle(ball, CLEARING_RADIUS), inks.background);
  fill(context, circle(ball, TARGET_RADIUS), inks.ink);
  stroke(context, circle(ball, 9), inks.background, 4);
}

/** Over a paddle that faces right from the origin: chevrons for the left side, and a row of rings for the right. */
export function paintLivery(context: Context, inks: Inks, side: Side, player: Player): void {
  const { background } = inks;
  if (side === 'left') fill(context, new Path2D(CHEVRONS), background);
  else for (const y of [-32, -11, 11, 32]) stroke(context, circle({ x: -7, y }, 5.5), background, 4.5);
  paintFrost(context, inks, player);
}

/** Squashes the paddle that is drawn next. `recoil` runs from 1 at a hit to 0. */
export function squash(context: Context, recoil: number): void {
  context.translate(-5 * recoil, 0);
  context.scale(1 - 0.25 * recoil, 1 + 0.12 * recoil);
}
