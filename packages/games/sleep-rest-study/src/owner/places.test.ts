import { expect, test } from 'vitest';
import { workOnPeg } from './places.ts';

const wall = (week, count) => [0, 1, 2].map((peg) => workOnPeg(peg, week, count));

test('each week one new work goes up, and none hangs twice', () => {
  expect([0, 1, 2, 3].map((week) => wall(week, 12).join())).toEqual(['0,1,2', '3,1,2', '3,4,2', '3,4,5']);
  for (const count of [3, 4, 5, 60])
    for (let week = 0; week < 12; week++) expect(new Set(wall(week, count)).size).toBe(3);
});
