import { expect, test } from 'vitest';
import { cyclingChannels } from './palette.ts';

const cycle = Array.from({ length: 2000 }, (_, tick) => cyclingChannels(tick));

test.each([
  ['red', 0],
  ['green', 1],
  ['blue', 2],
])('%s swings smoothly between 50 and 255, whatever the others do', (_, channel) => {
  const values = cycle.map((channels) => channels[channel]);
  expect([Math.min(...values), Math.max(...values)]).toEqual([50, 255]);
  expect(Math.max(...values.slice(1).map((value, tick) => Math.abs(value - values[tick])))).toBeLessThan(4);
});

test('the cycling colour is never dim or grey', () => {
  expect(cycle.filter((channels) => Math.max(...channels) < 255 || Math.min(...channels) > 140)).toEqual([]);
});
