import { distance, lerp, type Point } from '@pocket-arcade/core';
import { BALL, RING_RADIUS, isDrawn, type Preview, type Pull } from '@pocket-arcade/core/ballz';
import type { Pen, Theme } from '@pocket-arcade/stage';
import { CREAM, LIGHT, RED } from '../palette.ts';

const DOT_SPACING = 17;

/** Around the origin, with a radius of 10. */
export const STAR = 'M0-10L3-4 9.5-3 5 2 6 8 0 5-6 8-5 2-9.5-3-3-4z';

/** The ball that the seal balances, at the origin of `paintSeal`. */
export function paintStarBall(pen: Pen, time: number): void {
  pen.oval(CREAM, 0, -11, 19);
  pen.oval(RED, 0, -11, 16.5);
  pen.at({ x: 0, y: -11, scale: 1.3, angle: time / 30 }, () => pen.fill(CREAM, STAR));
}

/** A lifebuoy with a ball in it, around the origin. */
export function paintRing(pen: Pen, theme: Theme): void {
  pen.ring(RED, 8, 0, 0, RING_RADIUS + 1);
  pen.line(CREAM, 8, 'M-2-14h4M-2 14h4M-14-2v4M14-2v4');
  pen.oval(theme.accent, 0, 0, BALL.radius);
}

/** Dots march from the launch point to a ghost of the ball at its first bounce, and dwindle beyond it. */
export function paintPreview(pen: Pen, theme: Theme, start: Point, preview: Preview, march: number): void {
  const { bounce, end } = preview;
  let along = (march % 1) * DOT_SPACING;
  for (const [from, to, dwindle] of [
    [start, bounce, 0],
    [bounce, end, 2.2],
  ] as const) {
    const length = distance(from, to);
    for (; along < length; along += DOT_SPACING) {
      const share = along / length;
      pen.oval(theme.accent, lerp(from.x, to.x, share), lerp(from.y, to.y, share), 3.2 - dwindle * share);
    }
    along -= length;
  }
  pen.ring(theme.ink, 2.5, bounce.x, bounce.y, BALL.radius + 1);
}

/** The sling between where a drag began and the glove that holds it. It is faint while it would cancel. */
export function paintPull(pen: Pen, theme: Theme, pull: Pull): void {
  const { from, to } = pull;
  pen.faint(isDrawn(pull) ? 1 : 0.4, () => {
    pen.line(theme.accent, 3, `M${from.x} ${from.y}L${to.x} ${to.y}`);
    pen.ring(theme.accent, 3, from.x, from.y, 7);
    pen.at(to, () => {
      pen.line(LIGHT, 10, 'M0 2v30l-13-12M8 16v16M16 18v14M23 21v11H2');
      pen.box(RED, -4, 36, 31, 9, 4);
    });
  });
}
