import { startRun } from '@pocket-arcade/core';
import { rules } from '@pocket-arcade/core/mercy-quest';
import { expect, test } from 'vitest';
import { HAUNTED_TUNES, TUNES } from './music.ts';
import { trackFor } from './sounds.ts';

test('the tune turns haunted as kills mount', () => {
  const trackAfter = (startKills) => trackFor(startRun(rules, { seed: 1, options: { startKills } }).state);
  expect(trackAfter(8)).toBe(TUNES.meadow);
  expect(trackAfter(9)).toBe(HAUNTED_TUNES.meadow);
});
