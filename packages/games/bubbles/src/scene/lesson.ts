import { distance, lerp, type Point } from '@pocket-arcade/core';
import type { Options, State } from '@pocket-arcade/core/bubbles';
import { easeOut, type Pen } from '@pocket-arcade/stage';
import { INKS } from '../palette.ts';
import type { Camera } from './camera.ts';

/** Its fingertip is at the origin. */
const HAND =
  'M-4 4a4 4 0 0 1 8 0v10c1-4 7-4 8 1 2-4 7-3 7 2 3-3 7-1 7 3v9c0 8-4 13-11 13H8c-5 0-8-3-11-7l-9-12c-2-4 3-7 6-3l2 3z';
const GESTURE_SECONDS = 1.6;

/** A bubble can drift into an idle square, so in Steer a score does not show that the player has understood. */
export function isLearning({ mode }: Options, score: number, acted: boolean): boolean {
  return mode === 'steer' ? !acted : score === 0;
}

/** A hand leads from the fish to a clear bubble, over and over. */
export function paintLesson(pen: Pen, { bubbles, hand }: State, camera: Camera, seconds: number): void {
  const awkwardness = (bubble: Point): number => Math.abs(distance(hand, bubble) - 90);
  const [goal] = bubbles
    .filter(({ touched }) => !touched)
    .toSorted((a, b) => awkwardness(a) - awkwardness(b));
  if (!goal) return;
  const [from, to] = [camera.place(hand), camera.place(goal)];
  const share = easeOut(2 * ((seconds / GESTURE_SECONDS + 0.5) % 1));
  const along = (part: number): Point => ({ x: lerp(from.x, to.x, part), y: lerp(from.y, to.y, part) });
  for (let dot = 0.3; dot < share - 0.15; dot += 0.1) pen.oval(INKS.cream, along(dot).x, along(dot).y, 1.6);
  pen.ring(INKS.gold, 2, to.x, to.y, 30 - 11 * share);
  pen.at({ ...along(share), angle: -0.4, scale: 0.85 }, () => {
    pen.line(INKS.indigo, 4, HAND);
    pen.fill(INKS.cream, HAND);
    pen.box(INKS.coral, 2, 39, 21, 7, 2);
  });
}
