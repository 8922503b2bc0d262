import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS, STEPS, readWishes, walk } from './walk.ts';

const lanesOf = (...rows) => ({ cellPixels: 16, blocks: (x, y) => rows[y]?.[x] !== '.' });
const JUNCTION = lanesOf('......', '##.###', '##.###');
const runningRight = (x) => ({ x, y: 0, heading: 'right', moving: true });

describe('walking', () => {
  test('turns exactly at an opening that its stride would skip, and spends the rest going down', () => {
    const walker = runningRight(30);
    walk(walker, ['down'], 3, JUNCTION);
    expect(walker).toEqual({ x: 32, y: 1, heading: 'down', moving: true });
  });

  test('misses no opening at any speed or from any start', async () => {
    await fc.assert(
      fc.property(
        fc.double({ min: 0.3, max: 40, noNaN: true }),
        fc.integer({ min: 0, max: 32 }),
        (speed, x) => {
          const walker = runningRight(x);
          for (let tick = 0; tick < 300; tick++) walk(walker, ['down'], speed, JUNCTION);
          expect([walker.x, walker.y]).toEqual([32, 32]);
        },
      ),
      { seed: 1 },
    );
  });

  test('never leaves the lanes, whatever is wished', async () => {
    const lanes = lanesOf('....', '.#.#', '....');
    const wishes = fc.array(fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 2 }), { minLength: 60 });
    await fc.assert(
      fc.property(wishes, fc.constantFrom(1.1, 3, 7, 23), (ticks, speed) => {
        const walker = runningRight(0);
        for (const wished of ticks) {
          walk(walker, wished, speed, lanes);
          for (const round of [Math.floor, Math.ceil])
            expect(lanes.blocks(round(walker.x / 16), round(walker.y / 16))).toBe(false);
        }
      }),
      { seed: 1 },
    );
  });

  test('turns back at once, and stops at the next cell when nothing is wished', () => {
    const walker = runningRight(22);
    walk(walker, ['left'], 2, JUNCTION);
    expect(walker.x).toBe(20);
    walk(walker, [], 9, JUNCTION);
    expect(walker).toMatchObject({ x: 16, moving: false });
  });

  test('does not set off along a wall that it is pushed against', () => {
    const walker = { ...runningRight(16), moving: false };
    walk(walker, ['down'], 3, JUNCTION);
    expect(walker).toEqual({ x: 16, y: 0, heading: 'down', moving: false });
  });
});

describe('wishes', () => {
  test('keep a tap for a while, ahead of what is held', () => {
    const buffer = { direction: 'up', ticksLeft: 0 };
    const firsts = [['down'], [], [], []].map(
      (pressed) => readWishes(buffer, { pressed, move: STEPS.right }, 3)[0],
    );
    expect(firsts).toEqual(['down', 'down', 'down', 'right']);
  });

  test('put the newer of two held keys first, and the stronger lean of a stick', () => {
    const read = (move) => readWishes({ direction: 'down', ticksLeft: 0 }, { pressed: [], move }, 3);
    expect(read({ x: 1, y: 1 })).toEqual(['down', 'right']);
    expect(read({ x: 0.8, y: 0.5 })).toEqual(['right', 'down']);
    expect(read({ x: 0.2, y: 0 })).toEqual([]);
  });
});
