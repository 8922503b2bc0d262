import { ZONES } from '@pocket-arcade/core/space-breakout';
import { setLine } from '@pocket-arcade/stage';
import { expect, test } from 'vitest';
import { TEXT } from '../text.ts';
import { grouped } from '../wording.ts';
import { ALPHABET } from './letters.ts';

test('every heading and figure of the game can be set in cut letters', () => {
  const lines = ['name', 'rule', 'drag', 'score', 'ufos', 'best', 'greetings', ...ZONES].map(
    (key) => TEXT[key],
  );
  lines.push(grouped(1_234_567_890), '+150', '-200', 'The quick brown fox jumps over the lazy dog');
  expect(lines.map((line) => setLine(ALPHABET, line)?.letters.length)).toEqual(
    lines.map(({ length }) => length),
  );
});

test('figures are all of one width, so that a score does not jiggle', () => {
  expect(
    new Set(Array.from({ length: 10 }, (_, figure) => setLine(ALPHABET, String(figure)).width)).size,
  ).toBe(1);
});

test('a line with a letter that has not been cut is left to a font', () => {
  expect(setLine(ALPHABET, 'Höhe')).toBeNull();
});
