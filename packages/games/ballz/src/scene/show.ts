import type { Point } from '@pocket-arcade/core';
import type { Pen, Pose } from '@pocket-arcade/stage';
import { blink, type Mood } from '../art/block.ts';
import { STAR } from '../art/pieces.ts';
import { paintSeal } from '../art/seal.ts';
import { paintSpotlight } from '../art/tent.ts';
import { CREAM, RED } from '../palette.ts';
import { MIDDLE } from './camera.ts';
import type { Scenery } from './scenery.ts';

export const NOSE: Point = { x: MIDDLE - 70, y: 532 };

/** The strengths whose colours a word is built of. */
export const TROUPE: readonly number[] = [5, 15, 50, 100, 30];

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
    pen.oval(RED, 0, -11, 17);
    pen.at({ x: 0, y: -11, scale: 1.3, angle: time / 30 }, () => pen.fill(CREAM, STAR));
  });
  scenery.paintInFront(pen, time);
}
