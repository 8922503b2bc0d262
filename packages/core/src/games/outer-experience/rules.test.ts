import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, pointerAt, startRun, stepRun, toInput, wrap, type Driver, type Run } from '../../index.ts';
import {
  BODIES,
  BODY_IDS,
  PLACES,
  SCENE,
  autopilot,
  centreOf,
  orbitAngle,
  rules,
  separation,
  sightings,
} from './index.ts';
import { axesOf } from './sight.ts';
import { FLIGHT, SKY_RADIUS, TIME } from './tuning.ts';
import type { BodyId, Command, Options, Outer } from './types.ts';
import { ORIGIN, dot, moved, offsetOf } from './vectors.ts';

type Moves = ReturnType<Driver<Outer>>;

const FORWARD: Moves = { seat: { move: { x: 0, y: -1 } } };
const begin = (options: Partial<Options> = {}) => startRun(rules, { seed: 1, options });

function pass(run: Run<Outer>, ticks: number, moves: Moves = {}) {
  return Array.from({ length: ticks }, () => stepRun(rules, run, toInput(moves))).flat();
}

const send = (run: Run<Outer>, command: Command) => pass(run, 1, { commands: [command] });

function radiiFrom({ state }: Run<Outer>, id: BodyId) {
  return separation(state.ship.position, centreOf(id, state.seconds)) / BODIES[id].radius;
}

function face({ state }: Run<Outer>, id: BodyId) {
  const { bearing, elevation } = offsetOf(state.ship.position, centreOf(id, state.seconds));
  Object.assign(state.ship, { yaw: bearing, pitch: -elevation });
}

function drag(run: Run<Outer>, x: number, y: number, dx: number) {
  return [
    pointerAt(x, y, { down: true, pressed: true }),
    pointerAt(x + dx, y, { down: true, dx }),
    pointerAt(x + dx, y, { released: true }),
  ].flatMap((pointer) => pass(run, 1, { seat: { pointer } }));
}

describe('the worlds', () => {
  test('Io, Europa and Ganymede go round four times, twice and once together', () => {
    const { orbitSeconds } = BODIES.ganymede;
    const laps = (['io', 'europa', 'ganymede', 'callisto'] as const).map(
      (id) => (orbitAngle(id, orbitSeconds) - orbitAngle(id, 0)) / (2 * Math.PI),
    );
    expect(laps).toEqual([4, 2, 1, 0.424].map((count) => expect.closeTo(count, 3)));
  });

  test('the three never line up, as their Laplace angle stays at half a turn', () => {
    for (const seconds of [0, 77, -4000, 123_456]) {
      const angle =
        orbitAngle('io', seconds) - 3 * orbitAngle('europa', seconds) + 2 * orbitAngle('ganymede', seconds);
      expect(wrap(angle, 2 * Math.PI)).toBeCloseTo(Math.PI);
    }
  });

  test('there is always room to fly between any two', async () => {
    const property = fc.property(fc.integer({ min: -1e6, max: 1e6 }), (seconds) =>
      BODY_IDS.every((a, index) =>
        BODY_IDS.slice(0, index).every(
          (b) =>
            separation(centreOf(a, seconds), centreOf(b, seconds)) >
            (BODIES[a].radius + BODIES[b].radius) * FLIGHT.keepOutRadii,
        ),
      ),
    );
    await fc.assert(property, { seed: 1 });
  });

  test('the flight opens on a large Jupiter with moons beside it', () => {
    const seen = sightings(begin().state.ship, 0).filter(({ x }) => x > 0 && x < SCENE.width);
    expect(seen.map(({ id }) => id)).toEqual(['io', 'jupiter', 'europa', 'callisto']);
    expect(2 * seen[1]!.radius).toBeGreaterThan(SCENE.height * 0.75);
  });

  test('time runs faster, stands still and runs back, within its limits', () => {
    const run = begin();
    const secondsInASecond = (...types: ('slower' | 'faster')[]) => {
      for (const type of types) send(run, { type });
      pass(run, 120);
      const before = run.state.seconds;
      pass(run, 60);
      return Math.round((run.state.seconds - before) * 1e6) / 1e6;
    };
    expect(secondsInASecond()).toBe(1);
    expect(secondsInASecond('faster', 'faster', 'faster')).toBe(16);
    expect(secondsInASecond('slower', 'slower', 'slower')).toBe(0);
    expect(secondsInASecond('slower', 'slower', 'slower')).toBe(-16);
  });
});

describe('flying by hand', () => {
  test.each([
    ['ahead', FORWARD.seat],
    ['right', { move: { x: 1, y: 0 } }],
    ['up', { held: ['rise'] }],
  ] as const)('goes %s, and comes to rest when let go', (axis, seat) => {
    const run = begin({ timeScale: 0 });
    const from = run.state.ship.position;
    pass(run, 30, { seat });
    pass(run, 200);
    const travel = moved(run.state.ship.position, from, -1);
    expect(dot(travel, axesOf(run.state.ship)[axis])).toBeCloseTo(separation(travel, ORIGIN));
    expect(separation(travel, ORIGIN)).toBeGreaterThan(1);
    expect(separation(run.state.velocity, ORIGIN)).toBeLessThan(1e-6);
  });

  test('the camera never flips, however far it is dragged', async () => {
    const property = fc.property(
      fc.array(fc.integer({ min: -5000, max: 5000 }), { minLength: 5 }),
      (drags) => {
        const run = begin();
        return drags.every((dy) => {
          pass(run, 8, { seat: { pointer: pointerAt(0, 0, { down: true, dy }) } });
          return axesOf(run.state.ship).up.y > 0;
        });
      },
    );
    await fc.assert(property, { seed: 2 });
  });

  test.each(BODY_IDS)('cannot fly into %s at any pace of time', (id) => {
    for (const timeScale of TIME.scales) {
      const run = begin({ start: id, timeScale });
      run.state.course = null;
      let nearest = Infinity;
      for (let tick = 0; tick < 400; tick++) {
        face(run, id);
        pass(run, 1, FORWARD);
        nearest = Math.min(nearest, radiiFrom(run, id));
      }
      expect(nearest).toBeCloseTo(FLIGHT.keepOutRadii);
      expect(rules.snapshot(run.state).barrier).toBe(id);
    }
  });

  test('cannot jump over the smallest moon at full speed', () => {
    const run = begin({ start: 'io', timeScale: 0 });
    run.state.course = null;
    face(run, 'io');
    const { ahead } = axesOf(run.state.ship);
    run.state.velocity = moved(ORIGIN, ahead, FLIGHT.fastest);
    pass(run, 10);
    expect(dot(moved(centreOf('io', 0), run.state.ship.position, -1), ahead)).toBeGreaterThan(
      BODIES.io.radius,
    );
  });

  test('cannot leave the sky, and is told so once', () => {
    const run = begin();
    const events = pass(run, 3000, { seat: { held: ['rise'] } });
    expect(separation(run.state.ship.position, ORIGIN)).toBeCloseTo(SKY_RADIUS);
    expect(events).toEqual([{ type: 'bump', against: 'sky' }]);
  });

  test('a world does not orbit away from a ship that rests beside it', () => {
    const run = begin({ start: 'aurelia', timeScale: 16 });
    run.state.course = null;
    const before = radiiFrom(run, 'aurelia');
    pass(run, 600);
    expect(radiiFrom(run, 'aurelia')).toBeCloseTo(before, 1);
  });
});

describe('flying to a place', () => {
  test('arrives from anywhere at any time, without a jolt and clear of every body', async () => {
    const place = fc.constantFrom(...PLACES);
    const property = fc.property(place, place, fc.nat(20_000), (start, goal, seconds) => {
      const run = begin({ start });
      run.state.seconds = seconds;
      pass(run, 1);
      const events = [];
      let before = axesOf(run.state.ship).ahead;
      let [sharpest, nearest] = [0, Infinity];
      for (let tick = 0; tick < 520; tick++) {
        events.push(...(tick === 0 ? send(run, { type: 'flyTo', place: goal }) : pass(run, 1)));
        const { ahead } = axesOf(run.state.ship);
        sharpest = Math.max(sharpest, separation(ahead, before));
        nearest = Math.min(nearest, ...BODY_IDS.map((id) => radiiFrom(run, id)));
        before = ahead;
      }
      expect(events.map(({ type }) => type)).toEqual(['depart', 'arrive']);
      expect(sharpest).toBeLessThan(0.06);
      expect(nearest).toBeGreaterThan(FLIGHT.keepOutRadii - 1e-6);
      const body = sightings(run.state.ship, run.state.seconds).find(
        ({ id }) => id === (goal === 'moons' ? 'jupiter' : goal),
      );
      expect(Math.abs(body!.x - SCENE.width / 2)).toBeLessThan(SCENE.width / 4);
    });
    await fc.assert(property, { seed: 3, numRuns: 60 });
  });

  test('a shaky tap on a moon flies there, and a drag across it only looks', () => {
    const { x, y } = sightings(begin().state.ship, 0).find(({ id }) => id === 'io')!;
    expect(drag(begin(), x, y, 3)).toEqual([{ type: 'depart', place: 'io' }]);
    const run = begin();
    const { yaw } = run.state.ship;
    expect(drag(run, x, y, 30)).toEqual([]);
    expect(run.state.ship.yaw).toBeLessThan(yaw - 0.02);
  });

  test('a tremor of a locked mouse does not end a flight, and a real move coasts to a stop', () => {
    const run = begin();
    const nudge = (dx: number) => pass(run, 1, { seat: { pointer: pointerAt(0, 0, { dx }) } });
    nudge(50);
    send(run, { type: 'flyTo', place: 'vesper' });
    pass(run, 100);
    nudge(2);
    expect(rules.snapshot(run.state).motion).toBe('travelling');
    nudge(50);
    expect(rules.snapshot(run.state).motion).toBe('free');
    expect(separation(run.state.velocity, ORIGIN)).toBeGreaterThan(1);
  });

  test('next and previous wrap round', () => {
    const run = begin();
    expect(send(run, { type: 'previous' })).toEqual([{ type: 'depart', place: 'sun' }]);
    expect(send(run, { type: 'next' })).toEqual([{ type: 'depart', place: 'jupiter' }]);
  });

  test.each(['next', 'tour'] as const)(
    '%s counts from a world reached by hand, if it is asked to',
    (type) => {
      const goals = [true, undefined].map((fromHere) => {
        const run = begin({ start: 'aurelia' });
        Object.assign(run.state, { course: null, last: 'io' });
        send(run, { type, fromHere });
        return run.state.last;
      });
      expect(goals).toEqual(['vesper', 'europa']);
    },
  );

  test('beside Io, the place is whichever of Io and Jupiter is being looked at', () => {
    const run = begin({ start: 'io', timeScale: 0 });
    run.state.course = null;
    expect(rules.snapshot(run.state).place).toBe('io');
    const [io, jupiter] = [centreOf('io', 0), centreOf('jupiter', 0)];
    run.state.ship.position = moved(io, moved(jupiter, io, -1), 0.1);
    face(run, 'jupiter');
    expect(rules.snapshot(run.state).place).toBe('jupiter');
  });

  test('the tour calls at every place and comes home', () => {
    const run = begin();
    const calls: string[] = [];
    while (calls.length < PLACES.length && run.ticks < 12_000) {
      for (const event of pass(run, 1, autopilot(run.state)))
        if (event.type === 'arrive') calls.push(event.place);
    }
    expect(calls).toEqual([...PLACES.slice(1), 'jupiter']);
  });

  test('steering ends the tour', () => {
    const run = begin({ tour: true });
    expect(pass(run, 1, FORWARD)).toEqual([{ type: 'tour', on: false }]);
    expect(pass(run, 1000)).toEqual([]);
  });
});

test('wrong options and commands are refused by name', () => {
  expect(() => begin({ stars: 50_001 })).toThrow('stars must be a whole number from 0 to 50000');
  expect(() => begin({ start: 'pluto' as BodyId })).toThrow(/^start must be "jupiter" or /);
  expect(() => check(rules.commands!, { type: 'flyTo' }, 'command')).toThrow(
    'command must be a "flyTo" with a place',
  );
});
