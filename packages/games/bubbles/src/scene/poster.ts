import { isBlinking, type Pen } from '@pocket-arcade/stage';
import { TICKS_A_SECOND, wrap, type Point } from '@pocket-arcade/core';
import { paintBubble, paintGreenBubble } from '../art/bubble.ts';
import { paintFish, paintPool } from '../art/fish.ts';
import { wobble } from './bubbles.ts';

/** A place, a size, and whether it has been touched. */
const BUBBLES = [
  [222, 226, 1.1, false],
  [446, 60, 1.5, false],
  [462, 104, 0.8, true],
  [58, 72, 1.6, false],
  [26, 50, 0.9, true],
  [92, 54, 0.7, false],
] as const;

function paintLargeBubble(pen: Pen, place: Point, scale: number, accent: string | null, phase: number): void {
  wobble(pen, place, scale, phase, () =>
    accent ? paintGreenBubble(pen, accent) : paintBubble(pen, 1.2 / Math.max(1, scale)),
  );
}

/** The start screen's name and button stand in the lantern's light. */
export function paintPosterLight(pen: Pen): void {
  paintPool(pen, { x: 324, y: 136 }, 100);
}

/** What stands in front of the reef on the start screen. */
export function paintPoster(pen: Pen, accent: string, square: boolean, seconds: number): void {
  for (const [x, y, scale, touched] of BUBBLES) {
    const place = { x: x + 4 * Math.sin(seconds / 2 + y), y: y + 5 * Math.sin(seconds / 3 + x) };
    paintLargeBubble(pen, place, scale, touched ? accent : null, 3 * seconds + x);
  }
  const beaming = isBlinking(seconds * TICKS_A_SECOND);
  pen.at({ x: 130, y: 168 + 2 * Math.sin(1.5 * seconds), scale: 4.8 }, () =>
    paintFish(pen, { square, stroke: 3 * seconds, beaming, lure: { x: 40.4, y: -21.5 } }),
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
