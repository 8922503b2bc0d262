import type { Point } from '@pocket-arcade/core';
import { CELL_PIXELS } from '@pocket-arcade/core/granny-maze';
import { SHADES_A_STEP } from '../art/lantern.ts';
import { LIGHT } from '../palette.ts';
import { KEY_STRIDE, type Memory } from './scenery.ts';

/** A player remembers the maze for this many cells round, and less clearly towards that edge. */
const MEMORY_CELLS = 7;

export function remember(memory: Memory, place: Point): void {
  const [left, top] = [Math.round(place.x / CELL_PIXELS), Math.round(place.y / CELL_PIXELS)];
  for (let y = -MEMORY_CELLS; y <= MEMORY_CELLS; y++) {
    for (let x = -MEMORY_CELLS; x <= MEMORY_CELLS; x++) {
      const key = (top + y) * KEY_STRIDE + left + x;
      const shade = SHADES_A_STEP * Math.min(LIGHT.remembered, 1.5 * (MEMORY_CELLS - Math.hypot(x, y)));
      if (shade > (memory.get(key) ?? 0)) memory.set(key, shade);
    }
  }
}
