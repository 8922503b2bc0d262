import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pointerAt, startRun, stepRun, toInput } from '../../index.ts';
import { FULL_BAR, ROOM, WEEKS, autopilot, isTrap, rules } from './index.ts';
import { DRAIN, DROP, LATER_TICKS } from './tuning.ts';

function semester(options = {}, seed = 1) {
  const run = startRun(rules, { seed, options });
  const { state } = run;
  const step = (ticks = 1, moves = {}) =>
    Array.from({ length: ticks }, () => stepRun(rules, run, toInput(moves))).flat();
  return { state, step };
}

/** Holds one thing still, `aside` of Arti at height `y`, for a tick. The gains leave out the tick's drain. */
function meet(id, { aside = 0, y = 500, health = 250, joy = 200, things = [] } = {}) {
  const { state, step } = semester({ things });
  Object.assign(state.arti, { health, joy });
  state.untilDrop = 1e6;
  state.falling = [{ thing: state.table.find((row) => row.id === id), x: state.arti.x + aside, y, speed: 0 }];
  step();
  const gains = [state.arti.health - health + DRAIN.health, state.arti.joy - joy + DRAIN.joy];
  return { state, step, gains: gains.map((gain) => Math.round(gain) + 0) };
}

/** Everything that falls in a semester through which Arti is kept going. */
function everyDrop(options, seed) {
  const { state, step } = semester(options, seed);
  const drops = new Map();
  while (!state.ending) {
    Object.assign(state.arti, { health: FULL_BAR, joy: FULL_BAR });
    step();
    for (const one of state.falling) if (!drops.has(one)) drops.set(one, { ...one, week: state.week });
  }
  return [...drops.values()];
}

const MISSED = { aside: 300, y: ROOM.height + 1 };
const PIZZA = { id: 'pizza', name: 'Pizza', caught: { health: 40 } };

describe('Arti', () => {
  test('follows a pointer that only hovers, and stays in the room', () => {
    const { state, step } = semester();
    step(10, { seat: { pointer: pointerAt(200, 50) } });
    expect(state.arti.x).toBe(200);
    step(100, { seat: { move: { x: 1, y: 0 } } });
    expect(state.arti.x).toBeGreaterThan(ROOM.width - 100);
    expect(state.arti.x).toBeLessThan(ROOM.width);
  });

  test.each([
    [100, 150, 1],
    [-100, 0, 1],
    [101, 100, 0],
    [-101, 100, 0],
    [0, 151, 0],
  ])('with a thing %i aside and %i from the bottom, scores %i', (aside, height, score) => {
    expect(meet('study', { aside, y: ROOM.height - height }).state.score).toBe(score);
  });
});

describe('the table', () => {
  test('sleep gives 100 health and 30 joy, and costs 30 health when missed', () => {
    expect(meet('sleep').gains).toEqual([100, 30]);
    expect(meet('sleep', MISSED).gains).toEqual([-30, 0]);
  });

  test('study gives 60 joy, but below half health takes 10 of each and earns no mark', () => {
    expect(meet('study', { health: FULL_BAR / 2 }).gains).toEqual([0, 60]);
    const { gains, state } = meet('study', { health: FULL_BAR / 2 - 1 });
    expect([gains, state.marks.study]).toEqual([[-10, -10], { earned: 0, offered: 1 }]);
  });

  test('a party restores joy fastest, and every catch scores 1', () => {
    const catches = semester().state.table.map(({ id }) => ({ id, ...meet(id) }));
    const [best, second] = catches.toSorted((a, b) => b.gains[1] - a.gains[1]);
    expect(best.id).toBe('rest');
    expect(best.gains[1]).toBeGreaterThan(second.gains[1]);
    expect(catches.map(({ state }) => state.score)).toEqual([1, 1, 1, 1, 1, 1, 1]);
  });

  test.each([
    ['coffee', 80, -110],
    ['exercise', -40, 80],
  ])('%s changes health by %i now and, once, by %i later', (id, now, later) => {
    const { state, step, gains } = meet(id);
    step(LATER_TICKS - 1);
    const before = state.arti.health;
    step();
    expect([gains[0], Math.round(state.arti.health - before)]).toEqual([now, later]);
    expect(state.pending).toEqual([]);
  });

  test('a deadline costs health when caught and joy when missed', () => {
    expect([meet('deadline').gains, meet('deadline', MISSED).gains]).toEqual([
      [-20, 0],
      [0, -70],
    ]);
  });

  test('only doomscrolling is a trap', () => {
    expect(
      semester()
        .state.table.filter(isTrap)
        .map(({ id }) => id),
    ).toEqual(['doomscrolling']);
  });

  test('no bar goes past full', () => {
    expect(meet('sleep', { health: FULL_BAR - 1 }).gains[0]).toBe(1);
  });
});

describe("a host's thing", () => {
  test('falls from its week on, and does what its row says', () => {
    const pizzas = everyDrop({ things: [{ ...PIZZA, fromWeek: 3 }] }).filter(
      ({ thing }) => thing.id === 'pizza',
    );
    expect(pizzas.length).toBeGreaterThan(3);
    expect(pizzas[0].week).toBe(3);
    expect(meet('pizza', { things: [PIZZA] }).gains).toEqual([40, 0]);
  });

  test.each([
    [[{ ...PIZZA, caught: { joy: 201 } }], 'things.0.caught.joy must be a whole number from -200 to 200'],
    [[{ id: 'pizza', name: 'Pizza' }], 'things.0.caught is missing'],
    [[{ ...PIZZA, name: '' }], 'things.0.name must be text of 1 to 20 characters'],
    [[{ ...PIZZA, copies: 5 }], 'things.0.copies must be a whole number from 1 to 4'],
    [[{ ...PIZZA, icon: '<svg/>' }], 'things.0.icon must be an SVG path'],
    [[{ ...PIZZA, icon: `M${'0 '.repeat(1000)}` }], 'things.0.icon must be an SVG path of up to 2000'],
    [[{ ...PIZZA, id: 'sleep' }], 'things must be a list whose ids differ'],
    [[PIZZA, PIZZA], 'things must be a list whose ids differ'],
    [['a', 'b', 'c', 'd', 'e', 'f'].map((id) => ({ ...PIZZA, id })), 'length is at most 5'],
    ['pizza', 'things must be a list'],
  ])('is refused by name when it is wrong (%#)', (things, message) => {
    expect(() => semester({ things })).toThrow(message);
  });
});

describe('the semester', () => {
  test('starts slowly, peaks at midterms and finals, and never returns to the pace of its first weeks', () => {
    const drops = everyDrop();
    const counts = WEEKS.map((_, index) => drops.filter(({ week }) => week === index + 1).length);
    const during = (exam) => counts.filter((_, index) => WEEKS[index].exam === exam);
    expect(Math.min(...counts.slice(2))).toBeGreaterThan(Math.max(...counts.slice(0, 2)));
    expect(Math.max(...during('midterms'))).toBeGreaterThan(Math.max(...during(undefined)));
    expect(Math.min(...during('finals'))).toBeGreaterThan(Math.max(...during('midterms')));
  });

  test('on any seed keeps sleep coming, and keeps traps clear of their neighbours', async () => {
    await fc.assert(
      fc.property(fc.nat(), (seed) => {
        const drops = everyDrop({}, seed);
        const sleeps = drops.map(({ thing }) => (thing.id === 'sleep' ? 'z' : '.')).join('');
        const crowded = drops.slice(1).filter((one, before) => {
          const other = drops[before];
          return isTrap(one.thing) !== isTrap(other.thing) && Math.abs(one.x - other.x) < DROP.trapClearance;
        });
        expect(sleeps).not.toMatch(/\.{14}/);
        expect(crowded).toEqual([]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test('is won when the time runs out, even if the timer steps over 0', () => {
    const { state, step } = semester({ weekSeconds: 2.01, startWeek: 12 });
    while (!state.ending) step(1, autopilot(state));
    expect(state.ticksLeft).toBeLessThan(0);
    expect(rules.result(state)).toMatchObject({ ending: 'passed', week: 12 });
  });

  test.each([
    ['health', 'exhausted'],
    ['joy', 'miserable'],
  ])('is lost when %s runs out', (bar, ending) => {
    const { state, step } = semester();
    state.arti[bar] = 0.01;
    expect(step()).toEqual([{ type: 'over', ending }]);
  });

  test('grades each subject by the share that was caught', () => {
    const { state } = semester();
    state.ending = 'passed';
    state.marks = {
      sleep: { earned: 9, offered: 10 },
      rest: { earned: 0, offered: 0 },
      study: { earned: 3, offered: 10 },
    };
    expect(Object.values(rules.result(state).report).map(({ grade }) => grade)).toEqual(['A', '-', 'F']);
  });
});
