import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  MOST_REPLAY_TICKS,
  createRecorder,
  optionsOf,
  playBack,
  pointerAt,
  record,
  startRun,
  stepRun,
  toInput,
  verify,
  viaJson,
} from '../index.ts';

let steps = 0;
const rules = {
  id: 'walk',
  version: 1,
  options: optionsOf({
    goal: { type: 'whole', lowest: 1, highest: 1000, initial: 50 },
    headStart: { type: 'whole', lowest: 0, highest: 49, initial: 0, skips: true },
    hat: { type: 'text', initial: '', presentation: true },
  }),
  reads: { buttons: ['left', 'right'], move: ['x'], pointer: ['x', 'down'] },
  scoring: { of: ({ ticks }) => ticks, lowerIsBetter: true, effort: ({ goal }) => goal / 100 },
  init: ({ options, save }) => ({
    goal: options.goal,
    x: save?.x ?? options.headStart,
    ticks: save?.ticks ?? 0,
    luck: 0,
  }),
  step(state, { seats: [{ move, pointer }], random }) {
    steps += 1;
    state.ticks += 1;
    state.luck += random.integer(0, 9);
    state.x += move.x + (pointer?.down ? pointer.x / 100 : 0);
  },
  snapshot: ({ x }) => x,
  result: ({ x, goal, ticks, luck }) => (x >= goal ? { ticks, luck } : null),
  save: { version: 1, write: ({ x, ticks }) => (x > 0 ? { x, ticks } : null), read: (stored) => stored },
};
const walker = () => ({ seat: { move: { x: 1, y: 1 }, held: ['right'], pointer: pointerAt(3, 4) } });
const walk = (settings) => record(rules, walker, { seed: 7, ticks: 2000, ...settings });
const replay = walk();

test('gives the score that a replay earns, and its board', () => {
  expect(verify(rules, replay)).toEqual({ board: 'all', score: 50, lowerIsBetter: true, ticks: 50 });
  expect(verify(rules, walk({ options: { goal: 9, hat: 'red' } }))).toMatchObject({
    board: 'goal-9',
    score: 9,
  });
  expect(verify(rules, { ...replay, ticks: 999 }).ticks).toBe(50);
});

test('takes a replay whose keys a database has put in another order', () => {
  const { luck, ticks } = replay.result;
  expect(verify(rules, { ...replay, result: { luck, ticks } }).score).toBe(50);
});

test('a replay holds neither presentation nor input that the rules do not read', () => {
  const { options, changes } = walk({ options: { hat: 'red' } });
  expect({ options, changes }).toEqual({
    options: { goal: 50, headStart: 0 },
    changes: [{ tick: 0, seats: [{ move: { x: 1 } }] }],
  });
});

test.each([
  ['unfinished', walk({ ticks: 10 }), 'The run is unfinished: the replay stops before an ending.'],
  [
    'with a false result',
    { ...replay, result: { ticks: 1, luck: 0 } },
    'The replay does not play to the result that it holds.',
  ],
  [
    'reloaded with no save',
    { ...replay, changes: [{ tick: 0, reload: true }] },
    'The replay reloads at tick 0, where the run has no save.',
  ],
])('refuses a run that is %s', (_, forged, sentence) => {
  expect(() => verify(rules, forged)).toThrow(sentence);
});

const withSeat = (seat) => ({ ...replay, changes: [{ tick: 0, seats: [seat] }] });

test.each([
  [
    'a save',
    walk({ save: { x: 49, ticks: 0 } }),
    'The run begins from a save that the replay does not earn.',
  ],
  [
    'a head start',
    walk({ options: { headStart: 9 } }),
    'The run is not ranked, because headStart skips ahead.',
  ],
  [
    'another speed',
    { ...replay, speed: 0.5 },
    'The run is not ranked, because it was played at a speed of 0.5.',
  ],
  ['a cut', { ...replay, cut: true }, 'The run was longer than two hours, and its replay stops there.'],
  [
    'too many ticks',
    { ...replay, ticks: 100_001 },
    'replay.ticks must be a whole number from 0 to 100000, not 100001.',
  ],
  [
    'dear options',
    { ...replay, ticks: 43_201, options: { goal: 1000 } },
    'it costs 43201 ticks, and these options allow 43200.',
  ],
  [
    'endless reloads',
    { ...replay, ticks: 9000, changes: Array.from({ length: 9000 }, (_, tick) => ({ tick, reload: true })) },
    'The run is too long to check',
  ],
  ['an unknown button', withSeat({ held: ['win'] }), 'held.0 must be "left" or "right", not "win".'],
  [
    'a long list of buttons',
    withSeat({ pressed: Array(1e6).fill('left') }),
    'pressed must be a list whose length is at most 32',
  ],
  [
    'a third seat',
    { ...replay, changes: [{ tick: 0, seats: [{}, {}, {}] }] },
    'seats must be a list whose length is at most 2',
  ],
  [
    'a flood of commands',
    { ...replay, changes: [{ tick: 0, commands: Array(257).fill({}) }] },
    'at most 256',
  ],
  [
    'a flood of changes',
    { ...replay, changes: Array(100_001).fill({}) },
    'changes must be a list whose length is at most 100000',
  ],
])('refuses %s before it plays a tick', (_, forged, sentence) => {
  steps = 0;
  expect(() => verify(rules, forged, { mostTicks: 100_000 })).toThrow(sentence);
  expect(steps).toBe(0);
});

test('says so of a game with no score, and of a run that earned none', () => {
  expect(() => verify({ ...rules, scoring: undefined }, replay)).toThrow('walk has no score to verify.');
  expect(() => verify({ ...rules, scoring: { of: () => null } }, replay)).toThrow('it earned no score.');
});

describe('a recorder', () => {
  const seat = fc.record({
    move: fc.record({ x: fc.constantFrom(0.5, 1), y: fc.constantFrom(-1, 0) }),
    pointer: fc.option(fc.tuple(fc.nat(3), fc.boolean()).map(([x, down]) => pointerAt(x, 1, { down }))),
  });

  test('joins sittings that were resumed from saves into one replay, which ends as the run did', async () => {
    const sittings = fc.array(fc.array(seat, { minLength: 1, maxLength: 6 }), { minLength: 1, maxLength: 5 });
    const property = fc.property(sittings, (all) => {
      let [run, earlier] = [null, null];
      for (const seats of all) {
        run = startRun(rules, { seed: 3, save: run && rules.save.write(run.state) });
        const recorder = createRecorder(rules, run, earlier);
        for (const input of seats.map((each) => toInput({ seat: each }))) {
          recorder.add(input);
          stepRun(rules, run, input);
        }
        earlier = viaJson(recorder.replay());
      }
      expect([earlier.save, earlier.ticks]).toEqual([null, all.flat().length]);
      expect(playBack(rules, earlier).state).toEqual(run.state);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test('gives a run of over two hours a replay that plays, and that says it is cut', () => {
    const run = startRun(rules, { seed: 1 });
    const recorder = createRecorder(rules, run);
    while (rules.result(run.state) === null) {
      const input = toInput(run.ticks < MOST_REPLAY_TICKS - 10 ? {} : walker());
      recorder.add(input);
      stepRun(rules, run, input);
    }
    expect(recorder.replay()).toMatchObject({ cut: true, result: null, ticks: MOST_REPLAY_TICKS });
    expect(playBack(rules, recorder.replay()).state.x).toBe(10);
  });
});
