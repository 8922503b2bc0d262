import { isBlinking, type Pen } from '@pocket-arcade/stage';
import { TICKS_A_SECOND, wrap, type Point } from '@pocket-arcade/core';
import { paintBubble, paintGreenBubble } from '../art/bubble.ts';
import { paintFish } from '../art/fish.ts';
import { wobble } from './bubbles.ts';

/** A place, a size, and whether it has been touched. */
const BUBBLES = [
  [404, 112, 2.5, true],
  [366, 92, 0.9, false],
  [428, 52, 1.5, false],
  [404, 22, 0.8, false],
  [58, 52, 2.1, false],
  [86, 18, 0.8, true],
  [96, 104, 1.2, true],
] as const;

function paintLargeBubble(pen: Pen, place: Point, scale: number, accent: string | null, phase: number): void {
  const rim = 0.85 / Math.max(1, scale);
  wobble(pen, place, scale, phase, () => {
    if (accent) paintGreenBubble(pen, accent, rim);
    paintBubble(pen, rim);
  });
}

/** What stands in front of the reef on the start screen. */
export function paintPoster(pen: Pen, accent: string, square: boolean, seconds: number): void {
  for (const [x, y, scale, touched] of BUBBLES) {
    const place = { x: x + 4 * Math.sin(seconds / 2 + y), y: y + 5 * Math.sin(seconds / 3 + x) };
    paintLargeBubble(pen, place, scale, touched ? accent : null, 3 * seconds + x);
  }
  const beaming = isBlinking(seconds * TICKS_A_SECOND);
  pen.at({ x: 188, y: 178 + 3 * Math.sin(1.5 * seconds), scale: 3, angle: -0.1 }, () =>
    paintFish(pen, { square, stroke: 5 * seconds, beaming, lantern: 1 }),
  );
}

/** After a win, green bubbles go on rising at the sides, clear of the words. */
export function paintRisingBubbles(pen: Pen, accent: string, seconds: number): void {
  for (let bubble = 0; bubble < 10; bubble++) {
    const risen = wrap(bubble * 26 + 16 * seconds, 260);
    const x = (bubble % 2 ? 40 : 440) + 16 * Math.sin(seconds / 2 + 4 * bubble);
    paintLargeBubble(pen, { x, y: 236 - risen }, Math.sqrt(risen) / 11, accent, 3 * seconds + bubble);
  }
}
