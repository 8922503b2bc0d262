import { createRandom, distance } from '@pocket-arcade/core';
import { rules } from '@pocket-arcade/core/bubbles';
import { play } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';

/** A person on the arrows, who looks three times a second and misjudges a little. */
function person(seed) {
  const random = createRandom(seed);
  let goal = null;
  return ({ bubbles, hand, ticks }) => {
    if (ticks % 20 === 0) {
      const clear = bubbles.filter(({ touched }) => !touched);
      const [near] = clear.toSorted((a, b) => distance(hand, a) - distance(hand, b));
      goal = near && { x: near.x + random.between(-14, 14), y: near.y + random.between(-14, 14) };
    }
    const key = (axis) =>
      goal && Math.abs(goal[axis] - hand[axis]) > 4 ? Math.sign(goal[axis] - hand[axis]) : 0;
    return { seat: { move: { x: key('x'), y: key('y') } } };
  };
}

const secondsOf = (options) =>
  Array.from(
    { length: 20 },
    (_, seed) => play(rules, person(seed), { seed, ticks: 20_000, options }).ticks / 60,
  );

test.each(['touch', 'steer'])('a first game of %s is neither over in seconds nor endless', (mode) => {
  const seconds = secondsOf({ mode });
  expect(Math.min(...seconds)).toBeGreaterThan(15);
  expect(Math.max(...seconds)).toBeLessThan(60);
});

test('the quickest current can still be caught with the keys', () => {
  expect(Math.max(...secondsOf({ rounds: 9, mode: 'steer' }))).toBeLessThan(240);
});
