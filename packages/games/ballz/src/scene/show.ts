import type { Point } from '@pocket-arcade/core';
import type { Pen, Pose } from '@pocket-arcade/stage';
import { blink, type Mood } from '../art/block.ts';
import { paintStarBall } from '../art/pieces.ts';
import { paintSeal } from '../art/seal.ts';
import { paintSpotlight } from '../art/tent.ts';
import { MIDDLE } from './camera.ts';
import type { Scenery } from './scenery.ts';

export const NOSE: Point = { x: MIDDLE - 70, y: 532 };

/** The strengths whose colours a word is built of. */
export const TROUPE: readonly number[] = [50, 30, 100, 10, 80];

/** The seal alone in the ring, with its nose at a place, and whatever `paintAct` puts over it. */
export function paintShow(
  pen: Pen,
  scenery: Scenery,
  time: number,
  mood: Mood,
  nose: Pose,
  paintAct: () => void,
): void {
  const { half } = scenery;
  scenery.paintBehind(pen, time, { mood, gaze: -0.4 });
  for (const side of [-1, 1]) paintSpotlight(pen, MIDDLE + side * (half - 30), MIDDLE - 200, MIDDLE + 200);
  paintAct();
  pen.at(nose, () => {
    const flap = Math.sin(time / 8);
    paintSeal(pen, { mood: blink('awake', time), gaze: -2.4, nod: 0.04 * Math.sin(time / 22), flap });
    paintStarBall(pen, time);
  });
  scenery.paintInFront(pen, time);
}
