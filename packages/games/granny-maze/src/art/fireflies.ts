import type { Point, Size } from '@pocket-arcade/core';
import { grain, type Context } from '@pocket-arcade/stage';
import { FIREFLY } from '../palette.ts';
import { repeat } from './mist.ts';

const FIREFLIES = 4;

export function paintFireflies(context: Context, size: Size, camera: Point, ticks: number): void {
  repeat(size, camera, (left, top) => {
    for (let fly = 0; fly < FIREFLIES; fly++) {
      const beat = ticks / 50 + 5 * fly;
      const x = Math.round(left + 10 + 140 * grain(fly, 1) + 8 * Math.sin(0.7 * beat));
      const y = Math.round(top + 10 + (140 * fly) / FIREFLIES + 6 * Math.cos(0.9 * beat));
      context.globalAlpha = Math.max(0, Math.min(1, 0.8 + Math.sin(beat)));
      context.fillStyle = FIREFLY.halo;
      context.fillRect(x - 1, y, 4, 2);
      context.fillRect(x, y - 1, 2, 4);
      context.fillStyle = FIREFLY.core;
      context.fillRect(x, y, 2, 2);
    }
  });
  context.globalAlpha = 1;
}
