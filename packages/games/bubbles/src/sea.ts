import { FIELD } from '@pocket-arcade/core/bubbles';
import { bake, createPen, type Baked, type Pen } from '@pocket-arcade/stage';
import { paintLife } from './art/life.ts';
import { paintRays, paintReef } from './art/reef.ts';
import type { Water } from './palette.ts';

export type Sea = (pen: Pen, seconds: number) => void;

/** Rays are soft, so a coarse picture of them will do. */
const RAY_SCALE = 1;

function layer(scale: number, paint: (pen: Pen) => void): Baked {
  return bake({ x: 0, y: 0, ...FIELD }, scale, (context) => paint(createPen(context)));
}

/** The backdrop at one time of day. Two fans of rays take turns to shine. */
export function createSea(water: Water, scale: number): Sea {
  const reef = layer(scale, (pen) => paintReef(pen, water));
  const fans = [1, 2].map((seed) => layer(RAY_SCALE, (pen) => paintRays(pen, water, seed)));
  return (pen, seconds) => {
    reef(pen.context);
    for (const [index, fan] of fans.entries())
      pen.faint(0.17 + 0.11 * Math.cos(seconds / 2 + index * Math.PI), () => fan(pen.context));
    paintLife(pen, water, seconds);
  };
}
