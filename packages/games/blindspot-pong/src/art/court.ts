import type { Point, Rectangle } from '@pocket-arcade/core';
import { COURT } from '@pocket-arcade/core/blindspot-pong';
import type { Context } from '@pocket-arcade/stage';
import type { Inks } from '../palette.ts';
import { EYE, lidCurve } from './eye.ts';
import { fill, stroke } from './strokes.ts';

export const MIDDLE: Point = { x: COURT.width / 2, y: COURT.height / 2 };
export const FLOOR: Rectangle = {
  x: 0,
  y: COURT.wall,
  width: COURT.width,
  height: COURT.height - 2 * COURT.wall,
};

/** Further than any frame reaches. */
export const FAR = 4000;

const WALL_LINE = 6;
const STRIPE_GAP = 21;
const STRIPES_ON_LID = 4;
const STRIPES_BEYOND = 16;
const STEP = 10;

/** Fills all that is not clipped away. */
export function paintGround(context: Context, { background }: Inks, opacity = 1): void {
  context.globalAlpha = opacity;
  context.fillStyle = background;
  context.fillRect(-FAR, -FAR, 2 * FAR, 2 * FAR);
  context.globalAlpha = 1;
}

/** `turn` takes the court to its place in the picture. */
export function paintWalls(context: Context, { ink, background }: Inks, turn: DOMMatrix): void {
  const walls = new Path2D();
  for (const y of [COURT.wall - WALL_LINE / 2, COURT.height - COURT.wall + WALL_LINE / 2])
    walls.addPath(new Path2D(`M${-FAR} ${y}H${FAR}`), turn);
  stroke(context, walls, background, 3 * WALL_LINE);
  stroke(context, walls, ink, WALL_LINE);
}

/** How far a stripe lies from the eye's axis. The first few cover the lid, and the rest flatten and begin to wave. */
function stripeHeight(stripe: number, x: number): number {
  const beyond = Math.max(0, stripe - STRIPES_ON_LID);
  const swell = EYE.height * Math.min(stripe / STRIPES_ON_LID, 1) * 0.86 ** beyond;
  const wave = Math.cos(Math.hypot(x, 24) / 30 - beyond * 0.42) * Math.min(beyond * 1.8, 9);
  return beyond * STRIPE_GAP + swell * lidCurve(x / (EYE.width + 44 * beyond)) ** (1 + 0.5 * beyond) + wave;
}

/**
 * Stripes out to `span` on each side of the origin. `weightAt` is the share of the gap between two of them that
 * ink fills, by the distance from the eye.
 */
export function paintStripes(
  context: Context,
  ink: string,
  span: number,
  weightAt: (distance: number) => number,
): void {
  for (let stripe = 0.5; stripe < STRIPES_ON_LID + STRIPES_BEYOND; stripe++) {
    const half = new Path2D();
    const returnEdge: [number, number][] = [];
    for (let x = 0, reach = 1; reach > 0 && x < span + STEP; x += STEP) {
      const y = stripeHeight(stripe, x);
      reach = (stripeHeight(stripe + 0.5, x) - y) * weightAt(Math.hypot(x, y));
      half.lineTo(x, y + reach);
      returnEdge.unshift([x, y - reach]);
    }
    for (const place of returnEdge) half.lineTo(...place);
    // Each stripe is mirrored from left to right, and then from below the eye to above it.
    const whole = new Path2D(half);
    whole.addPath(half, { a: -1 });
    fill(context, whole, ink);
    context.scale(1, -1);
    fill(context, whole, ink);
  }
}
