import { createNoise, fold, type Point, type Random } from '../../index.ts';
import { DRIFT, FIELD, RADIUS } from './tuning.ts';
import type { Bubble } from './types.ts';

const noise = createNoise(1);

/** Noise keeps near its middle, so it only moves a bubble about its home. The edges turn it back. */
export function wander(home: Point, offset: number): Point {
  return {
    x: fold(home.x + DRIFT.range * noise(offset, home.y), RADIUS, FIELD.width - RADIUS),
    y: fold(home.y + DRIFT.range * noise(offset, -home.x), RADIUS, FIELD.height - RADIUS),
  };
}

export function blowBubbles(count: number, offset: number, random: Random): Bubble[] {
  return Array.from({ length: count }, () => {
    const home = {
      x: random.between(RADIUS, FIELD.width - RADIUS),
      y: random.between(RADIUS, FIELD.height - RADIUS),
    };
    return { ...wander(home, offset), home, touched: false };
  });
}
