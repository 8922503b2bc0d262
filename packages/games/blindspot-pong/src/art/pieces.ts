import { TURN, type Point } from '@pocket-arcade/core';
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
const DRAWN_RADIUS = BALL.radius + 2;
const FLAKE_ARM = 'M0 0h14M11-4l-4 4l4 4';
const ICICLES = 'M6-42l12 7l-12 7l22 7l-22 7l15 7l-15 7l26 7l-26 7l13 7l-13 7l19 7l-19 7z';

/** `trail` is the ball's last places, newest first. The streak breaks wherever one is missing. */
export function paintBall(context: Context, inks: Inks, trail: readonly (Point | null)[]): void {
  const streak = new Path2D();
  for (const [age, from] of trail.entries()) {
    const to = trail[age + 1];
    if (!from || !to) continue;
    const across = Math.atan2(to.y - from.y, to.x - from.x) + TURN / 4;
    const edge = ({ x, y }: Point, share: number): [number, number] => [
      x + Math.cos(across) * BALL.radius * share,
      y + Math.sin(across) * BALL.radius * share,
    ];
    const [wide, narrow] = [1 - age / trail.length, 1 - (age + 1) / trail.length];
    streak.moveTo(...edge(from, wide));
    streak.lineTo(...edge(to, narrow));
    streak.lineTo(...edge(to, -narrow));
    streak.lineTo(...edge(from, -wide));
  }
  stroke(context, streak, inks.background, 1.5 * MARGIN);
  fill(context, streak, inks.ink);
  const [ball] = trail;
  if (!ball) return;
  fill(context, circle(ball.x, ball.y, 2 * DRAWN_RADIUS), inks.background);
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
    stroke(context, bat, inks.background, 2 * MARGIN);
    stroke(context, bat, inks.ink, 4);
    fill(context, bat, player.frozenTicks > 0 ? inks.background : inks.ink);
    if (player.frozenTicks > 0) fill(context, new Path2D(ICICLES), inks.ink);
  });
}

/** Three rings that thin to nothing as `share` grows to 1. */
export function paintRipple(
  context: Context,
  { ink }: Inks,
  { x, y }: Point,
  radius: number,
  share: number,
): void {
  for (const ring of [0.5, 0.75, 1])
    stroke(context, circle(x, y, radius * ring * Math.sqrt(share)), ink, (radius / 10) * (1 - share));
}
