import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  check,
  distance,
  pointerAt,
  startRun,
  stepRun,
  toInput,
  type Point,
  type Pointer,
  type RunSettings,
} from '../../index.ts';
import { autopilot } from './autopilot.ts';
import { slotOf, soilOf } from './places.ts';
import { rules } from './rules.ts';
import sample from './samples/save-v1.json' with { type: 'json' };
import { BUTTERFLY_NAMES, PLANTERS, SPECIES, TOOLS } from './tuning.ts';
import type { Command, Event, Garden, Species } from './types.ts';

function open(settings: Partial<RunSettings<Garden>> = {}) {
  const run = startRun(rules, { seed: 1, options: { garden: 'bare' }, ...settings });
  const events: Event[] = [];
  function wait(ticks: number, pointer: Pointer | null = null) {
    for (let tick = 0; tick < ticks; tick++)
      events.push(...stepRun(rules, run, toInput({ seat: { pointer } })));
  }
  function send(...commands: Command[]) {
    events.push(...stepRun(rules, run, toInput({ commands })));
  }
  return {
    run,
    state: run.state,
    wait,
    send,
    plant: (tool: Species, planter: number) => send({ type: 'take', tool }, { type: 'tend', planter }),
    drag(from: Point, to: Point, ticks = 5) {
      wait(1, pointerAt(from.x, from.y, { down: true, pressed: true }));
      wait(ticks, pointerAt(to.x, to.y, { down: true }));
      wait(1, pointerAt(to.x, to.y, { released: true }));
    },
    stages: () => rules.snapshot(run.state).plants.map((plant) => plant?.stage ?? null),
    heard: (type: Event['type']) => events.filter((event) => event.type === type),
  };
}

const LOTUS_PACKET = { x: slotOf('lotus').x + 20, y: 200 };
const SAND = { x: 160, y: 90 };

describe('seeds', () => {
  test('any seed can be dragged to any planter', () => {
    for (const species of SPECIES) {
      for (const [planter, soil] of PLANTERS.entries()) {
        const garden = open();
        garden.drag({ x: slotOf(species).x + 20, y: 200 }, soil);
        expect(garden.heard('plant')).toEqual([{ type: 'plant', planter, species }]);
      }
    }
  });

  test('a seed that is let go over the sand stays in hand, until a press there puts it down', () => {
    const garden = open();
    garden.drag(LOTUS_PACKET, SAND);
    expect(garden.state.hand.tool).toBe('lotus');
    garden.drag(SAND, SAND);
    expect([garden.state.hand.tool, garden.heard('plant')]).toEqual([null, []]);
  });

  test('a seed never replaces a plant', () => {
    const garden = open();
    garden.plant('iris', 0);
    garden.plant('maple', 0);
    expect(garden.state.plants[0]?.species).toBe('iris');
    expect(garden.heard('refuse')).toHaveLength(1);
  });

  test('the trowel uproots one plant, and goes back', () => {
    const garden = open({ options: { garden: 'blooming' } });
    garden.send({ type: 'take', tool: 'trowel' }, { type: 'tend', planter: 2 }, { type: 'tend', planter: 3 });
    expect(garden.stages()).toEqual([5, 5, null, 5, 5, 5]);
  });
});

describe('water', () => {
  test('a drop gathers speed as it falls, and a plant drinks it only when it lands', () => {
    const garden = open();
    garden.plant('iris', 0);
    garden.send({ type: 'tend', planter: 0 });
    while (garden.state.drops.length === 0) garden.wait(1);
    const heights = Array.from({ length: 12 }, () => (garden.wait(1), garden.state.drops[0]?.y ?? NaN));
    const falls = heights.slice(1).map((y, index) => y - (heights[index] ?? NaN));
    expect(falls.slice(1).every((fall, index) => fall > (falls[index] ?? NaN))).toBe(true);
    expect(garden.state.plants[0]?.drops).toBe(0);
    garden.wait(30);
    expect(garden.state.plants[0]?.drops).toBeGreaterThan(0);
  });

  test('each choice grows a plant by one stage however quickly they come, and it stays there', async () => {
    const gaps = fc.array(fc.integer({ min: 0, max: 150 }), { minLength: 1, maxLength: 5 });
    await fc.assert(
      fc.property(fc.nat(5), gaps, fc.nat(), (planter, waits, seed) => {
        const garden = open({ seed });
        garden.plant('maple', planter);
        for (const ticks of waits) {
          garden.send({ type: 'tend', planter });
          garden.wait(ticks);
        }
        garden.wait(900);
        expect(garden.stages()[planter]).toBe(waits.length);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('a plant that is left for its neighbour still gets the water that it was promised', () => {
    const garden = open();
    garden.plant('iris', 0);
    garden.plant('lotus', 1);
    garden.send({ type: 'tend', planter: 0 });
    garden.wait(20);
    garden.send({ type: 'tend', planter: 1 });
    garden.wait(400);
    expect(garden.stages().slice(0, 2)).toEqual([1, 1]);
  });

  test('promised waterings are all given after the hand takes a packet, and plain ones are dropped as in released replays', () => {
    for (const [promise, stage] of [
      [true, 4],
      [undefined, 0],
    ] as const) {
      const garden = open();
      garden.plant('iris', 0);
      for (let tap = 0; tap < 4; tap++) garden.send({ type: 'tend', planter: 0, promise });
      garden.plant('lotus', 1);
      garden.wait(900);
      expect(garden.stages().slice(0, 2)).toEqual([stage, 0]);
    }
  });

  test('water that is owed counts towards the next measure, and goes with an uprooted plant', () => {
    const garden = open();
    const water: Command = { type: 'tend', planter: 0, promise: true };
    garden.plant('iris', 0);
    garden.send(water, { type: 'putDown' }, water);
    garden.wait(400);
    expect(garden.state.plants[0]?.drops).toBe(48);
    garden.send(water, { type: 'take', tool: 'trowel' }, water);
    garden.plant('lotus', 0);
    garden.wait(400);
    expect(garden.state.plants[0]?.drops).toBe(0);
  });

  test('holding the can pours until full bloom, which is celebrated once', () => {
    const garden = open();
    garden.plant('lotus', 3);
    garden.send({ type: 'take', tool: 'can' });
    garden.drag(soilOf(3), soilOf(3), 900);
    expect(garden.heard('grow')).toMatchObject([{ stage: 1 }, { stage: 2 }, { stage: 3 }, { stage: 4 }]);
    expect(garden.heard('bloom')).toEqual([{ type: 'bloom', planter: 3, species: 'lotus' }]);
  });

  test('the click that ends a hold pours no more', () => {
    const garden = open();
    garden.plant('lotus', 3);
    garden.send({ type: 'take', tool: 'can' });
    garden.drag(soilOf(3), soilOf(3), 110);
    garden.send({ type: 'tend', planter: 3 });
    garden.wait(300);
    expect(garden.stages()[3]).toBe(1);
  });

  test('water that is poured on the sand grows nothing', () => {
    const garden = open();
    garden.plant('lotus', 3);
    garden.send({ type: 'take', tool: 'can' });
    garden.drag(SAND, SAND, 300);
    expect(garden.heard('splash').length).toBeGreaterThan(50);
    expect(garden.state.plants[3]?.drops).toBe(0);
  });
});

describe('butterflies', () => {
  test('one settles on a still pointer, becomes a friend, and leaves when it moves', async () => {
    await fc.assert(
      fc.property(
        fc.nat(),
        fc.integer({ min: 5, max: 315 }),
        fc.integer({ min: 5, max: 170 }),
        (seed, x, y) => {
          const garden = open({ seed });
          garden.wait(700, pointerAt(x, y));
          expect(rules.snapshot(garden.state)).toMatchObject({ guest: 'kiku', friends: ['kiku'] });
          expect(garden.state.butterflies[0]).toMatchObject({ x, y });
          garden.wait(2, pointerAt(x + 5, y));
          expect(rules.snapshot(garden.state)).toMatchObject({ guest: null, friends: ['kiku'] });
        },
      ),
      { seed: 1, numRuns: 30 },
    );
  });

  test('none comes to a pointer that keeps moving, or that holds a tool', () => {
    const garden = open();
    for (let step = 0; step < 60; step++) garden.wait(20, pointerAt(100 + 8 * (step % 2), 90));
    garden.send({ type: 'take', tool: 'can' });
    garden.wait(1200, pointerAt(100, 90));
    expect(garden.state.friends).toEqual([]);
  });

  test('all four come in turn to a hand that rests on the stone of a garden in bloom', () => {
    const garden = open({ options: { garden: 'blooming' } });
    garden.send({ type: 'rest' });
    garden.wait(3600);
    expect(garden.state.friends).toEqual(BUTTERFLY_NAMES);
  });

  test('they sit on blooms and on nothing younger, one to a plant', () => {
    const garden = open({ options: { garden: 'begun' } });
    garden.plant('lotus', 0);
    const visited = new Set<unknown>();
    for (let look = 0; look < 600; look++) {
      garden.wait(10);
      const sitting = garden.state.butterflies.filter(({ settled }) => settled);
      expect(new Set(sitting.map(({ errand }) => errand)).size).toBe(sitting.length);
      for (const butterfly of sitting) {
        visited.add(butterfly.errand);
        expect(distance(butterfly, soilOf(Number(butterfly.errand)))).toBeLessThan(50);
      }
    }
    expect(visited).toEqual(new Set([1, 5]));
  });
});

describe('the keepsake', () => {
  test('follows the bloom that fills the garden, is put away, and comes out again only for a full garden', () => {
    const garden = open({ options: { garden: 'blooming' } });
    const isOut = () => rules.snapshot(garden.state).keepsake;
    garden.send({ type: 'take', tool: 'trowel' }, { type: 'tend', planter: 2 }, { type: 'admire' });
    expect(isOut()).toBe(false);
    garden.plant('iris', 2);
    for (let tap = 0; tap < 5; tap++) garden.send({ type: 'tend', planter: 2 });
    while (garden.heard('bloom').length === 0) garden.wait(1);
    expect(isOut()).toBe(false);
    garden.wait(100);
    expect([isOut(), garden.state.keepsake?.species[2]]).toEqual([true, 'iris']);
    garden.send({ type: 'putDown' });
    expect(isOut()).toBe(false);
    garden.send({ type: 'admire' });
    expect(isOut()).toBe(true);
  });
});

describe('saves', () => {
  test('a save of version 1 opens', () => {
    const garden = open({ save: rules.save?.read(sample.data, sample.version) });
    expect(garden.stages()).toEqual([5, null, 2, null, null, 0]);
    expect(rules.save?.write(garden.state)).toEqual(sample.data);
  });

  test('a save with an unknown species or too much water is damaged', () => {
    for (const plant of [
      { species: 'triffid', drops: 1 },
      { species: 'iris', drops: 121 },
    ])
      expect(rules.save?.read({ plants: [plant], friends: [] }, 1)).toBeNull();
  });

  test('whatever is done to a garden, its save brings back the same plants and friends', async () => {
    const command = fc.oneof<fc.Arbitrary<Command>[]>(
      fc.constantFrom(...TOOLS).map((tool) => ({ type: 'take', tool })),
      fc.nat(5).map((planter) => ({ type: 'tend', planter })),
      fc.constant({ type: 'rest' }),
    );
    await fc.assert(
      fc.property(fc.array(command, { minLength: 10, maxLength: 40 }), (commands) => {
        const garden = open({ options: { garden: 'begun' } });
        for (const each of commands) {
          garden.send(each);
          garden.wait(70);
        }
        const save = rules.save?.read(JSON.parse(JSON.stringify(rules.save.write(garden.state))), 1);
        const { plants, friends } = open({ save }).state;
        expect([plants, new Set(friends)]).toEqual([garden.state.plants, new Set(garden.state.friends)]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

test('the autopilot brings every species to bloom, in the same way at any hour', () => {
  const [noon, night] = [12, 23].map((hour) => {
    const { run } = open({ options: { garden: 'bare', hour } });
    while (run.ticks < 6000 && rules.snapshot(run.state).plants[5]?.stage !== 5)
      stepRun(rules, run, toInput(autopilot(run.state)));
    return { ...run.state, options: null };
  });
  expect(noon?.plants).toEqual(SPECIES.map((species) => ({ species, drops: 120 })));
  expect(night).toEqual(noon);
});

test('a wrong option or command is named', () => {
  expect(() => check(rules.commands ?? rules.options, { type: 'rake' })).toThrow(
    /^type must be "take" or "tend"/,
  );
  expect(() => check(rules.options, { hour: 25 })).toThrow(
    'hour must be a number from 0 to 24, or "clock", not 25.',
  );
  expect(() => check(rules.options, { garden: 'lush' })).toThrow(/^garden must be "bare" or/);
  expect(() => check(rules.commands ?? rules.options, { type: 'tend', planter: 6 })).toThrow(
    /^planter must be a whole number from 0 to 5/,
  );
});
