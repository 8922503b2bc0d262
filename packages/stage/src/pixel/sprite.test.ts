import { expect, test } from 'vitest';
import { mixColours, paletteOf } from './palette.ts';
import { blankSprite, ditherAt, fillSprite, inkAt, readSprite, stampSprite } from './sprite.ts';

test('a grid may be indented, and its short rows are clear to the right', () => {
  const sprite = readSprite(`
    .ab
    c`);
  expect(sprite).toEqual({ width: 3, height: 2, inks: ['.', 'a', 'b', 'c', '.', '.'] });
});

test('all around a sprite is clear, and a row does not run on into the next', () => {
  const sprite = readSprite('ab cd');
  expect(
    [inkAt(sprite, 2, 0), inkAt(sprite, -1, 1), inkAt(sprite, 0, -1), inkAt(sprite, 0, 2)].join(''),
  ).toBe('....');
});

test('a stamp lets what is under it show through, and is cut off at the edges', () => {
  const sprite = readSprite('aaa aaa');
  stampSprite(sprite, readSprite('b.b .cc ddd'), 1, 0);
  expect(sprite.inks.join('')).toBe('abaaac');
});

test('a dither turns on as many pixels as its share', () => {
  const sprite = blankSprite(8, 8);
  fillSprite(sprite, [-4, -4, 20, 20], (x, y) => ditherAt(x, y) < 0.25 && 'a');
  expect(sprite.inks.filter((ink) => ink === 'a')).toHaveLength(16);
});

test('a palette colours single inks, ramps and materials, and a later entry wins', () => {
  const wood = { dark: 'n', light: 'm' };
  expect(paletteOf(['21', '#222222 #111111'], [wood, '#000000 #ffffff'], ['1', '#ff0000'])).toEqual({
    1: '#ff0000',
    2: '#222222',
    m: '#ffffff',
    n: '#000000',
  });
});

test('colours mix by channel, opacity included', () => {
  expect(mixColours('#000000', '#ff804000', 0.5)).toBe('#80402080');
});
