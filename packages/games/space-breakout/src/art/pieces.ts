import type { Point } from '@pocket-arcade/core';
import { BALL } from '@pocket-arcade/core/space-breakout';
import type { Pen } from '@pocket-arcade/stage';
import { CREAM, NAVY, RED } from '../palette.ts';
import { mirrored } from './paper.ts';

/** `path` runs from the ball back through where it has been. */
export function paintTrail(pen: Pen, path: readonly Point[], colour: string): void {
  for (const [age, { x, y }] of path.entries()) {
    if (age % 3 === 0) pen.oval(colour, x, y, 0.75 * BALL.radius * (1 - age / path.length));
  }
}

/** Its dark rim shows on a light sky, and its pale core on a dark one. */
export function paintBall(pen: Pen, colour: string): void {
  pen.oval(NAVY, 0, 0, BALL.radius + 2);
  pen.oval(colour, 0, 0, BALL.radius);
  pen.oval(CREAM, 0, 0, BALL.radius * 0.55);
}

const CROSS = 'M0-11l13-12 14-4-4 14L12 0l11 13 4 14-14-4L0 11l-13 12-14 4 4-14L-12 0l-11-13-4-14 14 4z';

/** An X, with a scowl. */
export function paintSpike(pen: Pen): void {
  pen.line(CREAM, 4, CROSS);
  pen.fill(RED, CROSS);
  mirrored(pen, () => {
    pen.fill(CREAM, 'M1-3l11-7C13 2 3 3 1-3');
    pen.oval(NAVY, 6, -3, 2.2);
  });
  pen.line(NAVY, 2, 'M-6 7l3-3 3 3 3-3 3 3');
}
