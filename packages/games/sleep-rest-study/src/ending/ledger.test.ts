import { createRandom, pointerAt } from '@pocket-arcade/core';
import { autopilot, rules } from '@pocket-arcade/core/sleep-rest-study';
import { play } from '@pocket-arcade/tooling/test-kit';
import { expect, test } from 'vitest';
import { SAMPLE_THINGS } from '../samples/things.ts';
import { linesOf } from './ledger.ts';

/** One thing that a tired Arti gets less from, in a subject, and one outside them. */
const WEARYING = [
  { id: 'nap', caught: { joy: 20 }, tired: { joy: 5 }, subject: 'sleep' },
  { id: 'chat', caught: { joy: 20 }, tired: { joy: 5 } },
];
const moveTo = (x) => ({ seat: { pointer: pointerAt(x, 500) } });
const BOTS = {
  careful: () => autopilot,
  greedy:
    () =>
    ({ arti, falling }) =>
      moveTo(falling[0]?.x ?? arti.x),
  still: () => () => ({}),
  wandering:
    (random) =>
    ({ arti }) =>
      moveTo(arti.x + random.integer(-40, 40)),
};

test('whoever plays, each line of the report card counts what it says, and they add up to the score', () => {
  const seen = new Set();
  for (const createBot of Object.values(BOTS))
    for (let seed = 0; seed < 45; seed++) {
      const options = { things: [[], SAMPLE_THINGS, WEARYING][seed % 3], startWeek: 1 + (seed % 11) };
      const { state, result, events } = play(rules, createBot(createRandom(seed)), {
        seed,
        options,
        ticks: 6000,
      });
      const counted = { sleep: 0, rest: 0, study: 0 };
      for (const { event } of events.filter((each) => each.event.type === 'catch')) {
        const { subject } = state.table[event.row];
        const name = subject && event.tired ? 'tiredCatches' : (subject ?? 'extras');
        counted[name] = (counted[name] ?? 0) + 1;
      }
      const lines = linesOf(result, rules.snapshot(state).tiredCatches ?? 0);
      expect(Object.fromEntries(lines.map(({ name, points }) => [name, points]))).toEqual(counted);
      expect(lines.reduce((sum, { points }) => sum + points, 0)).toBe(result.score);
      for (const { name } of lines) seen.add(name);
    }
  expect(seen.size).toBe(5);
});
