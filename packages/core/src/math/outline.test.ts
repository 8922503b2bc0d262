import { expect, test } from 'vitest';
import { cornersOf } from './geometry.ts';
import { outlineOf } from './outline.ts';

test('follows absolute and relative lines alike, wherever the drawing is placed', () => {
  const corners = cornersOf({ x: 110, y: 40, width: 20, height: 10 });
  for (const path of ['M5-5H15V0L5 0Z', 'm5-5h10v5l-10 0z', 'M5-5 15-5 15 0 5 0'])
    expect(outlineOf(path, { x: 100, y: 50, scale: 2 })).toEqual(corners);
});

test('follows curves through their middles', () => {
  expect(outlineOf('M0 0Q50 100 100 0Z')).toContainEqual({ x: 50, y: 50 });
  expect(outlineOf('M0 0c0 100 100 100 100 0z')).toContainEqual({ x: 50, y: 75 });
});

test('names a command that it cannot follow', () => {
  expect(() => outlineOf('M0 0a5 5 0 0 1 9 9')).toThrow('cannot follow "a5 5 0 0 1 9 9"');
});
