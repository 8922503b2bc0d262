import { expect, test } from 'vitest';
import { TIERS, relativeStrength, tierOf } from './palette.ts';

function luminance(colour) {
  const digits = colour.length === 4 ? colour.replaceAll(/\w/g, '$&$&') : colour;
  const [red, green, blue] = digits
    .match(/\w\w/g)
    .map((pair) => ((parseInt(pair, 16) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test('blocks run from blue to magenta by their strength against the number of balls', () => {
  const faces = (balls, strengths) =>
    strengths.map((strength) => tierOf(relativeStrength(strength, balls)).face).join(' ');
  const colours = '#3d9bea #82c54a #fac62e #ff9330 #f8554f #df1375';
  expect(faces(10, [1, 5, 10, 14, 17, 21])).toBe(colours);
  expect(faces(1005, [184, 387, 1107, 1396, 1575, 1918])).toBe(colours);
});

test('every numeral has a contrast of 4.5 with its block', () => {
  for (const { face, numeral } of TIERS) {
    const [darker, lighter] = [face, numeral].map(luminance).toSorted((a, b) => a - b);
    expect((lighter + 0.05) / (darker + 0.05)).toBeGreaterThanOrEqual(4.5);
  }
});
