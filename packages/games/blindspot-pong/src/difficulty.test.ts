import { createRandom, fold } from '@pocket-arcade/core';
import { COURT, isHidden, rules } from '@pocket-arcade/core/blindspot-pong';
import { play } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';

/** A person on the keys: sees late, cannot see into the band, and misjudges each shot. */
function person(seed, { delayTicks, error }) {
  const random = createRandom(seed);
  const seen = [];
  let goal = COURT.height / 2;
  let bias = 0;
  return (state) => {
    seen.push(isHidden(state) ? null : { ...state.ball });
    const ball = seen.at(-delayTicks);
    if (ball?.vx >= 0) [goal, bias] = [COURT.height / 2, random.between(-1, 1) + random.between(-1, 1)];
    if (ball?.vx < 0)
      goal = fold(ball.y - ((ball.x - 44) * ball.vy) / ball.vx, 20, 460) + bias * (14 + error * ball.x);
    const off = goal - state.left.y;
    return { seat: { move: { x: 0, y: Math.abs(off) > 14 ? Math.sign(off) : 0 } } };
  };
}

function tournament(skill, opponent) {
  const matches = Array.from({ length: 60 }, (_, seed) =>
    play(rules, person(seed, skill), { seed, ticks: 60_000, options: { opponent } }),
  );
  const seconds = matches.map(({ ticks }) => ticks / 60);
  return {
    wins: matches.filter(({ result }) => result.winner === 'left').length / matches.length,
    shortest: Math.min(...seconds),
    longest: Math.max(...seconds),
  };
}

const NEWCOMER = { delayTicks: 20, error: 0.2 };
const REGULAR = { delayTicks: 14, error: 0.1 };

test('a newcomer mostly beats the easy computer, has a chance against the normal one, and little against the hard', () => {
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((level) => tournament(NEWCOMER, level));
  expect(easy.wins).toBeGreaterThan(0.75);
  expect(normal.wins).toBeGreaterThan(0.25);
  expect(normal.wins).toBeLessThan(0.65);
  expect(hard.wins).toBeLessThan(0.15);
});

test('a first match is neither over in seconds nor endless', () => {
  const { shortest, longest } = tournament(NEWCOMER, 'normal');
  expect(shortest).toBeGreaterThan(15);
  expect(longest).toBeLessThan(240);
});

test('with practice the hard computer can be beaten', () => {
  expect(tournament(REGULAR, 'hard').wins).toBeGreaterThan(0.25);
});
