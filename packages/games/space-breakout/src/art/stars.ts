import { createRandom, wrap, type Rectangle } from '@pocket-arcade/core';
import type { Pen } from '@pocket-arcade/stage';
import { LAGOON, TEAL } from '../palette.ts';

/** `depth` is the share of the climb that a layer scrolls by. */
const LAYERS = [
  { count: 70, depth: 0.12, size: 4, ink: TEAL },
  { count: 22, depth: 0.4, size: 8, ink: LAGOON },
  { count: 9, depth: 1, size: 13, ink: LAGOON },
] as const;

export const STARS_WIDTH = 960;
const PERIOD = 720;
const LONGEST_STRETCH = 46;
/** How far a near star stretches, for each unit of speed beyond the first. */
const STRETCH_A_SPEED = 4;

/** Four-pointed stars, which stretch as the climb gathers speed. */
export function paintStars(pen: Pen, altitude: number, speed: number): void {
  const random = createRandom(3);
  for (const { count, depth, size, ink } of LAYERS) {
    const reach = size + Math.min(Math.max(speed - 1, 0) * STRETCH_A_SPEED, LONGEST_STRETCH) * depth;
    let stars = '';
    for (let star = 0; star < count; star++) {
      const x = random.between(0, STARS_WIDTH) - 100;
      const y = wrap(random.between(0, PERIOD) + altitude * depth, PERIOD) - 60;
      const arm = size / 1.5;
      const right = `q0 ${reach} ${arm} ${reach}q${-arm} 0 ${-arm} ${reach}`;
      const left = `q0 ${-reach} ${-arm} ${-reach}q${arm} 0 ${arm} ${-reach}`;
      stars += `M${x} ${y - reach}${right}${left}`;
    }
    pen.fill(ink, stars);
  }
}

/** As many tiles of stars as it takes to fill an area. */
export function paintStarfield(pen: Pen, area: Rectangle, altitude: number): void {
  for (let x = area.x; x < area.x + area.width + 100; x += STARS_WIDTH)
    for (let y = area.y; y < area.y + area.height + 60; y += PERIOD)
      pen.at({ x, y }, () => paintStars(pen, altitude, 0));
}
