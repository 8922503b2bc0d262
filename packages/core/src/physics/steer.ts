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
