import { expect, test } from 'vitest';
import { TIERS, tierOf } from './palette.ts';

function luminance(colour) {
  const digits = colour.length === 4 ? colour.replaceAll(/\w/g, '$&$&') : colour;
  const [red, green, blue] = digits
    .match(/\w\w/g)
    .map((pair) => ((parseInt(pair, 16) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test('a block changes colour just above 5, 10, 15, 20, 30, 50 and 100', () => {
  const faces = (strengths) => strengths.map((strength) => tierOf(strength).face).join(' ');
  const colours = '#efb92b #c0c038 #82b54a #c6654c #dd3a4d #df1375 #1f76ba #17998c';
  expect(faces([1, 6, 11, 16, 21, 31, 51, 101])).toBe(colours);
  expect(faces([5, 10, 15, 20, 30, 50, 100, 9999])).toBe(colours);
});

test('every numeral has a contrast of 4.5 with its block', () => {
  for (const { face, numeral } of TIERS) {
    const [darker, lighter] = [face, numeral].map(luminance).toSorted((a, b) => a - b);
    expect((lighter + 0.05) / (darker + 0.05)).toBeGreaterThanOrEqual(4.5);
  }
});
