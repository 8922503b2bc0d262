import { distance } from '@pocket-arcade/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { SCENE, frame, spanOf } from './cameras.ts';

const KITTY = { x: 500, y: 500 };
const near = (most) =>
  fc.record({ x: fc.integer({ min: -most, max: most }), y: fc.integer({ min: -most, max: most }) });
const anywhere = fc.oneof(near(20), near(220), near(16_000));
const plus = (one, other) => ({ x: one.x + other.x, y: one.y + other.y });
const RUNS = { seed: 1, numRuns: 3000 };

test('neither the cameras nor the divider jump when the two take a step', async () => {
  await fc.assert(
    fc.property(anywhere, near(2), near(2), (apart, kittyStep, bearStep) => {
      const before = frame(SCENE, KITTY, plus(KITTY, apart));
      const after = frame(SCENE, plus(KITTY, kittyStep), plus(plus(KITTY, apart), bearStep));
      for (const side of ['kitty', 'bear'])
        expect(distance(before.cameras[side], after.cameras[side])).toBeLessThan(6);
      expect(Math.abs(after.parted - before.parted)).toBeLessThan(0.2);
      const swing = before.parted > 0 ? distance(before.towardsBear, after.towardsBear) : 0;
      expect(swing).toBeLessThan(0.07);
    }),
    RUNS,
  );
});

test('the two views are one picture whenever there is no divider', () => {
  const framings = Array.from({ length: 401 }, (_, step) =>
    frame(SCENE, KITTY, plus(KITTY, { x: step - 200, y: 31 })),
  );
  const merged = framings.filter(({ parted }) => parted === 0);
  expect(merged.length).toBeGreaterThan(200);
  expect(merged.length).toBeLessThan(300);
  for (const { cameras } of merged) expect(cameras.bear).toEqual(cameras.kitty);
});

test('each player is well inside the scene, and on their own side of the divider', async () => {
  await fc.assert(
    fc.property(anywhere, (apart) => {
      const places = { kitty: KITTY, bear: plus(KITTY, apart) };
      const { cameras, towardsBear, parted } = frame(SCENE, places.kitty, places.bear);
      for (const side of ['kitty', 'bear']) {
        const [x, y] = [places[side].x - cameras[side].x, places[side].y - cameras[side].y];
        const [from, to] = spanOf(SCENE, towardsBear, y, 0);
        expect(Math.min(x, y, SCENE.width - x, SCENE.height - y)).toBeGreaterThanOrEqual(56);
        expect(parted === 0 || (x >= from && x < to) === (side === 'bear')).toBe(true);
      }
    }),
    RUNS,
  );
});
