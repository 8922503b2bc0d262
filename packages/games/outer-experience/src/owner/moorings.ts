import type { Point, Rectangle, Work } from '@pocket-arcade/core';
import type { Owner } from '@pocket-arcade/stage';

/** A probe's sail with the name plate under it, and the middle of a skill's stars, from the middle of their world. */
export const MOORINGS: Record<'wide' | 'tall', { sail: Rectangle; stars: Point }> = {
  wide: { sail: { x: -442, y: -112, width: 186, height: 152 }, stars: { x: -262, y: 128 } },
  tall: { sail: { x: -16, y: 60, width: 186, height: 152 }, stars: { x: -158, y: -218 } },
};

/** The works take the calls in turn, so a long flight meets them all. */
export function workAt({ works }: Owner, number: number): Work | undefined {
  return works[number % works.length];
}
