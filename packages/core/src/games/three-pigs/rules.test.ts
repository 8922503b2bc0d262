import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distanceToRectangle, pointerAt, speedOf, startRun, stepRun, toInput } from '../../index.ts';
import { ACT_TICKS, GARDEN, PEEPHOLES, PLANK, PUFF, WALL, autopilot, rules } from './index.ts';
import { APPLE, LOOSE } from './tuning.ts';

function tale(options = {}, seed = 1) {
  const run = startRun(rules, { seed, options });
  const { state } = run;
  const step = (ticks = 1, moves = {}) =>
    Array.from({ length: ticks }, () => stepRun(rules, run, toInput(moves))).flat();
  const place = (ball) => {
    state.act = 'flying';
    Object.assign(state.ball, { vx: 0, vy: 0, ...ball });
  };
  /** Replaces the wall with firm bricks of 60 by 30 at these corners. */
  const lay = (...corners) => {
    state.bricks = corners.map(([x, y], id) => ({ id, x, y, width: 60, height: 30, strength: 3 }));
    state.laid = corners.length;
  };
  return { state, step, place, lay };
}

const types = (events) => events.map(({ type }) => type);
const PUFFING = { seat: { pressed: ['puff'] } };
const ASIDE = { x: 60, y: 350 };
const SIZES = fc.record({ rows: fc.integer({ min: 2, max: 10 }), columns: fc.integer({ min: 3, max: 14 }) });

describe('the apple', () => {
  test('keeps its vertical speed when it strikes the side of a brick', () => {
    const { state, step, place, lay } = tale();
    lay([300, 200], [500, 130]);
    place({ x: 288, y: 215, vx: 4, vy: -3 });
    expect(types(step())).toEqual(['crack']);
    expect(state.ball).toMatchObject({ vx: -4, vy: -3 });
  });

  test('bounces once off the joint between two bricks, and damages one', () => {
    const { state, step, place, lay } = tale();
    lay([300, 200], [360, 200]);
    place({ x: 360, y: 242, vy: -5 });
    step();
    expect(state.ball).toMatchObject({ x: 360, y: 243, vx: 0, vy: 5 });
    expect(state.bricks.map(({ strength }) => strength)).toEqual([2, 3]);
  });

  test('comes straight back out of a corner made by two bricks', () => {
    const { state, step, place, lay } = tale();
    lay([300, 200], [360, 230]);
    place({ x: 348, y: 242, vx: 4, vy: -4 });
    expect(types(step())).toEqual(['crack', 'crack']);
    expect(state.ball).toMatchObject({ vx: -4, vy: 4 });
  });

  test('leaves the plank towards the end that it struck, and never straight up', () => {
    const slants = [-50, -20, 0, 20, 50].map((offset) => {
      const { state, step, place } = tale();
      place({ x: state.wolf.x + offset, y: PLANK.y - 12, vy: 4 });
      step();
      expect(state.ball.vy).toBeLessThan(0);
      return state.ball.vx;
    });
    expect(slants).toEqual(slants.toSorted((a, b) => a - b));
    expect(slants.map(Math.sign)).toEqual([-1, -1, 1, 1, 1]);
  });

  test('is tilted out of a level flight', () => {
    const { state, step, place } = tale();
    place({ x: GARDEN.left + 12, y: 350, vx: -5 });
    step();
    expect(state.ball.vy).toBeCloseTo(5 * APPLE.steepness);
  });

  test.each([0, 720])('is served at the house from x = %i', (x) => {
    const { step } = tale();
    const events = types(
      step(ACT_TICKS.building + ACT_TICKS.serving + 90, { seat: { pointer: pointerAt(x, 0) } }),
    );
    expect(events).toContain('break');
  });

  test('costs a life when dropped, and the last one ends the tale', () => {
    const { state, step, place } = tale({ lives: 2 });
    const drop = () => {
      place({ x: 60, y: APPLE.lostAtY, vy: 4 });
      step(1 + ACT_TICKS.dropped);
    };
    drop();
    expect([state.lives, state.act, rules.result(state)]).toEqual([1, 'serving', null]);
    drop();
    expect(rules.result(state)).toEqual({ winner: 'pigs', housesDown: 0, score: 0 });
  });
});

describe('a wall', () => {
  test('without peepholes covers the room exactly, in as many rows and columns as asked, staggered', async () => {
    await fc.assert(
      fc.property(fc.nat(), SIZES, (seed, { rows, columns }) => {
        const { bricks } = tale({ rows, columns, peepholes: false }, seed).state;
        const courses = [...Map.groupBy(bricks, ({ y }) => y).values()];
        expect(courses.map(({ length }) => length)).toEqual(
          Array.from({ length: rows }, (_, row) => columns + (row % 2)),
        );
        expect(bricks.reduce((area, { width, height }) => area + width * height, 0)).toBe(
          WALL.width * WALL.height,
        );
        expect(Math.min(...bricks.map(({ width }) => width))).toBeGreaterThan(9);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('otherwise leaves each pig a peephole', async () => {
    await fc.assert(
      fc.property(fc.nat(), SIZES, (seed, size) =>
        tale(size, seed).state.bricks.every((brick) =>
          PEEPHOLES.middles.every((x) => distanceToRectangle({ x, y: 196 }, brick) >= 5),
        ),
      ),
      { seed: 1, numRuns: 40 },
    );
  });

  test.each([
    ['straw', ['break']],
    ['sticks', ['crack', 'break']],
    ['brick', ['crack', 'crack', 'break']],
  ])('of %s gives way like this: %j', (material, expected) => {
    const { state, step, place } = tale({ houses: [material] });
    const events = expected.flatMap(() => {
      place({ x: WALL.x + 25, y: WALL.y + WALL.height + 12, vy: -4 });
      return step();
    });
    expect(types(events)).toEqual(expected);
    expect(state.bricks).toHaveLength(state.laid - 1);
  });

  test('comes loose when a fifth is left, and then falls by itself for no points', () => {
    const { state, step, place } = tale({ houses: ['brick'] });
    const few = Math.ceil(state.laid / 5);
    place(ASIDE);
    state.bricks.length = few + 1;
    expect(step(200)).toEqual([]);
    state.bricks.length = few;
    expect(types(step(LOOSE.ticks))).toEqual(['loose', ...Array(few).fill('break'), 'fall']);
    expect(state.score).toBe(500);
  });
});

describe('the wolf', () => {
  test('follows a hovering pointer, and stops at the trees', () => {
    const { state, step } = tale();
    step(5, { seat: { pointer: pointerAt(200, 0) } });
    expect([state.wolf.x, state.ball.x]).toEqual([200, 200]);
    step(20, { seat: { pointer: pointerAt(900, 0) } });
    expect(state.wolf.x + PLANK.width / 2).toBe(GARDEN.right);
  });

  test('huffs, then puffs two hits into each brick above him and no other', () => {
    const { state, step, place, lay } = tale();
    lay([330, 276], [300, 120], [450, 276]);
    place(ASIDE);
    expect(types(step(1, PUFFING))).toEqual(['huff']);
    expect(types(step(100))).toEqual(['puff', 'crack', 'crack']);
    expect(state.bricks.map(({ strength }) => strength)).toEqual([1, 1, 3]);
  });

  test('only wheezes until ten hits have given him his breath back', () => {
    const { state, step, place } = tale({ houses: ['brick'] });
    state.wolf.breath = 0;
    for (let hit = 0; hit < PUFF.fullBreath; hit++) {
      place(ASIDE);
      expect(types(step(1, PUFFING))).toEqual(['wheeze']);
      place({ x: WALL.x + 25 + 40 * hit, y: WALL.y + WALL.height + 12, vy: -4 });
      step();
    }
    expect(types(step(1, PUFFING))).toContain('huff');
  });
});

test('straw, sticks and brick fall in turn, each faster, and each new house brings an apple, up to five', () => {
  const { state, step } = tale();
  const houses = [0, 1, 2].map(() => {
    step(ACT_TICKS.building + ACT_TICKS.serving);
    const house = [state.material, state.lives, Number(speedOf(state.ball).toFixed(1))];
    state.bricks = [];
    step(1 + ACT_TICKS.fallen);
    return house;
  });
  expect(houses).toEqual([
    ['straw', 4, 4.4],
    ['sticks', 5, 4.9],
    ['brick', 5, 5.4],
  ]);
  expect(rules.result(state)).toEqual({ winner: 'wolf', housesDown: 3, score: 3 * 500 + 5 * 250 });
});

test.each([
  [{ rows: 11 }, 'rows must be a whole number from 2 to 10, not 11.'],
  [{ columns: 2 }, 'columns must be a whole number from 3 to 14, not 2.'],
  [{ lives: 0 }, 'lives must be a whole number from 1 to 5, not 0.'],
  [{ houses: [] }, 'houses must be a list whose length is from 1 to 5, not a list of 0.'],
  [{ houses: ['glass'] }, 'houses.0 must be "straw" or "sticks" or "brick", not "glass".'],
  [{ picture: 7 }, 'picture must be text, not 7.'],
])('%j is refused by name', (options, message) => {
  expect(() => tale(options)).toThrow(message);
});

test('however wildly the plank is swung, the apple stays in the garden and out of the bricks, and the tale ends', async () => {
  await fc.assert(
    fc.property(fc.nat(), SIZES, fc.integer({ min: 0, max: 120 }), (seed, size, swing) => {
      const { state, step } = tale({ ...size, houses: ['sticks'] }, seed);
      for (let tick = 0; tick < 40_000 && !state.winner; tick++) {
        const wild = { seat: { pointer: pointerAt(state.ball.x + swing * ((tick % 7) / 3 - 1), 0) } };
        step(1, tick % 400 < 200 ? autopilot(state) : wild);
        const { x, y, radius } = state.ball;
        const clearances = [x - GARDEN.left, GARDEN.right - x, y - GARDEN.top];
        const nearest = Math.min(
          ...clearances,
          ...state.bricks.map((brick) => distanceToRectangle(state.ball, brick)),
        );
        if (nearest < radius - 1e-6) return false;
      }
      return state.winner !== null;
    }),
    { seed: 1, numRuns: 25 },
  );
});
