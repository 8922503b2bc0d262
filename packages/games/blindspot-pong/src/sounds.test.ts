import { expect, test } from 'vitest';
import { soundtrack } from './sounds.ts';

test('a tap, a point and the end of the match each have a sound of their own, won or lost', () => {
  const events = [
    { type: 'hit', rally: 1 },
    ...['point', 'over'].flatMap((type) => [true, false].map((cheer) => ({ type, cheer }))),
  ];
  const sounds = events.map((event) =>
    JSON.stringify(soundtrack.effects[soundtrack.cue(event).effect].notes),
  );
  expect(new Set(sounds).size).toBe(events.length);
});
