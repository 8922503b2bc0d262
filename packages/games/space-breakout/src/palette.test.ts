import { channelsOf } from '@pocket-arcade/stage';
import { expect, test } from 'vitest';
import { cyclingColour } from './palette.ts';

const cycle = Array.from({ length: 2000 }, (_, tick) => channelsOf(cyclingColour(tick)).slice(0, 3));

test.each([
  ['red', 0],
  ['green', 1],
  ['blue', 2],
])('%s swings smoothly between 50 and 255, whatever the others do', (_, channel) => {
  const values = cycle.map((channels) => channels[channel]);
  expect(Math.min(...values)).toBeGreaterThanOrEqual(50);
  expect(Math.max(...values) - Math.min(...values)).toBeGreaterThan(100);
  expect(Math.max(...values.slice(1).map((value, tick) => Math.abs(value - values[tick])))).toBeLessThan(4);
});

test('the cycling colour is never dim', () => {
  expect(cycle.filter((channels) => Math.max(...channels) < 180)).toEqual([]);
});
