import type { Point } from '@pocket-arcade/core';
import { BALL } from '@pocket-arcade/core/space-breakout';
import type { Pen } from '@pocket-arcade/stage';
import { CREAM, NAVY, RED, WHITE } from '../palette.ts';
import { mirrored } from './paper.ts';

/** A comet's tail. `path` runs from the ball back through where it has been. */
export function paintTrail(pen: Pen, path: readonly Point[], colour: string): void {
  function taper(width: number, places: readonly Point[]): string {
    let outline = '';
    for (const [age, { x, y }] of [...places.entries()].toReversed()) {
      const older = path[age + 1] ?? { x, y };
      const along = Math.atan2(older.y - y, older.x - x);
      const reach = width * (1 - (age + 1) / places.length);
      const [dx, dy] = [reach * Math.sin(along), -reach * Math.cos(along)];
      outline = ` ${x + dx} ${y + dy}${outline} ${x - dx} ${y - dy}`;
    }
    return `M${outline}`;
  }
  const tail = taper(BALL.radius + 1, path);
  pen.line(NAVY, 5, tail);
  pen.fill(colour, tail);
  pen.fill(WHITE, taper(BALL.radius / 2, path.slice(0, 12)));
}

/** Its dark rim shows on a light sky, and its white core on a dark one. */
export function paintBall(pen: Pen, colour: string): void {
  pen.oval(NAVY, 0, 0, BALL.radius + 6);
  pen.oval(colour, 0, 0, BALL.radius + 3);
  pen.oval(WHITE, 0, 0, BALL.radius - 0.5);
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
