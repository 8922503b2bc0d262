import { distance, type Point } from '@pocket-arcade/core';
import { BALL, PADDLE, type Player } from '@pocket-arcade/core/blindspot-pong';
import type { Context } from '@pocket-arcade/stage';
import type { Inks } from '../palette.ts';
import { circle, fill, stroke } from './strokes.ts';

/** The rim of background that keeps a piece plain over stripes, the scores and the eye. */
const MARGIN = 7;
const DRAWN_RADIUS = BALL.radius + 4;
const CLEARING_RADIUS = 23;
const BAT_WIDTH = 22;

/** `trail` is the ball's last places, newest first. A bead marks every third, unless that one is missing. */
export function paintBall(context: Context, inks: Inks, trail: readonly (Point | null)[]): void {
  const [ball] = trail;
  for (const [age, place] of trail.entries()) {
    if (!place || age % 3 || (ball && distance(ball, place) < 2 * DRAWN_RADIUS)) continue;
    fill(context, circle(place, 9 - age / 3.4), inks.ink);
  }
  if (!ball) return;
  fill(context, circle(ball, CLEARING_RADIUS), inks.background);
  fill(context, circle(ball, DRAWN_RADIUS), inks.ink);
}

/** It faces right from the origin. `recoil` runs from 1 at a hit to 0. A frozen one is hollow. */
export function paintPaddle(context: Context, inks: Inks, player: Player, recoil: number): void {
  const bat = new Path2D(`M-3 ${8 - PADDLE.height / 2}v${PADDLE.height - 16}`);
  context.translate(-5 * recoil, 0);
  context.scale(1 - 0.25 * recoil, 1 + 0.12 * recoil);
  stroke(context, bat, inks.background, BAT_WIDTH + MARGIN);
  stroke(context, bat, inks.ink, BAT_WIDTH);
  stroke(context, bat, inks.background, player.frozenTicks > 0 ? BAT_WIDTH - 6 : 3);
}
