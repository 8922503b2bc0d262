import * as v from 'valibot';
import { expect, test } from 'vitest';
import { MOST_REPLAY_TICKS, oneOf, playBack, record, wholeNumber } from '../index.ts';

const rules = {
  id: 'walk',
  version: 3,
  options: v.object({ goal: v.optional(wholeNumber(1, 1000), 50) }),
  commands: v.object({ type: oneOf(['leap']) }),
  init: ({ options, save }) => ({ goal: options.goal, x: save?.x ?? 0, luck: 0 }),
  step(state, { seats, commands, random }) {
    state.x += seats[0].move.x + 10 * commands.length;
    state.luck += random.integer(0, 9);
  },
  snapshot: ({ x }) => x,
  result: ({ x, goal, luck }) => (x >= goal ? { luck } : null),
  save: {
    version: 1,
    write: ({ x }) => ({ x }),
    read: (stored) => (typeof stored?.x === 'number' ? stored : null),
  },
};
const walker = ({ x }) => ({ seat: { move: { x: 1, y: 0 } }, commands: x === 5 ? [{ type: 'leap' }] : [] });
const replay = record(rules, walker, { seed: 7, ticks: 1000 });

test('a recording stops at the ending, and holds only what changed', () => {
  expect(replay).toEqual({
    format: 'pocket-arcade/replay',
    version: 2,
    game: 'walk',
    rulesVersion: 3,
    seed: 7,
    options: { goal: 50 },
    save: null,
    ticks: 40,
    result: { luck: 167 },
    changes: [
      { tick: 0, seats: [{ move: { x: 1 } }] },
      { tick: 5, commands: [{ type: 'leap' }] },
    ],
  });
});

test('a run that began from a save plays back from it', () => {
  const resumed = record(rules, walker, { seed: 7, ticks: 3, save: { x: 20 } });
  expect(playBack(rules, resumed)).toMatchObject({ state: { x: 23 }, result: null });
});

test('an edited replay scores what it really scores', () => {
  expect(playBack(rules, replay).result).not.toBeNull();
  expect(playBack(rules, { ...replay, ticks: 20, result: { luck: 1e6 } }).result).toBeNull();
  expect(playBack(rules, { ...replay, ticks: 5000 })).toEqual(playBack(rules, replay));
});

test.each([
  [null, 'replay must be an object, not null.'],
  [{}, 'replay.format is missing.'],
  [{ ...replay, version: 3 }, 'replay.version must be 1 or 2, not 3.'],
  [{ ...replay, game: 'run' }, 'replay.game must be "walk", not "run".'],
  [{ ...replay, rulesVersion: 2 }, 'replay.rulesVersion must be 3, not 2.'],
  [
    { ...replay, ticks: 1e12 },
    `replay.ticks must be a whole number from 0 to ${MOST_REPLAY_TICKS}, not 1000000000000.`,
  ],
  [{ ...replay, options: { goal: 0 } }, 'replay.options.goal must be a whole number from 1 to 1000, not 0.'],
  [{ ...replay, save: { version: 1, data: 'x' } }, 'replay.save is damaged.'],
  [
    { ...replay, changes: replay.changes.toReversed() },
    'replay.changes.1.tick must be a whole number from 6 to 39, not 0.',
  ],
  [
    { ...replay, changes: [{ tick: 0, seats: [{ move: { x: 9, y: 0 } }] }] },
    'replay.changes.0.seats.0.move.x must be a number from -1 to 1, not 9.',
  ],
  [
    { ...replay, changes: [{ tick: 0, commands: [{ type: 'win' }] }] },
    'replay.changes.0.commands.0.type must be "leap", not "win".',
  ],
])('a bad replay is refused by name: %#', (bad, message) => {
  expect(() => playBack(rules, bad)).toThrow(message);
});

test('a key that is there but undefined changes nothing', () => {
  const changes = [{ tick: 0, seats: [{ move: undefined }] }];
  expect(playBack(rules, { ...replay, changes }).state.x).toBe(0);
});
