import { expect, test } from 'vitest';
import { stripsOf } from './strips.ts';

test.each([
  [1170, 878, 320_000],
  [4096, 2048, 40_000],
  [7, 13, 20],
])('strips of %i × %i have each row once, and are within a row of %i pixels', (width, height, most) => {
  let next = 0;
  for (const strip of stripsOf({ width, height }, most)) {
    expect(strip.y).toBe(next);
    expect((strip.height - 1) * width).toBeLessThan(most);
    next += strip.height;
  }
  expect(next).toBe(height);
});

test.each([2048, Infinity])('what fits in %d pixels is left whole', (most) => {
  expect(stripsOf({ width: 64, height: 32 }, most)).toEqual([{ y: 0, height: 32 }]);
});

test('a row that is too long is a strip of its own', () => {
  expect(stripsOf({ width: 100, height: 2 }, 10)).toEqual([
    { y: 0, height: 1 },
    { y: 1, height: 1 },
  ]);
});
