import { expect, test } from 'vitest';
import { TEXT } from '../text.ts';
import { setWord } from './lettering.ts';

test('every result without a given name can be drawn, and other words are left to the font', () => {
  const names = [TEXT.computer, TEXT.leftPlayer, TEXT.rightPlayer];
  const results = [TEXT.youWin, ...names.map((name) => TEXT.wins.replace('{name}', name))];
  const words = [...results, 'Zoë'].flatMap((result) => result.split(' '));
  expect(words.filter((word) => !setWord(word))).toEqual(['Zoë']);
});
