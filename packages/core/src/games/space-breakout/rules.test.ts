import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distanceToRectangle, pointerAt, speedOf, startRun, stepRun, toInput } from '../../index.ts';
import { BALL, FIELD, LAYERS, UFOS, ZONES, autopilot, climbSpeed, placeOf, rules } from './index.ts';
import { newUfo } from './ufos.ts';

function flight(options = {}, seed = 1) {
  const run = startRun(rules, { seed, options });
  const { state } = run;
  const step = (ticks = 1, seat = {}) =>
    Array.from({ length: ticks }, () => stepRun(rules, run, toInput({ seat }))).flat();
  /** Puts the ball in an empty sky. */
  const place = (ball, more = {}) => {
    Object.assign(state, {
      launchTicks: 0,
      stillTicks: 0,
      ufos: [],
      spikes: [],
      ticksToUfo: 1e6,
      ticksToSpike: 1e6,
      ...more,
    });
    Object.assign(state.ball, { vx: 0, ...ball });
  };
  /** Lets time pass with the ball out of harm's way. */
  const drift = (ticks) =>
    Array.from({ length: ticks }, () => {
      place({ x: 380, y: 300, vy: -4 });
      return step();
    }).flat();
  const strike = (ufo) => {
    const { x, y } = placeOf(ufo);
    place({ x, y: y + UFOS[ufo.kind].height / 2 + BALL.radius + 4, vy: -8 }, { ufos: [ufo] });
    return step();
  };
  const sting = (ball = {}) => {
    place({ x: 300, y: 200, vx: 3, vy: -4, ...ball }, { spikes: [{ x: 305, y: 190, vx: 0 }] });
    return step();
  };
  return { state, step, place, drift, strike, sting };
}

/** How near the ball's centre comes to the edge of the field. */
const INSET = FIELD.wall + BALL.radius;

const types = (events) => events.map(({ type }) => type);
const only = (type, events) => events.filter((event) => event.type === type);
const left = { move: { x: -1, y: 0 } };
const right = { move: { x: 1, y: 0 } };

describe('the launch', () => {
  test('goes either way at 3 to 5 across and 3 to 5 up', () => {
    const balls = Array.from({ length: 200 }, (_, seed) => {
      const { state, step } = flight({}, seed);
      expect(types(step(BALL.launchTicks))).toEqual(['launch']);
      return state.ball;
    });
    for (const speeds of [balls.map(({ vx }) => Math.abs(vx)), balls.map(({ vy }) => -vy)]) {
      expect(Math.min(...speeds)).toBeCloseTo(3.05, 1);
      expect(Math.max(...speeds)).toBeCloseTo(4.95, 1);
    }
    expect(balls.filter(({ vx }) => vx < 0).length / 200).toBeCloseTo(0.5, 0.7);
  });

  test('is from wherever the paddle has carried the ball', () => {
    const { state, step } = flight();
    step(10, left);
    expect([state.paddle.x, state.ball.x, state.altitude]).toEqual([290, 290, 0]);
  });
});

describe('the paddle', () => {
  function returned(offset, vx = 0) {
    const { state, step, place } = flight();
    place({ x: 380 + offset - vx, y: 441, vx, vy: 5 });
    expect(types(step())).toEqual(['return']);
    return state.ball;
  }

  test('is 100 wide at a height of 465, and stops at the walls', () => {
    const { state, step, place } = flight();
    step(45, left);
    expect(state.paddle.x).toBe(FIELD.wall + 50);
    place({ x: FIELD.wall + 100 + BALL.radius + 4, y: 461, vx: -5, vy: 5 });
    expect(step()).toMatchObject([{ type: 'knock', x: FIELD.wall + 100 + BALL.radius, y: 465 }]);
  });

  test('follows a mouse that is not pressed', () => {
    const { state, step } = flight();
    step(12, { pointer: pointerAt(600, 100) });
    expect(state.paddle.x).toBe(600);
  });

  test('returns the ball at 2 across from its centre and 5 from its edges, alike on both halves', () => {
    const speeds = [-50, -25, -1, 1, 25, 50].map((offset) => returned(offset).vx);
    expect(speeds).toEqual([-5, -3.5, -2.06, 2.06, 3.5, 5].map((speed) => expect.closeTo(speed, 9)));
    expect([returned(0, -3).vx, returned(0, 3).vx]).toEqual([-2, 2]);
  });

  test('returns a ball that clips its corner once, up and outwards', () => {
    for (const side of [-1, 1]) {
      const { state, step, place } = flight();
      place({ x: 380 + side * 68, y: 440, vx: -side * 4, vy: 4 });
      expect(types(step(20))).toEqual(['return']);
      expect([state.ball.vx, Math.sign(state.ball.vy)]).toEqual([side * 5, -1]);
    }
  });

  test('knocks aside a ball that meets its side, and does not save it', () => {
    const { state, step, place } = flight();
    place({ x: 315, y: 462, vx: 4, vy: 4 });
    expect(types(step(30))).toEqual(['knock', 'miss']);
    expect([state.ball.vx, state.ball.vy]).toEqual([-4, 4]);
  });

  test('squeezes a ball out from against the wall with one knock', () => {
    const { state, step, place } = flight();
    state.paddle.x = 668;
    place({ x: 735, y: 464, vx: 7, vy: 4.1 });
    expect(types(step(1, right))).toEqual(['knock']);
    expect(state.ball.y).toBeCloseTo(472 + BALL.radius);
  });

  test('never swallows the ball, however it is driven at it', async () => {
    const number = (min, max) => fc.double({ min, max, noNaN: true });
    await fc.assert(
      fc.property(
        number(INSET, FIELD.width - INSET),
        number(-5, 5),
        number(3, 15),
        fc.nat(12),
        number(0, 760),
        (x, vx, vy, wait, goal) => {
          const { state, step, place } = flight();
          place({ x, y: 430, vx, vy });
          for (let tick = 0; tick < 40 && state.lostTicks === 0; tick++) {
            step(1, tick < wait ? {} : { pointer: pointerAt(goal, 0) });
            const deck = { x: state.paddle.x - 50, y: 458, width: 100, height: 14 };
            expect(distanceToRectangle(state.ball, deck)).toBeGreaterThan(BALL.radius - 1e-6);
            expect(Math.abs(state.ball.x - 380)).toBeLessThan(380 - INSET + 1e-6);
          }
        },
      ),
      { seed: 1, numRuns: 400 },
    );
  });

  test('cannot be of a width that is out of range', () => {
    expect(() => flight({ paddleWidth: 10 })).toThrow(
      'paddleWidth must be a whole number from 40 to 240, not 10.',
    );
  });
});

test('one miss ends the run, and nothing more is scored after it', () => {
  const { state, step, place } = flight();
  place({ x: 100, y: 535, vy: 5 }, { score: 120, ufosDowned: 1 });
  expect(types(step(BALL.lostTicks))).toEqual(['miss']);
  expect(rules.result(state)).toBeNull();
  step(10, right);
  expect(rules.result(state)).toEqual({ score: 120, ufos: 1, zone: 'ground', kilometres: 0 });
});

describe('the climb', () => {
  test('earns points with altitude', () => {
    const { state, drift } = flight();
    drift(400);
    expect([state.altitude, state.score]).toEqual([400, 50]);
  });

  test('is no faster at 0 points, and 0.5 faster, once, at 500', () => {
    const { state, drift } = flight();
    expect([drift(39), state.score, climbSpeed(state)]).toEqual([[], 0, 1]);
    state.score = 495;
    expect(drift(200)).toEqual([{ type: 'boost', climb: 1.5 }]);
    expect(state.altitude).toBe(40 + 199 * 1.5);
  });

  test('takes the step when a UFO carries the score over it', () => {
    const { state, strike } = flight();
    state.score = 965;
    strike(newUfo('scout', 1, 150, 300));
    expect([state.score, climbSpeed(state)]).toEqual([1065, 2]);
  });

  test('does not take a step again when points are lost and won back', () => {
    const { state, drift, sting } = flight();
    state.score = 500;
    const events = [...drift(1), ...sting(), ...drift(1500)];
    expect(state.score).toBeGreaterThan(500);
    expect([only('boost', events).length, climbSpeed(state)]).toEqual([1, 1.5]);
  });

  test('passes through each layer once and in order, on an altimeter that never falls', () => {
    const { state, drift } = flight();
    const readings = [];
    const zones = [];
    while (state.altitude < 15_000) {
      zones.push(...only('zone', drift(10)).map(({ zone }) => zone));
      readings.push(rules.snapshot(state).kilometres);
    }
    expect(zones).toEqual(['clouds', 'aurora', 'orbit', 'deepSpace']);
    expect(readings).toEqual(readings.toSorted((a, b) => a - b));
  });

  test('can begin in any layer, with no points for the way there', () => {
    expect(rules.snapshot(flight({ startIn: 'orbit' }).state)).toEqual({
      score: 0,
      ufos: 0,
      zone: 'orbit',
      kilometres: 400,
    });
  });
});

describe('UFOs', () => {
  test.each([
    ['scout', 100],
    ['rustler', 150],
    ['jelly', 200],
    ['dart', 300],
  ])('a %s sends the ball back, comes down and adds %i', (kind, points) => {
    const { state, strike } = flight();
    expect(strike(newUfo(kind, 1, 150, 200))).toMatchObject([{ type: 'ufo', kind, points, downed: true }]);
    expect([state.score, state.ufosDowned, state.ufos, state.ball.vy]).toEqual([points, 1, [], 8]);
  });

  test('a mothership takes three hits, and none counts while it reels', () => {
    const { state, strike } = flight();
    const ship = newUfo('mothership', 1, 150, 600);
    expect([...types(strike(ship)), ...types(strike(ship))]).toEqual(['ufo', 'knock']);
    const later = [1, 2].flatMap(() => strike(Object.assign(ship, { reelingTicks: 0 })));
    expect(only('ufo', later).map(({ downed }) => downed)).toEqual([false, true]);
    expect([state.score, state.ufosDowned]).toEqual([750, 1]);
  });

  test('each kind flies a path of its own, in from out of sight and away on the other side', () => {
    const swings = Object.entries(UFOS).map(([kind, { width }]) => {
      const { state, step, place } = flight();
      const ufo = newUfo(kind, 1, 150);
      const path = [placeOf(ufo)];
      do {
        place({ x: 380, y: 400, vy: -4 }, { ufos: [ufo] });
        step();
        path.push(placeOf(ufo));
      } while (state.ufos.length > 0);
      expect(path[0].x + width / 2).toBeLessThan(FIELD.wall);
      expect(path.at(-1).x - width / 2).toBeGreaterThan(FIELD.width);
      return Math.round(Math.max(...path.map(({ y }) => y)));
    });
    expect(new Set(swings).size).toBe(5);
  });

  test.each(ZONES)('those of the layer "%s" are the ones that come there', (zone) => {
    const { state, step, place } = flight();
    const kinds = Array.from({ length: 80 }, () => {
      place({ x: 380, y: 400, vy: -4 }, { ticksToUfo: 0, altitude: LAYERS[zone].altitude });
      step();
      return state.ufos[0].kind;
    });
    expect(new Set(kinds)).toEqual(new Set(LAYERS[zone].ufos));
  });
});

describe('an X', () => {
  test('takes 200 points, once, and speeds the ball on its course', () => {
    const { state, step, sting } = flight();
    state.score = 450;
    expect(types([...sting(), ...step(10)])).toEqual(['spike']);
    expect([state.score, state.ball.vx, state.ball.vy]).toEqual([
      250,
      expect.closeTo(3.3),
      expect.closeTo(-4.4),
    ]);
  });

  test('leaves the ball faster after the next return too', () => {
    const [calm, stung] = [false, true].map((isStung) => {
      const { state, step, place, sting } = flight();
      state.pace = 6;
      if (isStung) sting();
      place({ x: 380, y: 442, vy: 6 });
      step();
      return -state.ball.vy;
    });
    expect(stung - calm).toBeCloseTo(0.6);
  });

  test('takes the score no lower than 0, and the ball no higher than its top speed', () => {
    const { state, sting } = flight();
    state.score = 30;
    expect(sting({ vx: 0, vy: -15.5 })).toMatchObject([{ points: 30 }]);
    expect([state.score, speedOf(state.ball)]).toEqual([0, expect.closeTo(BALL.topSpeed)]);
  });
});

test('in any run the ball stays in the field, is never stranded, and the autopilot misses in the end', async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...ZONES), (seed, startIn) => {
      const { state, step } = flight({ startIn }, seed);
      step(BALL.launchTicks);
      for (let tick = 0; tick < 20_000 && !rules.result(state); tick++) {
        step(1, autopilot(state).seat);
        const { x, y, vy } = state.ball;
        const speed = speedOf(state.ball);
        if (Math.abs(x - 380) > 380 - INSET + 1e-6 || y < INSET - 1e-6) return false;
        if (Math.abs(vy) < speed / 2 - 1e-6 || speed < 4 || speed > BALL.topSpeed + 1e-6) return false;
      }
      return rules.result(state) !== null;
    }),
    // In the example the ball glances off a UFO's corner.
    { seed: 1, numRuns: 20, examples: [[393_583_447, 'ground']] },
  );
});
