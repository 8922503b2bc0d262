import type { Point, Rectangle, Work } from '@pocket-arcade/core';
import type { Owner } from '@pocket-arcade/stage';
import type { Call } from '../logbook.ts';

/** Where a course leaves its world in the scene. */
export const ARRIVAL: Point = { x: 470, y: 240 };

/** A probe's sail with the name plate under it, and the middle of a skill's stars, from the middle of their world. */
export const MOORINGS: Record<'wide' | 'tall', { sail: Rectangle; stars: Point }> = {
  wide: { sail: { x: -442, y: -100, width: 186, height: 152 }, stars: { x: -262, y: 128 } },
  tall: { sail: { x: -8, y: 78, width: 186, height: 152 }, stars: { x: -160, y: 184 } },
};

/** The works take the calls in turn, so a long flight meets them all. */
export function workAt({ works }: Owner, { number }: Call): Work | undefined {
  return works[number % works.length];
}
