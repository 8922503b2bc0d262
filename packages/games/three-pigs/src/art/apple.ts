import { PLANK } from '@pocket-arcade/core/three-pigs';
import type { Pen } from '@pocket-arcade/stage';
import { COLOUR, INK, PAINT, type Paint } from '../palette.ts';
import { flat, shaded } from './ink.ts';

export const APPLE_PATH = 'M0-7C6-13 12-7 11 0S5 12 0 10C-5 12-10 7-11 0S-6-13 0-7Z';
export const APPLE_LEAF = 'M1-9Q3-17 11-15Q9-8 1-9Z';

/** The ball, about the origin. Its white edge keeps it clear of the bricks and the room. */
export function paintApple(pen: Pen, paint: Paint = PAINT.apple): void {
  pen.line(INK, 9.5, APPLE_PATH + APPLE_LEAF);
  pen.line(COLOUR.white, 7, APPLE_PATH + APPLE_LEAF);
  shaded(pen, paint, APPLE_PATH, 3);
  pen.line(INK, 2, 'M0-6Q0-11-2-14');
  flat(pen, PAINT.leaves[0], APPLE_LEAF, 1.5);
  pen.line(COLOUR.white, 2.2, 'M-7 0Q-7-4-5-5');
}

/** The paddle, with the middle of its top at the origin. */
export function paintPlank(pen: Pen): void {
  const half = PLANK.width / 2;
  shaded(pen, PAINT.plank, `M${-half} 0H${half}l-2 5 2 3-1 6H${-half}l2-6-2-3Z`, 3.5);
  pen.line(PAINT.bark[1], 1.2, 'M-34 5h20M8 4h24M-8 8q6-5 12 0');
}
