import type { Point } from '@pocket-arcade/core';
import { BALL, PADDLE } from '@pocket-arcade/core/blindspot-pong';
import type { Context } from '@pocket-arcade/stage';
import { dimmed, type Inks } from '../palette.ts';
import { circle, fill, stroke } from './strokes.ts';

/** The rim of background that keeps a piece plain over stripes and the eye. */
const MARGIN = 7;
const DRAWN_RADIUS = BALL.radius + 8;
export const CLEARING_RADIUS = 25;
export const BAT_WIDTH = 26;
export const BAT: string = `M-7 ${8 - PADDLE.height / 2}v${PADDLE.height - 16}`;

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

/** It faces right from the origin. */
export function paintPaddle(context: Context, inks: Inks): void {
  const bat = new Path2D(BAT);
  stroke(context, bat, inks.background, BAT_WIDTH + MARGIN);
  stroke(context, bat, inks.ink, BAT_WIDTH);
}
