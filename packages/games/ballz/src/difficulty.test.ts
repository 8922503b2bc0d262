import { createRandom } from '@pocket-arcade/core';
import { REST_Y, canShoot, centreOf, rules } from '@pocket-arcade/core/ballz';
import { play } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';

/** Goes straight for a ring or a low block, plans no bounce, and is a few degrees off. */
function newcomer(seed) {
  const random = createRandom(seed);
  let goal = null;
  return (state) => {
    if (!canShoot(state)) {
      goal = null;
      return {};
    }
    const [lowest] = state.blocks.toSorted((a, b) => b.row - a.row);
    const { x, y } = centreOf(
      lowest && (lowest.row > 4 || random.chance(0.3)) ? lowest : (state.rings.at(-2) ?? state.rings[0]),
    );
    const degrees = (Math.atan2(REST_Y - y, x - state.launchX) * 180) / Math.PI;
    goal ??= Math.min(Math.max(degrees + random.between(-3, 3), 10), 170);
    const off = state.aimDegrees - goal;
    return { seat: Math.abs(off) > 1 ? { move: { x: Math.sign(off), y: 0 } } : { pressed: ['fire'] } };
  };
}

function runsOf(difficulty) {
  const runs = Array.from({ length: 21 }, (_, seed) =>
    play(rules, newcomer(seed), { seed, ticks: 72_000, options: { difficulty } }),
  );
  const sorted = (measure) => runs.map(measure).toSorted((a, b) => a - b);
  return { turns: sorted(({ state }) => state.turn)[10], seconds: sorted(({ ticks }) => ticks / 60) };
}

test('a newcomer lasts longest on easy and least on hard', () => {
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((level) => runsOf(level).turns);
  expect(easy).toBeGreaterThan(normal);
  expect(normal).toBeGreaterThan(hard);
});

test('a first run is neither over in seconds nor endless', () => {
  const { seconds } = runsOf('normal');
  expect(seconds[0]).toBeGreaterThan(12);
  expect(seconds.at(-1)).toBeLessThan(600);
});
