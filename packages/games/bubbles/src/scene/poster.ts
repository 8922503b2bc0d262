import { TICKS_A_SECOND, type Point } from '@pocket-arcade/core';
import { isBlinking, type Pen } from '@pocket-arcade/stage';
import { paintBubble } from '../art/bubble.ts';
import { paintFish } from '../art/fish.ts';
import { wobble } from './bubbles.ts';

interface Poster {
  /** The middle of the lantern's light, in which the name and the button stand. */
  light: Point;
  fish: Point & { scale: number };
  bubbles: readonly (readonly [x: number, y: number, scale: number])[];
}

const WIDE: Poster = {
  light: { x: 324, y: 136 },
  fish: { x: 130, y: 168, scale: 4.8 },
  bubbles: [
    [226, 224, 1.1],
    [450, 92, 1.4],
    [58, 72, 1.6],
    [26, 50, 0.9],
    [92, 54, 0.7],
  ],
};

const UPRIGHT: Poster = {
  light: { x: 280, y: 70 },
  fish: { x: 184, y: 244, scale: 4.2 },
  bubbles: [
    [312, 250, 2],
    [360, 222, 1.1],
    [352, 286, 0.8],
    [110, 10, 1.5],
    [104, 96, 0.9],
  ],
};

/** The lantern hangs this far above the middle of its light. */
const LANTERN_RISE = 71;

export function posterOf(tall: boolean): Poster {
  return tall ? UPRIGHT : WIDE;
}

/** What stands in front of the reef on the start screen. */
export function paintPoster(
  pen: Pen,
  { light, fish, bubbles }: Poster,
  square: boolean,
  seconds: number,
): void {
  for (const [x, y, scale] of bubbles) {
    const place = { x: x + 4 * Math.sin(seconds / 2 + y), y: y + 5 * Math.sin(seconds / 3 + x) };
    wobble(pen, place, scale, 3 * seconds + x, () => paintBubble(pen));
  }
  const beaming = isBlinking(seconds * TICKS_A_SECOND);
  const lure = { x: (light.x - fish.x) / fish.scale, y: (light.y - LANTERN_RISE - fish.y) / fish.scale };
  pen.at({ ...fish, y: fish.y + 2 * Math.sin(1.5 * seconds) }, () =>
    paintFish(pen, { square, stroke: 3 * seconds, beaming, lure }),
  );
}
