import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointerAt, startRun, stepRun, toInput } from '../../index.ts';
import { rules } from './index.ts';
import { FALL_TICKS, LINE_TICKS } from './tuning.ts';

const PRESS = { seat: { pressed: ['jump'], held: ['jump'] } };
const HOLD = { seat: { held: ['jump'] } };

function begin(options = {}, things = null) {
  const run = startRun(rules, { seed: 1, options: { startAt: 'city', ...options } });
  const { state } = run;
  if (things) state.course.things = things.map((thing) => ({ y: 0, spent: false, ...thing }));
  const step = (ticks = 1, moves = {}) =>
    Array.from({ length: ticks }, () => stepRun(rules, run, toInput(moves)).map(({ type }) => type)).flat();
  return { state, step };
}

function heightsOf(holdTicks, press = PRESS, hold = HOLD) {
  const { state, step } = begin({}, []);
  return Array.from({ length: 45 }, (_, tick) => {
    step(1, tick === 0 ? press : tick < holdTicks ? hold : {});
    return state.girl.y;
  });
}

test('a jump starts at 20 and gravity takes 1 a tick', () => {
  const heights = heightsOf(45);
  expect(heights.slice(0, 4)).toEqual([20, 39, 57, 74]);
  expect([Math.max(...heights), heights.indexOf(0)]).toEqual([210, 40]);
});

test('obstacles come 5 nearer each tick, in both levels', () => {
  for (const startAt of ['city', 'forest']) {
    const { state, step } = begin({ startAt });
    const gap = () => state.course.things[0].x - state.girl.x;
    const before = gap();
    step(10);
    expect(gap() - before).toBe(-50);
  }
});

test('a longer press jumps higher, by key or by finger', () => {
  const apexes = [1, 6, 9, 12].map((ticks) => Math.max(...heightsOf(ticks)));
  expect(apexes).toEqual([119, 150, 189, 210]);
  const finger = (pressed) => ({ seat: { pointer: pointerAt(0, 0, { down: true, pressed }) } });
  expect(heightsOf(9, finger(true), finger(false))).toEqual(heightsOf(9));
});

test('a press in mid-air does nothing, and one just before landing jumps on landing', () => {
  const jumpsAfter = (ticks) => {
    const { step } = begin({}, []);
    const events = [...step(1, PRESS), ...step(ticks, HOLD), ...step(1, PRESS), ...step(44 - ticks, HOLD)];
    return events.filter((type) => type === 'jump').length;
  };
  expect([jumpsAfter(15), jumpsAfter(35)]).toEqual([1, 2]);
});

test('she never sinks into the ground, however the button is used', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(PRESS, HOLD, {}), fc.integer({ min: 1, max: 15 })), {
        minLength: 8,
        maxLength: 30,
      }),
      (moves) => {
        const { state, step } = begin({}, []);
        for (const [move, ticks] of moves) {
          for (let tick = 0; tick < ticks; tick++) {
            step(1, move);
            if (state.girl.y < 0) return false;
          }
        }
        return true;
      },
    ),
    { seed: 1 },
  );
});

test('her body is a tall box: it is hit at head and foot, and not beside her waist', () => {
  const isHit = (thing) => begin({}, [thing]).step().includes('hurt');
  expect(isHit({ kind: 'drone', x: 40, y: 79 })).toBe(true);
  expect(isHit({ kind: 'cone', x: 25, y: -37 })).toBe(true);
  expect(isHit({ kind: 'drone', x: 5, y: 80 })).toBe(false);
  expect(isHit({ kind: 'drone', x: 41, y: 30 })).toBe(false);
});

test('an obstacle hurts once, however long she is in it', () => {
  const { state, step } = begin({}, [{ kind: 'bramble', x: 100 }]);
  expect([step(60), state.hearts]).toEqual([['hurt'], 2]);
});

test('a heart heals, but not past the most she can have', () => {
  const { state, step } = begin({}, [
    { kind: 'cone', x: 50 },
    { kind: 'heart', x: 150 },
    { kind: 'heart', x: 250 },
  ]);
  expect([step(35), state.hearts]).toEqual([['hurt', 'heal'], 3]);
  expect([step(30), state.hearts]).toEqual([['heal'], 3]);
});

test('between a toadstool and a high wasp only a hop is safe', () => {
  const hurtsWith = (holdTicks) => {
    const { state, step } = begin({}, [
      { kind: 'toadstool', x: 85 },
      { kind: 'wasp', x: 85, y: 262 },
    ]);
    step(1, PRESS);
    step(holdTicks, HOLD);
    step(45);
    return state.hurts;
  };
  expect([0, 6, 20].map(hurtsWith)).toEqual([0, 0, 1]);
});

test('a retry starts the same course afresh, and the last fall loses', () => {
  const { state, step } = begin({ startAt: 'forest', hearts: 1, retries: 1 });
  const course = JSON.stringify(state.course);
  expect(step(600)).toEqual(['hurt', 'fall']);
  step(1, PRESS);
  expect(state).toMatchObject({ scene: 'forest', hearts: 1, retries: 0, girl: { x: 0 } });
  expect(JSON.stringify(state.course)).toBe(course);
  step(180 + FALL_TICKS);
  expect(rules.result(state)).toEqual({ won: false, score: 0, hurts: 2 });
});

test('the story tells itself, but the instructions wait for a press', () => {
  const { state, step } = begin({ startAt: 'bedroom' });
  expect(step(10 * LINE_TICKS)).toEqual(['line', 'line']);
  step(1, PRESS);
  expect(state.scene).toBe('city');
});

test('each story scene can be skipped, and a level cannot', () => {
  const after = ['bedroom', 'city', 'dawn', 'forest', 'reunion'].map((startAt) => {
    const { state, step } = begin({ startAt });
    step(1, { commands: [{ type: 'skip' }] });
    return state.outcome ?? state.scene;
  });
  expect(after).toEqual(['city', 'city', 'forest', 'forest', 'won']);
});

test.each([{ hearts: 0 }, { retries: 10 }, { obstacles: 201 }, { startAt: 'moon' }])(
  '%o is refused by name',
  (options) => {
    expect(() => begin(options)).toThrow(`${Object.keys(options)[0]} must be`);
  },
);
