import type { Point } from '@pocket-arcade/core';
import { BALL, PADDLE, type Player } from '@pocket-arcade/core/blindspot-pong';
import type { Context } from '@pocket-arcade/stage';
import { dimmed, type Inks } from '../palette.ts';
import { circle, fill, stroke } from './strokes.ts';

/** The rim of background that keeps a piece plain over stripes and the eye. */
const MARGIN = 7;
export const DRAWN_RADIUS: number = BALL.radius + 8;
export const CLEARING_RADIUS = 25;
const BAT_WIDTH = 26;

/** `trail` is the ball's last places, newest first. A grey tail joins them, except where one is missing. */
export function paintBall(context: Context, inks: Inks, trail: readonly (Point | null)[]): void {
  const [ball] = trail;
  if (ball) fill(context, circle(ball, CLEARING_RADIUS), inks.background);
  for (const [age, to] of trail.entries()) {
    const from = trail[age + 1];
    if (from && to)
      stroke(context, new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`), dimmed(inks, 42).ink, 25 - age);
  }
  if (ball) fill(context, circle(ball, DRAWN_RADIUS), inks.ink);
}

/** It faces right from the origin. `recoil` runs from 1 at a hit to 0. A frozen one is hollow. */
export function paintPaddle(context: Context, inks: Inks, player: Player, recoil: number): void {
  const bat = new Path2D(`M-7 ${8 - PADDLE.height / 2}v${PADDLE.height - 16}`);
  context.translate(-5 * recoil, 0);
  context.scale(1 - 0.25 * recoil, 1 + 0.12 * recoil);
  stroke(context, bat, inks.background, BAT_WIDTH + MARGIN);
  stroke(context, bat, inks.ink, BAT_WIDTH);
  if (player.frozenTicks > 0) stroke(context, bat, inks.background, BAT_WIDTH - 6);
}
