import { fold, type Ball, type Rectangle } from '../../index.ts';
import { COURT, PADDLE } from './tuning.ts';
import type { Side, State } from './types.ts';

export const SIDES: readonly Side[] = ['left', 'right'];

export function otherSide(side: Side): Side {
  return side === 'left' ? 'right' : 'left';
}

/** The direction in which a side hits the ball. */
export function facing(side: Side): 1 | -1 {
  return side === 'left' ? 1 : -1;
}

export function paddleBox(side: Side, y: number): Rectangle {
  const x = side === 'left' ? PADDLE.inset : COURT.width - PADDLE.inset - PADDLE.width;
  return { x, y: y - PADDLE.height / 2, width: PADDLE.width, height: PADDLE.height };
}

/** Whether the ball's centre is under the band. */
export function isHidden({ ball, band }: Pick<State, 'ball' | 'band'>): boolean {
  return band.on && Math.abs(ball.x - band.x) <= band.width / 2;
}

export function isApproaching(ball: Ball, side: Side): boolean {
  return ball.vx * facing(side) < 0;
}

/** How far the ball has to travel across the court to reach a paddle's face. */
export function gapToPaddle(ball: Ball, side: Side): number {
  const fromGoal = side === 'left' ? ball.x : COURT.width - ball.x;
  return Math.max(0, fromGoal - PADDLE.inset - PADDLE.width - ball.radius);
}

/** The height at which the ball would reach a paddle if there were no walls. */
export function straightArrival(ball: Ball, side: Side): number {
  return ball.y + (gapToPaddle(ball, side) * ball.vy) / Math.abs(ball.vx);
}

export function arrival(ball: Ball, side: Side): number {
  const margin = COURT.wall + ball.radius;
  return fold(straightArrival(ball, side), margin, COURT.height - margin);
}
