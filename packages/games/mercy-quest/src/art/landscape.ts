// The meadow at dusk, as far to each side as a frame of any shape needs.
import { bush, flowers, mushrooms, tree } from '@pocket-arcade/adventure';
import type { Rectangle } from '@pocket-arcade/core';
import { grain, stampSprite, type Sprite } from '@pocket-arcade/stage';
import { backdrop } from './backdrop.ts';

/** Sizes go up in steps, so that a frame that is being dragged makes few pictures. */
const STEP_DOTS = 16;
const MIDDLE_X = 64;

export type Bounds = [left: number, top: number, width: number, height: number];

export function boundsOf({ x, y, width, height }: Rectangle): Bounds {
  const outward = (dots: number): number => STEP_DOTS * Math.ceil(dots / STEP_DOTS - 1e-6);
  const [left, top] = [-outward(-x), -outward(-y)];
  return [left, top, outward(x + width) - left, outward(y + height) - top];
}

export interface Vista {
  horizon: number;
  keepX: number;
  isNight: boolean;
  /** How far to each side of the middle the ground is kept clear. */
  glade: number;
}

/** A new sprite, whose top left is that of the bounds. */
export function landscape(
  [left, top, width, height]: Bounds,
  { horizon, keepX, isNight, glade }: Vista,
): Sprite {
  const scene = backdrop(width, height, horizon - top, keepX - left, isNight);
  const props: [Sprite, x: number, y: number][] = [];
  for (const side of [-1, 1]) {
    for (let step = 0; glade + 13 * step < width / 2 + STEP_DOTS; step++) {
      const x = MIDDLE_X + side * (glade + 13 * step) - 11;
      props.push([tree((step + side + 2) % 3, 'meadow'), x, horizon - 21 + 5 * (step % 2)]);
      if (step % 2 === 1) props.push([flowers(step % 3), x, horizon + 10 + 18 * grain(step, side)]);
    }
    for (let step = 0; 82 + 15 * step < top + height; step++) {
      const prop = [bush(1 + side), flowers(1 + side), mushrooms(0)][(step + (side > 0 ? 2 : 0)) % 3];
      const x = MIDDLE_X + side * (glade - 6 - 8 * (step % 2)) - 9;
      if (prop) props.push([prop, x, 82 + 15 * step]);
    }
  }
  for (const [prop, x, y] of props.toSorted((one, other) => one[2] - other[2]))
    stampSprite(scene, prop, x - left, y - top);
  return scene;
}
