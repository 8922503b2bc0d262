import { createRandom, pointerAt } from '@pocket-arcade/core';
import { PUFF, landing, rules } from '@pocket-arcade/core/three-pigs';
import { play } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';

/** A person with a mouse: sees late, misjudges slanting shots most, never aims, and is slow to puff. */
function person(seed, { delayTicks, error, handSpeed, puffs }) {
  const random = createRandom(seed);
  const seen = [];
  let hand = 360;
  let bias = 0;
  return (state) => {
    seen.push({ ...state.ball });
    const ball = seen.at(-delayTicks) ?? state.ball;
    if (ball.vy <= 0) bias = random.between(-1, 1) + random.between(-1, 1);
    const goal = ball.vy > 0 ? landing(ball) + bias * error * (1 + Math.abs(ball.vx) / 5) : ball.x;
    hand += Math.max(-handSpeed, Math.min(handSpeed, (goal - hand) / 4));
    const puff = puffs && state.wolf.breath === PUFF.fullBreath && random.chance(0.01);
    return { seat: { pointer: pointerAt(hand, 500), pressed: puff ? ['puff'] : [] } };
  };
}

const NEWCOMER = { delayTicks: 16, error: 31, handSpeed: 12, puffs: true };
const REGULAR = { delayTicks: 12, error: 24, handSpeed: 18, puffs: true };

function games(skill, options = {}, count = 30) {
  return Array.from({ length: count }, (_, seed) =>
    play(rules, person(seed, skill), { seed, ticks: 60_000, options }),
  );
}

const shareOf = (all, passes) => all.filter(passes).length / all.length;

/** For each house that fell, the seconds from five bricks left to none. */
function lastFiveSeconds({ events }) {
  const breaks = [];
  return events.flatMap(({ tick, event }) => {
    if (event.type === 'break') breaks.push(tick);
    return event.type === 'fall' ? [(tick - breaks.at(-6)) / 60] : [];
  });
}

test('a newcomer gets past the straw, has a fair chance of winning, and plays for minutes', () => {
  const played = games(NEWCOMER);
  const seconds = played.map(({ ticks }) => ticks / 60);
  expect(shareOf(played, ({ result }) => result.housesDown > 0)).toBeGreaterThan(0.85);
  expect(shareOf(played, ({ result }) => result.winner === 'wolf')).toBeGreaterThan(0.2);
  expect(shareOf(played, ({ result }) => result.winner === 'wolf')).toBeLessThan(0.7);
  expect(Math.min(...seconds)).toBeGreaterThan(25);
  expect(Math.max(...seconds)).toBeLessThan(360);
});

test('with practice the wolf mostly wins', () => {
  expect(shareOf(games(REGULAR), ({ result }) => result.winner === 'wolf')).toBeGreaterThan(0.75);
});

test.each([
  ['an ordinary wall', {}],
  ['the largest wall', { rows: 10, columns: 14, houses: ['straw'], lives: 5 }],
])('the last five bricks of %s take seconds, even for someone who never aims or puffs', (_, options) => {
  const seconds = games({ ...REGULAR, puffs: false }, options, 15).flatMap(lastFiveSeconds);
  expect(seconds.length).toBeGreaterThan(10);
  expect(Math.max(...seconds)).toBeLessThan(12);
});
