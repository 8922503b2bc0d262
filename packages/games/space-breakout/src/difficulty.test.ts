import { createRandom } from '@pocket-arcade/core';
import { landingX, rules } from '@pocket-arcade/core/space-breakout';
import { play } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';

/** A person on the keys: sees late, and misjudges each fall, the more so the higher the ball still is. */
function person(seed, { delayTicks, error }) {
  const random = createRandom(seed);
  const seen = [];
  let bias = 0;
  return ({ ball: actual, paddle }) => {
    seen.push({ ...actual });
    const ball = seen.at(-delayTicks) ?? seen[0];
    if (ball.vy <= 0) bias = random.between(-1, 1) + random.between(-1, 1);
    const off = (ball.vy > 0 ? landingX(ball) + bias * (16 + error * (450 - ball.y)) : ball.x) - paddle.x;
    return { seat: { move: { x: Math.abs(off) > 12 ? Math.sign(off) : 0, y: 0 } } };
  };
}

function season(skill) {
  const runs = Array.from({ length: 60 }, (_, seed) =>
    play(rules, person(seed, skill), { seed, ticks: 60_000 }),
  );
  return {
    seconds: runs.map(({ ticks }) => ticks / 60).toSorted((a, b) => a - b),
    reaching: (zone) =>
      runs.filter(({ events }) => events.some(({ event }) => event.zone === zone)).length / 60,
  };
}

test('a first run is neither over in seconds nor endless, and often sees the aurora', () => {
  const { seconds, reaching } = season({ delayTicks: 22, error: 0.16 });
  expect(seconds[6]).toBeGreaterThan(10);
  expect(seconds[30]).toBeGreaterThan(25);
  expect(seconds[59]).toBeLessThan(150);
  expect(reaching('aurora')).toBeGreaterThan(0.4);
  expect(reaching('deepSpace')).toBeLessThan(0.15);
});

test('with practice orbit is usual and deep space is within reach, but every run still ends', () => {
  const { seconds, reaching } = season({ delayTicks: 14, error: 0.1 });
  expect(reaching('orbit')).toBeGreaterThan(0.6);
  expect(reaching('deepSpace')).toBeGreaterThan(0.2);
  expect(seconds[59]).toBeLessThan(300);
});
