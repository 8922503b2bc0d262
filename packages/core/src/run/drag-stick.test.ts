import { expect, test } from 'vitest';
import { dragStick } from './drag-stick.ts';
import { pointerAt } from './input.ts';

test('a stick appears under the finger, leans with it, trails it and goes when it is lifted', () => {
  const placed = dragStick(null, pointerAt(50, 50, { down: true, pressed: true }), 10);
  expect(placed).toEqual({ base: { x: 50, y: 50 }, lean: { x: 0, y: 0 } });
  const leaning = dragStick(placed, pointerAt(55, 50, { down: true }), 10);
  expect(leaning).toEqual({ base: { x: 50, y: 50 }, lean: { x: 0.5, y: 0 } });
  const trailing = dragStick(leaning, pointerAt(50, 90, { down: true }), 10);
  expect(trailing).toEqual({ base: { x: 50, y: 80 }, lean: { x: 0, y: 1 } });
  expect(dragStick(trailing, pointerAt(50, 90, { released: true }), 10)).toBeNull();
});
