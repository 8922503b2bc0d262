// What happens at each place. A survey is drawn over its world, whose middle is the origin and whose radius is 100.
import { wrap, type Point } from '@pocket-arcade/core';
import type { Pen } from '@pocket-arcade/stage';
import { GLOBE } from '../globe.ts';

export interface Viewing {
  pen: Pen;
  seconds: number;
  /** Where a point is seen, given round the world's axis, out from it, and along it. */
  project(angle: number, out: number, along?: number): Point & { isHidden: boolean };
}

/** It gives the point that its note speaks of. */
export type Survey = (viewing: Viewing) => Point;

/** A steady scatter from 0 to 1. */
export function luck(index: number, salt = 0): number {
  return wrap(Math.sin(index * 12.99 + salt * 78.2) * 43_758.5, 1);
}

export function times(count: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index++) draw(index);
}

/** A line through those of some points that are in sight. */
export function pathOf(count: number, pointAt: (share: number) => Point & { isHidden?: boolean }): string {
  let isDown = false;
  return Array.from({ length: count + 1 }, (_, step) => {
    const { x, y, isHidden } = pointAt(step / count);
    const move = isDown ? 'L' : 'M';
    isDown = !isHidden;
    return isHidden ? '' : `${move}${x} ${y}`;
  }).join('');
}

/** Draws with the origin on the limb, and up away from the world. */
export function onLimb(pen: Pen, angle: number, draw: () => void): void {
  pen.at({ x: GLOBE * Math.sin(angle), y: -GLOBE * Math.cos(angle), angle }, draw);
}
