import { expect, test } from 'vitest';
import { TEXT } from '../text.ts';
import { rallyNote } from './coaching.ts';

const t = (key, values) => TEXT[key].replace(/\{(\w+)\}/, (_, name) => values[name]);

test.each([
  [2, 1, false, null],
  [3, 1, false, 'Rally 3'],
  [8, 2, false, 'Rally 8 · 2 points'],
  [8, 1, true, null],
])('a rally of %i hits worth %i, with classic %s, is noted as %s', (rally, stake, classic, note) => {
  expect(rallyNote({ rally, stake }, { classic }, t)).toBe(note);
});
