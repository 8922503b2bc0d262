import { createRandom } from '@pocket-arcade/core';
import { SPEED, autopilot, nextLeap, rules } from '@pocket-arcade/core/butterfly-run';
import { play } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';

const SEEDS = Array.from({ length: 500 }, (_, seed) => seed);

/** Jumps early or late, by about `sloppyTicks`, and holds the button for an uneven time. */
function person(seed, sloppyTicks) {
  const random = createRandom(seed);
  let plan = { from: -1, error: 0 };
  let holdTicks = 0;
  return (state) => {
    const leap = state.hearts > 0 && nextLeap(state);
    if (!leap && holdTicks <= 0) return autopilot(state);
    if (leap && leap.from !== plan.from) {
      const luck = random.between(-1, 1) + random.between(-1, 1) + random.between(-1, 1);
      plan = { from: leap.from, error: luck * sloppyTicks * SPEED };
    }
    const isDue = leap && state.girl.y === 0 && state.girl.x >= plan.from + plan.error;
    holdTicks = isDue ? (leap.hop ? random.integer(3, 9) : random.integer(10, 24)) : holdTicks - 1;
    return { seat: { pressed: isDue ? ['jump'] : [], held: holdTicks > 0 ? ['jump'] : [] } };
  };
}

function hurtsByLevel({ events }) {
  const hurts = { city: 0, forest: 0 };
  let scene = 'city';
  for (const { event } of events) {
    if (event.type === 'enter') scene = event.scene;
    if (event.type === 'hurt') hurts[scene] += 1;
  }
  return hurts;
}

test('on each of 500 seeds both levels can be cleared unhurt', () => {
  const spoilt = SEEDS.filter((seed) => {
    const { result } = play(rules, autopilot, { seed, ticks: 20_000, options: { startAt: 'city' } });
    return !result?.won || result.hurts > 0;
  });
  expect(spoilt).toEqual([]);
});

test('over 500 seeds a fallible runner is hurt more in the forest, and mostly gets home', async ({
  annotate,
}) => {
  const total = { city: 0, forest: 0, wins: 0 };
  for (const seed of SEEDS) {
    const run = play(rules, person(seed, 6), { seed, ticks: 40_000, options: { startAt: 'city' } });
    const { city, forest } = hurtsByLevel(run);
    total.city += city;
    total.forest += forest;
    total.wins += Number(run.result.won);
  }
  await annotate(JSON.stringify(total));
  expect(total.city).toBeGreaterThan(SEEDS.length / 2);
  // The forest has half as many obstacles again, so this is more for each obstacle too.
  expect(total.forest).toBeGreaterThan(2 * total.city);
  expect(total.wins).toBeGreaterThan(0.6 * SEEDS.length);
  expect(total.wins).toBeLessThan(SEEDS.length);
});
