import { length } from '../math/geometry.ts';
import { cos, sin } from '../math/trigonometry.ts';
import type { Ball } from './bodies.ts';

export function speedOf(ball: Ball): number {
  return length(ball.vx, ball.vy);
}

/** Sends a ball off at an angle, in radians clockwise from the right. */
export function launch(ball: Ball, angle: number, speed: number): void {
  ball.vx = cos(angle) * speed;
  ball.vy = sin(angle) * speed;
}

/**
 * Tilts a nearly level flight until `share` of its speed is vertical, downwards if it was level.
 * Call it after each bounce: exact physics would let a ball cross between two walls for ever.
 */
export function keepSteep(ball: Ball, share: number): void {
  const speed = speedOf(ball);
  if (Math.abs(ball.vy) >= share * speed) return;
  ball.vy = (ball.vy < 0 ? -share : share) * speed;
  ball.vx = Math.sign(ball.vx) * speed * Math.sqrt(1 - share * share);
}
