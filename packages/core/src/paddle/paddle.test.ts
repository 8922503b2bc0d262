import { expect, test } from 'vitest';
import { IDLE_SEAT, hoverPaddleMove, paddleMove, pointerAt, strikeOffset } from '../index.ts';

const RAIL = { axis: 'x', lowest: 50, highest: 450, speed: 8, pointerSpeed: 30 };
const seat = (x, pointer = null) => ({ ...IDLE_SEAT, move: { x, y: 0 }, pointer });

test('keys move a paddle at full speed, a stick by its tilt, and neither past the end of the rail', () => {
  expect([-1, 0.5, 0].map((x) => paddleMove(RAIL, 200, seat(x)))).toEqual([-8, 4, 0]);
  expect([paddleMove(RAIL, 53, seat(-1)), paddleMove(RAIL, 450, seat(1))]).toEqual([-3, 0]);
});

test('a paddle chases a drag at its pointer speed without overshooting, and ignores a hover', () => {
  const dragTo = (x) => paddleMove(RAIL, 200, seat(0, pointerAt(x, 0, { down: true })));
  expect([400, 205, -900].map(dragTo)).toEqual([30, 5, -30]);
  expect(paddleMove(RAIL, 200, seat(0, pointerAt(400, 0)))).toBe(0);
});

test('a mouse left lying does not pull a hovering paddle back from where the keys put it', () => {
  const hover = { parkedPointer: null };
  const move = (x, pointer) => hoverPaddleMove(RAIL, 200, seat(x, pointer), hover);
  const lying = pointerAt(400, 0);
  expect([move(0, lying), move(-1, lying), move(0, lying)]).toEqual([30, -8, 0]);
  expect([move(0, pointerAt(401, 0)), move(0, lying)]).toEqual([30, 30]);
  expect([move(-1, lying), move(0, { ...lying, down: true })]).toEqual([-8, 30]);
});

test('a strike is measured from -1 at one end to 1 at the other', () => {
  expect([100, 175, 200, 225, 300].map((x) => strikeOffset(x, 200, 50))).toEqual([-1, -0.5, 0, 0.5, 1]);
});
