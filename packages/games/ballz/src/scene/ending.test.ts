import { expect, test } from 'vitest';
import { stackOf } from './ending.ts';

test('a score is stacked digit by digit, with a gap between', () => {
  expect(stackOf(407)).toEqual(['# # ### ###', '# # # #   #', '### # #   #', '  # # #   #', '  # ###   #']);
});

test('no two digits are stacked alike', () => {
  expect(new Set(Array.from({ length: 10 }, (_, digit) => stackOf(digit).join())).size).toBe(10);
});
