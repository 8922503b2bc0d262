import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SHIPPED } from '../document/templates.ts';
import { largeLossOf, lostBetween } from './loss.ts';
import { KEPT_OF_EACH, MOST_VERSIONS, thinned } from './thinning.ts';

const [SECOND, DAY] = [1000, 86_400_000];

describe('thinning', () => {
  test('stays within its bound as versions come, and keeps the latest and the latest before a loss', async () => {
    const step = fc.record({
      gap: fc.oneof(...[SECOND, 100 * SECOND, DAY / 10, 40 * DAY].map((max) => fc.integer({ min: 1, max }))),
      before: fc.constantFrom('work', 'work', 'work', 'loss'),
    });
    await fc.assert(
      fc.property(fc.array(step, { minLength: 150, maxLength: 200 }), (steps) => {
        let [savedAt, kept] = [0, []];
        const all = steps.map(({ gap, before }) => ({ savedAt: (savedAt += gap), before }));
        for (const moment of all) kept = thinned([...kept, moment]);
        const losses = all.filter(({ before }) => before === 'loss');
        expect(kept.length).toBeLessThanOrEqual(MOST_VERSIONS);
        expect(kept).toEqual(
          expect.arrayContaining([all, losses].flatMap((list) => list.slice(-KEPT_OF_EACH))),
        );
        expect(kept).toEqual(thinned(all));
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test('lets no busy hour push out how the level was on the days before', () => {
    const days = [1, 2, 3].map((day) => ({ savedAt: day * DAY, before: 'work' }));
    const burst = Array.from({ length: 3000 }, (_, index) => ({
      savedAt: 400 * DAY + index * SECOND,
      before: 'loss',
    }));
    expect(thinned([...days, ...burst])).toEqual(expect.arrayContaining(days));
  });
});

describe('a loss', () => {
  const maze = SHIPPED.find((level) => level.rows);
  const world = SHIPPED.find((level) => level.rooms);
  const withRow = (row) => ({ ...maze, rows: maze.rows.with(1, row) });
  const sign = { id: 'long', kind: 'sign', room: [0, 0], at: [1, 1], message: 'Mind the gap. '.repeat(20) };
  const withSign = (message) => ({ ...world, entities: [...world.entities, { ...sign, message }] });
  const cat = { name: 'cat', frames: [Array(16).fill('ab'.repeat(8))] };

  test.each([
    ['a flooded maze', maze, { ...maze, rows: maze.rows.map((row) => '#'.repeat(row.length)) }, true],
    ['a maze cut in half', maze, { ...maze, rows: maze.rows.slice(0, maze.rows.length / 2) }, true],
    ['a deleted room', world, { ...world, rooms: world.rooms.slice(1) }, true],
    ['a long message typed over', withSign(sign.message), withSign('x'), true],
    ['a deleted drawing', { ...world, art: [cat] }, world, true],
    ['a stroke', maze, withRow('#'.repeat(maze.rows[1].length)), false],
    [
      'a letter typed at the start of a long message',
      withSign(sign.message),
      withSign(`!${sign.message}`),
      false,
    ],
    ['a room added in front', world, { ...world, rooms: [{ ...world.rooms[3] }, ...world.rooms] }, false],
    ['a copy that shares nothing', world, structuredClone(world), false],
  ])('is measured for %s', (_, before, after, isLarge) => {
    expect(lostBetween(before, after) >= largeLossOf(before)).toBe(isLarge);
  });
});
