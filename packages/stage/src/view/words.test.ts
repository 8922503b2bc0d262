import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitWords, initialsOf } from './words.ts';

/** Every character is half as wide as the font is tall. */
function ruler() {
  return {
    font: '',
    measureText(text) {
      return { width: (Array.from(text).length * Number.parseFloat(this.font.split(' ')[1])) / 2 };
    },
  };
}

const fit = (text, width, height) =>
  fitWords(ruler(), text, { width, height }, { font: 'serif', size: 20, least: 10 });

test.each([
  ['Two words', 100, 24, ['Two words']],
  ['Two words', 60, 48, ['Two', 'words']],
  ['小さなゲームの作品集', 50, 48, ['小さなゲー', 'ムの作品集']],
  ['Unbreakablylongword and more', 50, 12, ['Unbreakab…']],
])('sets "%s" in %i × %i', (text, width, height, lines) => {
  expect(fit(text, width, height).lines).toEqual(lines);
});

test('shrinks a long word before it splits it', () => {
  const { lines, size } = fit('Internationalisation', 130, 100);
  expect([lines, size < 20]).toEqual([['Internationalisation'], true]);
});

test('any words fit their box', async () => {
  const words = fc.string({ unit: 'grapheme', maxLength: 200 });
  await fc.assert(
    fc.property(
      words,
      fc.integer({ min: 60, max: 300 }),
      fc.integer({ min: 12, max: 90 }),
      (text, width, height) => {
        const { lines, size } = fit(text, width, height);
        expect(lines.length * size).toBeLessThanOrEqual(Math.max(height, size));
        for (const line of lines) expect((Array.from(line).length * size) / 2).toBeLessThanOrEqual(width);
      },
    ),
    { seed: 1 },
  );
});

test.each([
  ['Your Middle Name', 'YN'],
  ['“été”', 'É'],
  ['お名前', 'お'],
  ['★', '★'],
])('the initials of %s are %s', (name, initials) => {
  expect(initialsOf(name).replace('\u200C', '')).toBe(initials);
});
