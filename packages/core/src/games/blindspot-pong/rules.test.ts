import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom, speedOf, startRun, stepRun, toInput } from '../../index.ts';
import { BALL, autopilot, isHidden, rules } from './index.ts';
import { BAND, FREEZE } from './tuning.ts';

function match(options = {}, seed = 1) {
  const run = startRun(rules, { seed, options: { opponent: 'human', ...options } });
  const { state } = run;
  const step = (ticks = 1, moves = {}) =>
    Array.from({ length: ticks }, () => stepRun(rules, run, toInput(moves))).flat();
  const place = (ball) => {
    Object.assign(state, { serveTicks: 0, stillTicks: 0, sender: ball.vx < 0 ? 'right' : 'left' });
    Object.assign(state.ball, { vy: 0, ...ball });
  };
  /** Plays the ball into the left paddle, so far from its middle. */
  const hit = (offset = 0) => {
    place({ x: 50, y: state.left.y + offset, vx: -14 });
    return step();
  };
  const miss = () => {
    place({ x: 725, y: 30, vx: 10 });
    return step();
  };
  return { state, step, place, hit, miss };
}

const types = (events) => events.map(({ type }) => type);
const up = { seat: { move: { x: 0, y: -1 } } };

describe('paddles', () => {
  test('move 10 a tick and stop at the wall', () => {
    const { state, step } = match();
    step(3, up);
    expect(state.left.y).toBe(210);
    step(40, up);
    expect(state.left.y).toBe(54);
  });

  test('return the ball at an angle that follows the point of contact', () => {
    const slopes = [-40, -20, 0, 20, 40].map((offset) => {
      const { state, hit } = match();
      hit(offset);
      return state.ball.vy / state.ball.vx;
    });
    expect(slopes).toEqual(slopes.toSorted((a, b) => a - b));
    expect(new Set(slopes).size).toBe(5);
    expect(slopes[2]).toBeCloseTo(0);
    expect(slopes[0]).toBeCloseTo(-slopes[4]);
  });

  test("count the ball's radius at their ends", () => {
    expect(types(match().hit(42 + 6))).toEqual(['hit']);
    expect(types(match().hit(42 + 9))).toEqual([]);
  });

  test('return 1,000 aimed shots at top speed, with no goal in the same tick', () => {
    const random = createRandom(1);
    for (let shot = 0; shot < 1000; shot++) {
      const { state, step, place } = match({ classic: true });
      const [gap, angle] = [random.between(0, 60), random.between(-0.9, 0.9)];
      const y = state.left.y + random.between(-42, 42) - gap * Math.tan(angle);
      place({ x: 44 + gap, y, vx: -BALL.topSpeed * Math.cos(angle), vy: BALL.topSpeed * Math.sin(angle) });
      expect(types(step(10))).toEqual(['hit']);
    }
  });
});

describe('a rally', () => {
  test('turns the band on at its first hit, then speeds the ball and widens the band up to a cap', () => {
    const { state, step, hit } = match({ classic: true });
    step(80);
    expect(state.band.on).toBe(false);
    const after = Array.from({ length: 30 }, () => {
      hit();
      return { width: state.band.width, speed: speedOf(state.ball) };
    });
    expect(after[0].width).toBe(50);
    expect(after[1].width).toBeGreaterThan(50);
    expect(after[1].speed).toBeGreaterThan(after[0].speed);
    expect(after[29]).toEqual({ width: BAND.widest, speed: expect.closeTo(BALL.topSpeed) });
  });

  test('ends in a point that recentres the ball and resets speed and band', () => {
    const { state, step, hit, miss } = match();
    for (let hits = 0; hits < 3; hits++) hit();
    expect(miss()).toMatchObject([{ type: 'point', side: 'left', points: 1 }]);
    expect(state).toMatchObject({ ball: { x: 360, y: 240 }, band: { width: 50, on: false } });
    step(BALL.serveTicks);
    expect(speedOf(state.ball)).toBeCloseTo(BALL.serveSpeed);
    expect(state.ball.vx).toBeGreaterThan(0);
  });

  test('is served in all four directions', () => {
    const directions = Array.from({ length: 30 }, (_, seed) => {
      const { state, step } = match({}, seed);
      step(BALL.serveTicks);
      return `${Math.sign(state.ball.vx)} ${Math.sign(state.ball.vy)}`;
    });
    expect(new Set(directions).size).toBe(4);
  });

  test('that reaches the target wins the match', () => {
    const { state, miss } = match({ target: 2 });
    miss();
    expect(rules.result(state)).toBeNull();
    expect(types(miss())).toEqual(['point', 'over']);
    expect(rules.result(state)).toEqual({ winner: 'left', left: 2, right: 0, longestRally: 0, score: 900 });
  });
});

describe('the extras', () => {
  test.each([
    [7, 1],
    [8, 2],
    [16, 3],
    [40, 3],
  ])('a rally of %i hits is worth %i, and 1 in classic', (hits, points) => {
    for (const classic of [false, true]) {
      const { state, hit, miss } = match({ classic });
      for (let each = 0; each < hits; each++) hit();
      miss();
      expect(state.left.points).toBe(classic ? 1 : points);
    }
  });

  test('a caught snowflake freezes the other paddle at the next return, for a while', () => {
    const { state, step, hit, place } = match();
    for (let each = 0; each < FREEZE.everyHits; each++) hit();
    place({ x: 360, y: 240, vx: 0.01 });
    state.left.y = state.flake.y;
    expect(types(step(130))).toEqual(['charge']);
    expect(types(hit())).toEqual(['hit', 'freeze']);
    step(FREEZE.ticks - 1, { secondSeat: up.seat });
    expect(state.right.y).toBe(240);
    step(1, { secondSeat: up.seat });
    expect(state.right.y).toBe(230);
  });

  test.each([
    [{ blindspot: 'centre' }, false, false],
    [{ blindspot: 'random' }, true, false],
    [{ blindspot: 'moving' }, true, true],
    [{ blindspot: 'moving', classic: true }, false, false],
  ])('with %j the band leaves the centre: %s, and moves between hits: %s', (options, leaves, sweeps) => {
    const { state, step, hit } = match(options);
    hit();
    step(10);
    const { x } = state.band;
    step(10);
    expect([x !== 360, state.band.x !== x]).toEqual([leaves, sweeps]);
  });
});

test.each(['easy', 'normal', 'hard'])(
  'the %s computer moves the same wherever the hidden ball is',
  (opponent) => {
    const paddleAfter = (y, on) => {
      const { state, step, place } = match({ opponent });
      state.band = { x: 360, width: 340, on };
      place({ x: 200, y, vx: 6 });
      step(50);
      return state.right.y;
    };
    expect(paddleAfter(60, true)).toBe(paddleAfter(420, true));
    expect(paddleAfter(60, false)).toBeLessThan(paddleAfter(420, false));
  },
);

test('in any match the ball stays in the court, is never hidden at a paddle, and someone wins', async () => {
  const options = fc.record({
    opponent: fc.constantFrom('easy', 'hard', 'human'),
    blindspot: fc.constantFrom('centre', 'random', 'moving'),
  });
  await fc.assert(
    fc.property(fc.nat(), options, (seed, chosen) => {
      const { state, step } = match({ ...chosen, target: 3 }, seed);
      for (let tick = 0; tick < 40_000 && !state.winner; tick++) {
        const events = types(step(1, autopilot(state)));
        if (state.ball.y < 20 - 1e-6 || state.ball.y > 460 + 1e-6) return false;
        if (events.includes('hit') && (isHidden(state) || events.includes('point'))) return false;
      }
      return state.winner !== null;
    }),
    { seed: 1, numRuns: 25 },
  );
});
