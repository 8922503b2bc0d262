import { startRun } from '@pocket-arcade/core';
import { rules } from '@pocket-arcade/core/sleep-rest-study';
import { expect, test } from 'vitest';
import { SAMPLE_THINGS } from './samples/things.ts';
import { soundtrack } from './sounds.ts';

test("every thing, a host's too, is caught with a sound of its own", () => {
  const { table } = startRun(rules, { seed: 1, options: { things: SAMPLE_THINGS } }).state;
  const cues = table.map(({ id, caught }, row) =>
    soundtrack.cue({ type: 'catch', id, row, change: caught, tired: false, x: 0 }),
  );
  expect(new Set(cues.map((cue) => JSON.stringify(cue))).size).toBe(10);
  expect(cues.filter(({ effect }) => !(effect in soundtrack.effects))).toEqual([]);
});

test('exams have their own tune', () => {
  const { term, exams } = soundtrack.tracks;
  expect([4, 5, 7, 12].map((week) => soundtrack.music({ week }).source)).toEqual([term, exams, term, exams]);
});
