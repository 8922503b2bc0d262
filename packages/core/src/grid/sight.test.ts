import { expect, test } from 'vitest';
import { canSee, castRay, cellsInSight } from './sight.ts';

const wallsOf =
  (...rows) =>
  (x, y) =>
    rows[y]?.[x] !== '.';

test('a ray stops at the face of the first wall, or at its range', () => {
  const walls = wallsOf('#...#');
  const from = { x: 1.5, y: 0.5 };
  expect(castRay(from, { x: 1, y: 0 }, 9, walls)).toBe(2.5);
  expect(castRay(from, { x: -1, y: 0 }, 9, walls)).toBe(0.5);
  expect(castRay(from, { x: 1, y: 0 }, 2, walls)).toBe(2);
});

test('sight does not slip between two walls that touch at a corner', () => {
  const ends = [
    { x: 0.5, y: 0.5 },
    { x: 1.5, y: 1.5 },
  ];
  expect(canSee(ends[0], ends[1], 9, wallsOf('.#', '#.'))).toBe(false);
  expect(canSee(ends[1], ends[0], 9, wallsOf('.#', '#.'))).toBe(false);
  expect(canSee(ends[0], ends[1], 9, wallsOf('..', '..'))).toBe(true);
});

test('in the open the cells in sight make a disc, not a square', () => {
  const seen = cellsInSight([0, 0], 3, () => false);
  expect(seen).toHaveLength(29);
  expect(seen).toContainEqual([3, 0]);
  expect(seen).not.toContainEqual([3, 3]);
});

test('the lane behind a wall is out of sight', () => {
  const seen = cellsInSight([0, 0], 9, wallsOf('....', '###.', '....'));
  expect(seen.map(String)).toEqual(['0,0', '1,0', '2,0', '3,0']);
});
