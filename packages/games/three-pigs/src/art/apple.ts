import type { Point } from '@pocket-arcade/core';
import { PLANK } from '@pocket-arcade/core/three-pigs';
import type { Pen } from '@pocket-arcade/stage';
import { COLOUR, INK, PAINT, type Paint } from '../palette.ts';
import { flat, shaded } from './ink.ts';

export const APPLE_PATH = 'M0-7C6-13 12-7 11 0S5 12 0 10C-5 12-10 7-11 0S-6-13 0-7Z';
export const APPLE_LEAF = 'M1-9Q3-17 11-15Q9-8 1-9Z';

/** The ball, about the origin. */
export function paintApple(pen: Pen, paint: Paint = PAINT.apple): void {
  shaded(pen, paint, APPLE_PATH, 3);
  pen.line(INK, 2, 'M0-6Q0-11-2-14');
  flat(pen, PAINT.leaves[0], APPLE_LEAF, 1.5);
  pen.line(COLOUR.white, 2.2, 'M-7 0Q-7-4-5-5');
}

/** One tapering streak through the apple's last places, newest first. */
export function paintTrail(pen: Pen, places: readonly Point[], width: number): void {
  for (const [colour, edge] of [
    [COLOUR.wind, 4],
    [COLOUR.white, 0],
  ] as const)
    for (const [age, { x, y }] of places.entries()) {
      const from = places[age + 1];
      if (from) pen.line(colour, edge + width * (1 - age / places.length), `M${from.x} ${from.y}L${x} ${y}`);
    }
}

/** The paddle, with the middle of its top at the origin: a painted beam, with a band at each end. */
export function paintPlank(pen: Pen): void {
  const half = PLANK.width / 2;
  const beam = `M${4 - half}-10H${half - 4}q8 0 8 8v10q0 8-8 8H${4 - half}q-8 0-8-8V-2q0-8 8-8Z`;
  shaded(pen, PAINT.gold, beam, 6, () => {
    for (const x of [-half - 6, half - 16]) flat(pen, PAINT.red[0], `M${x}-12h22v30h-22Z`);
    pen.line(COLOUR.white, 3, 'M-36-3h30m8 0h6');
  });
  pen.line(INK, 4.5, beam);
}
