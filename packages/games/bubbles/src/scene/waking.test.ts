import { expect, test } from 'vitest';
import { RESIDENTS } from './reef.ts';
import { createWaking } from './waking.ts';

function touch(waking, place) {
  waking.send(place);
  for (let tick = 0; tick < 60; tick++) waking.tick();
  return waking.sleepers.reduce((sum, { light }) => sum + light, 0);
}

test.each([3, 30, 900])('each of %i touches wakes as much of the reef, and the last wakes all', (touches) => {
  const waking = createWaking(RESIDENTS, touches, () => {});
  for (let done = 1; done <= touches; done++)
    expect(touch(waking, { x: (done * 97) % 480, y: 100 })).toBeCloseTo((RESIDENTS.length * done) / touches);
  for (const { light } of waking.sleepers) expect(light).toBeCloseTo(1);
});

test('light goes to the nearest sleeper, and to that one until it is awake', () => {
  const [left, right] = [
    { x: 0, y: 0 },
    { x: 100, y: 0 },
  ];
  const waking = createWaking([left, right], 4, () => {});
  touch(waking, right);
  touch(waking, left);
  expect(waking.sleepers.map(({ light }) => light)).toEqual([0, 1]);
});
