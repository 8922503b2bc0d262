import { expect, test } from 'vitest';
import { createResolution, type Resolution } from './resolution.ts';

function shareAfter(resolution: Resolution, frames: number, milliseconds: number) {
  for (let frame = 0; frame < frames; frame++) resolution.time(milliseconds);
  return resolution.share();
}

test('neither one long stall nor a screen held to 30 Hz lowers the resolution', () => {
  const resolution = createResolution();
  resolution.time(5000);
  expect(shareAfter(resolution, 39, 1000 / 60)).toBe(1);
  expect(shareAfter(resolution, 400, 1000 / 30)).toBe(1);
});

test('the resolution has a floor, and comes all the way back from it', () => {
  const resolution = createResolution();
  expect(shareAfter(resolution, 1000, 200)).toBe(0.3);
  expect(shareAfter(resolution, 3000, 1000 / 60)).toBe(1);
});

test('a machine that is only just too slow for the full resolution tries it less and less often', () => {
  const resolution = createResolution();
  const rises: number[] = [];
  for (let frame = 0; frame < 6000; frame++) {
    const before = resolution.share();
    resolution.time(before === 1 ? 45 : 1000 / 60);
    if (resolution.share() > before) rises.push(frame);
  }
  expect(rises.length).toBeGreaterThan(2);
  expect(rises.length).toBeLessThan(8);
});
