import { SHELL_TEXT } from '@pocket-arcade/stage';
import { expect, test } from 'vitest';
import { TEXT } from '../text.ts';
import { CAPITALS, widthOf } from './glyphs.ts';
import { setWord } from './lettering.ts';

test('every result without a given name can be drawn, and other words are left to the font', () => {
  const names = [TEXT.computer, TEXT.leftPlayer, TEXT.rightPlayer, TEXT.leftUpright, TEXT.rightUpright];
  const results = [TEXT.youWin, ...names.map((name) => TEXT.wins.replace('{name}', name))];
  const words = [...results, 'Zoë'].flatMap((result) => result.split(' '));
  expect(words.filter((word) => !setWord(word))).toEqual(['Zoë']);
});

test('the capitals hold every word of the court and of the buttons', () => {
  const { play, playAgain, addName, giveUp, place } = SHELL_TEXT;
  const shown = Object.values({
    ...TEXT,
    instructions: '',
    standing: '',
    play,
    playAgain,
    addName,
    giveUp,
    place,
  });
  expect(shown.filter((text) => !setWord(text.replaceAll(/\{\w+\}/g, '1')))).toEqual([]);
});

test('a glyph is as wide as it reaches, however deep its curves go', () => {
  expect(['I', 'O', 'M'].map((letter) => widthOf(CAPITALS[letter]))).toEqual([0, 4, 6]);
});
