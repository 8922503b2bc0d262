import { startRun } from '@pocket-arcade/core';
import { BODIES, BODY_IDS, SCENE, centreOf, rules, separation } from '@pocket-arcade/core/outer-experience';
import { expect, test } from 'vitest';
import { drawnRadius } from './enlargement.ts';

const stateAt = (start) => startRun(rules, { seed: 1, options: { start } }).state;

test.each(['io', 'europa', 'ganymede', 'callisto'] as const)(
  '%s is no speck in the view of the moons',
  (id) => {
    const state = stateAt('moons');
    const distance = separation(state.ship.position, centreOf(id, 0));
    expect((drawnRadius(id, state) * SCENE.focalLength) / distance).toBeGreaterThan(10);
  },
);

test('a world that is visited has its true size', () => {
  expect(BODY_IDS.map((id) => drawnRadius(id, stateAt(id)))).toEqual(BODY_IDS.map((id) => BODIES[id].radius));
});
