import { clamp, fold, quantise, sin, type Ball, type Driver } from '../../index.ts';
import { RESTING_Y } from './ball.ts';
import { FIELD, PADDLE } from './tuning.ts';
import type { Breakout } from './types.ts';

/** How far from the paddle's centre it may meet the ball. This grows with the pace, so it misses in the end. */
const SLIP_PER_PACE = 5.5;

/** Where a falling ball will reach the paddle's height if it meets nothing but walls. */
export function landingX({ x, y, vx, vy, radius }: Ball): number {
  const margin = FIELD.wall + radius;
  return fold(x + (vx * (RESTING_Y - y)) / vy, margin, FIELD.width - margin);
}

export const autopilot: Driver<Breakout> = ({ ball, paddle, pace, returns }) => {
  const slip = sin(returns * 2.4 + 1) * pace * SLIP_PER_PACE;
  const goal = ball.vy > 0 ? landingX(ball) + slip : ball.x;
  return { seat: { move: { x: quantise(clamp((goal - paddle.x) / (3 * PADDLE.speed), -1, 1), 16), y: 0 } } };
};
