import { expect, test } from 'vitest';
import { createNoise } from './noise.ts';

const walk = (noise) => Array.from({ length: 2000 }, (_, step) => noise(step / 100, 3.7));

test('noise is the same for one seed and different for another', () => {
  expect(walk(createNoise(5))).toEqual(walk(createNoise(5)));
  expect(walk(createNoise(5))).not.toEqual(walk(createNoise(6)));
});

test('noise ranges widely between -1 and 1, and never jumps', () => {
  const heights = walk(createNoise(5));
  expect(Math.max(...heights.map(Math.abs))).toBeLessThanOrEqual(1);
  expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(1);
  expect(Math.max(...heights.slice(1).map((height, step) => Math.abs(height - heights[step])))).toBeLessThan(
    0.08,
  );
});
