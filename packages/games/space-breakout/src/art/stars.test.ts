import { expect, test } from 'vitest';
import { paintStars } from './stars.ts';

/** The top of the first star of each layer, from far to near. */
function tops(altitude, speed) {
  const found = [];
  paintStars({ fill: (_, path) => found.push(Number(/^M\S+ ([^q]+)/.exec(path)[1])) }, altitude, speed);
  return found;
}

test('the nearest stars scroll as fast as the climb, and the others more slowly', () => {
  const before = tops(0, 1);
  expect(tops(10, 1).map((top, layer) => top - before[layer])).toEqual(
    [1.2, 4, 10].map((units) => expect.closeTo(units)),
  );
});

test('stars stretch as the climb gathers speed, up to a limit', () => {
  expect(tops(0, 5)[2]).toBeLessThan(tops(0, 1)[2]);
  expect(tops(0, 50)).toEqual(tops(0, 20));
});
