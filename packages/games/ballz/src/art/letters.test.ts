import { setLine } from '@pocket-arcade/stage';
import { expect, test } from 'vitest';
import { TEXT } from '../text.ts';
import { ALPHABET } from './letters.ts';

test('every digit and every sign can be drawn', () => {
  const {
    instructions: _instructions,
    standing: _standing,
    goal: _goal,
    ringHint: _ringHint,
    ...signs
  } = TEXT;
  const texts = Object.values(signs).map((text) => text.replaceAll(/\{.*?\}/g, '1234567890'));
  expect(texts.filter((text) => !setLine(ALPHABET, text))).toEqual([]);
});

test('a text with a character that has no glyph is left to the font', () => {
  expect([setLine(ALPHABET, 'Zurück'), setLine(ALPHABET, 'Играть')]).toEqual([null, null]);
});
