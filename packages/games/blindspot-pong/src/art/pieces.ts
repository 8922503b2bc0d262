import { TURN, distance, type Point } from '@pocket-arcade/core';
import {
  BALL,
  FREEZE,
  PADDLE,
  facing,
  paddleBox,
  type Player,
  type Side,
} from '@pocket-arcade/core/blindspot-pong';
import type { Context } from '@pocket-arcade/stage';
import type { Inks } from '../palette.ts';
import { at, circle, fill, stroke } from './strokes.ts';

/** The rim of background that keeps a piece plain over stripes, the scores and the eye. */
const MARGIN = 7;
const DRAWN_RADIUS = BALL.radius + 3;
const CLEARING_RADIUS = 20;
const FLAKE_ARM = 'M0 0h14M11-4l-4 4l4 4';
const ICICLES = 'M6-42l12 7l-12 7l22 7l-22 7l15 7l-15 7l26 7l-26 7l13 7l-13 7l19 7l-19 7z';

/** `trail` is the ball's last places, newest first. A bead marks every third, unless that one is missing. */
export function paintBall(context: Context, inks: Inks, trail: readonly (Point | null)[]): void {
  const [ball] = trail;
  for (const [age, place] of trail.entries()) {
    if (!place || age % 3 || (ball && distance(ball, place) < 2 * DRAWN_RADIUS)) continue;
    fill(context, circle(place.x, place.y, 6 - age / 4), inks.ink);
  }
  if (!ball) return;
  fill(context, circle(ball.x, ball.y, CLEARING_RADIUS), inks.background);
  fill(context, circle(ball.x, ball.y, DRAWN_RADIUS), inks.ink);
}

export function paintFlake(context: Context, inks: Inks, { x, y }: Point, scale: number, spin: number): void {
  at(context, x, y, scale, () => {
    fill(context, circle(0, 0, FREEZE.flakeRadius + MARGIN), inks.background);
    context.rotate(spin);
    for (let arm = 0; arm < 6; arm++) {
      context.rotate(TURN / 6);
      stroke(context, new Path2D(FLAKE_ARM), inks.ink, 2.4);
    }
  });
}

/** `recoil` runs from 1 at a hit to 0. A frozen paddle is hollow, and grows icicles. */
export function paintPaddle(context: Context, inks: Inks, side: Side, player: Player, recoil: number): void {
  const { width, height } = PADDLE;
  const bat = new Path2D();
  bat.rect(-width / 2, -height / 2, width, height);
  at(context, paddleBox(side, 0).x + width / 2, player.y, 1, () => {
    context.scale(facing(side), 1);
    if (player.charged) paintFlake(context, inks, { x: -19, y: 0 }, 0.7, 0);
    context.translate(-5 * recoil, 0);
    context.scale(1 - 0.25 * recoil, 1 + 0.12 * recoil);
    stroke(context, bat, inks.background, 4 + MARGIN);
    stroke(context, bat, inks.ink, 4);
    fill(context, bat, player.frozenTicks > 0 ? inks.background : inks.ink);
    if (player.frozenTicks > 0) fill(context, new Path2D(ICICLES), inks.ink);
  });
}

/** A ring that starts clear of the ball and the paddle, and fades as `share` grows to 1. */
export function paintRipple(
  context: Context,
  { ink }: Inks,
  { x, y }: Point,
  radius: number,
  share: number,
): void {
  context.globalAlpha = 0.6 * (1 - share);
  stroke(context, circle(x, y, radius * (1 + share)), ink, radius / 20);
  context.globalAlpha = 1;
}
