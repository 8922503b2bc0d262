import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distance, pointerAt, startRun, stepRun, toInput } from '../../index.ts';
import { FIELD, OPTIONS, RADIUS, REST_TICKS, autopilot, rules } from './index.ts';

function game(options = {}, seed = 1) {
  const run = startRun(rules, { seed, options });
  const { state } = run;
  const step = (ticks = 1, seat = {}) =>
    Array.from({ length: ticks }, () => stepRun(rules, run, toInput({ seat }))).flat();
  const tap = ({ x, y }) => step(1, { pointer: pointerAt(x, y, { down: true, pressed: true }) });
  const tapAll = () => state.bubbles.flatMap(tap);
  /** The mean speed of the bubbles over the next seconds, in units a second. */
  const pace = (seconds) => {
    let travelled = 0;
    for (let tick = 0; tick < 60 * seconds; tick++) {
      const before = state.bubbles.map(({ x, y }) => ({ x, y }));
      step();
      for (const [index, bubble] of state.bubbles.entries()) travelled += distance(before[index], bubble);
    }
    return travelled / seconds / state.bubbles.length;
  };
  return { state, step, tap, tapAll, pace };
}

const only = (type, events) => events.filter((event) => event.type === type);

describe('bubbles', () => {
  test('move 0.1 along the noise in a second, which is a gentle drift', () => {
    const { state, pace } = game({ count: 100 });
    const speed = pace(10);
    expect(state.offset).toBeCloseTo(1);
    expect(speed).toBeGreaterThan(15);
    expect(speed).toBeLessThan(40);
  });

  test('never jump or leave the field', async () => {
    const property = fc.property(fc.integer(), (seed) => {
      const { state, step } = game({}, seed);
      for (let tick = 0; tick < 600; tick++) {
        const before = state.bubbles.map(({ x, y }) => ({ x, y }));
        step();
        const fits = ({ x, y }, index) =>
          Math.min(x, y, FIELD.width - x, FIELD.height - y) >= RADIUS &&
          distance(before[index], { x, y }) < 3;
        if (!state.bubbles.every(fits)) return false;
      }
      return true;
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test.each([1, 2, 3])('a hundred cover the whole field and do not crowd its centre, at seed %i', (seed) => {
    const { state, step } = game({ count: 100 }, seed);
    const visits = Array.from({ length: 24 }, () => 0);
    for (let second = 0; second < 60; second++) {
      step(60);
      for (const { x, y } of state.bubbles) visits[Math.floor(x / 80) + 6 * Math.floor(y / 80)] += 1 / 60;
    }
    // An even spread would be about four bubbles in each of the 24 cells.
    expect(Math.min(...visits)).toBeGreaterThan(2);
    expect(Math.max(...visits)).toBeLessThan(7);
  });
});

describe('a touch', () => {
  test('turns a bubble green for good, and scores once', () => {
    const { state, step, tap } = game({ count: 3 });
    const [bubble] = state.bubbles;
    const events = [...tap(bubble), ...step(300), ...tap(bubble)];
    expect([bubble.touched, state.score, only('touch', events).length]).toEqual([true, 1, 1]);
  });

  test.each([
    ['a tap', true, 28, true],
    ['a tap', true, 32, false],
    ['a hover', false, 14, true],
    ['a hover', false, 18, false],
  ])('by %s (pressed: %s) from %i away counts: %s', (_, pressed, gap, touched) => {
    const { state, step } = game({ count: 3 });
    const [bubble] = state.bubbles;
    step(1, { pointer: pointerAt(bubble.x + gap, bubble.y, { down: pressed, pressed }) });
    expect(bubble.touched).toBe(touched);
  });

  test('needs a player: nothing is touched while nobody plays', () => {
    expect(game({ count: 100 }).step(600)).toEqual([]);
  });

  test('may come to a fingertip that the keys left waiting, but not to a finger that was lifted', () => {
    const waiting = game({ count: 100 });
    waiting.step(1, { move: { x: 1, y: 0 } });
    expect(only('touch', waiting.step(600))).not.toEqual([]);
    const lifted = game({ count: 100 });
    lifted.tap(waiting.state.hand);
    expect(only('touch', lifted.step(600))).toEqual([]);
  });

  test('takes nothing between two taps, but all along a swipe, and then plays a note for each', () => {
    const { state, step, tap } = game({ count: 100 });
    const events = [...tap({ x: -30, y: 160 }), ...tap({ x: 510, y: 160 })];
    expect(state.score).toBe(0);
    events.push(...step(1, { pointer: pointerAt(-30, 160, { down: true }) }));
    const crossed = state.bubbles.filter(({ y }) => Math.abs(y - 160) <= 16);
    expect(crossed.length).toBeGreaterThan(4);
    expect(state.bubbles.filter(({ touched }) => touched)).toEqual(crossed);
    expect(only('note', events)).toHaveLength(1);
    events.push(...step(200));
    expect(only('note', events).map(({ index }) => index)).toEqual([...crossed.keys()]);
  });

  test('by the keys is not pulled back to a mouse that lies still', () => {
    const { state, step } = game();
    const pointer = pointerAt(100, 100);
    step(1, { pointer });
    step(10, { pointer, move: { x: 1, y: 0 } });
    step(5, { pointer });
    expect(state.hand).toEqual({ x: 130, y: 100 });
  });
});

describe('the square', () => {
  test('stops at the edges', () => {
    const { state, step } = game({ mode: 'steer' });
    step(200, { move: { x: -1, y: -1 } });
    expect(state.hand).toEqual({ x: 12, y: 12 });
    step(300, { move: { x: 1, y: 1 } });
    expect(state.hand).toEqual({ x: 468, y: 308 });
  });

  test('swims to a held pointer no faster than the keys take it, and ignores one that hovers', () => {
    const { state, step } = game({ mode: 'steer' });
    step(10, { pointer: pointerAt(340, 160) });
    expect(state.hand.x).toBe(240);
    step(10, { pointer: pointerAt(340, 160, { down: true }) });
    expect(state.hand.x).toBeCloseTo(270);
    step(60, { pointer: pointerAt(340, 160, { down: true }) });
    expect(state.hand.x).toBeCloseTo(340);
  });
});

describe('a game', () => {
  test.each(OPTIONS.count.choices)('of %i is won by the last bubble and no sooner', (count) => {
    const { state, step, tap } = game({ count, rounds: 1 });
    const [last, ...others] = state.bubbles;
    for (const bubble of others) bubble.touched = true;
    step(2 * REST_TICKS);
    expect(rules.result(state)).toBeNull();
    tap(last);
    step(REST_TICKS);
    expect(rules.result(state)).not.toBeNull();
  });

  test('brings clear bubbles in a quicker current each round, and stops the clock in between', () => {
    const { state, step, tapAll, pace } = game({ count: 100 });
    const first = pace(5);
    tapAll();
    const { ticks } = state;
    while (state.round === 1) step();
    expect([state.ticks, state.notesPlayed]).toEqual([ticks, 100]);
    expect(rules.snapshot(state)).toMatchObject({ round: 2, touched: 0, score: 100 });
    expect(pace(5)).toBeGreaterThan(1.4 * first);
  });

  test.each(OPTIONS.count.choices)('scores every one of %i bubbles in each of three rounds', (count) => {
    const { state, step } = game({ count, mode: 'steer' });
    for (let tick = 0; tick < 20_000 && !rules.result(state); tick++) step(1, autopilot(state).seat);
    expect(rules.result(state).score).toBe(3 * count);
  });

  test('names an option that is wrong', () => {
    expect(() => game({ count: 7 })).toThrow('count must be 3 or 10 or 100, not 7.');
    expect(() => game({ rounds: 10 })).toThrow('rounds must be a whole number from 1 to 9');
  });
});
