import type { Side } from '@pocket-arcade/core/granny-maze';
import { isBlinking } from '@pocket-arcade/stage';
import type { Mood } from '../art/figures.ts';

const STRIDE_PIXELS = 6;

/** The frame of the walk after so many pixels. */
export function strideAt(pixels: number): number {
  return Math.floor(pixels / STRIDE_PIXELS) % 4;
}

/** Open eyes, but for a blink now and then, and never both figures at once. */
export function restingMood(ticks: number, side: Side): Mood {
  return isBlinking(ticks, Number(side === 'bear')) ? 'shut' : 'open';
}

/** The height, in pixels, of someone jumping for joy. */
export function hopAt(ticks: number): number {
  return Math.round(5 * Math.abs(Math.sin(ticks / 8)));
}

/** How much larger than usual a flame's pool of light is, in cells. Each flame has its own beat. */
export function flickerAt(ticks: number, flame: number): number {
  const beat = Math.floor(ticks / 6);
  return 0.05 * Math.sin(beat * 0.9 + flame * 2) + 0.04 * Math.sin(beat * 0.37 + flame);
}
