import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distanceToRectangle, pointerAt, speedOf, startRun, stepRun, toInput } from '../../index.ts';
import { dropRows } from './board.ts';
import { BOARD, FLOOR, REST_Y, canShoot, centreOf, previewOf, rules } from './index.ts';
import { leagueOf } from './scoring.ts';
import { BALL, BLOCK_SIZE, SCENE } from './tuning.ts';

const FIRE = { seat: { pressed: ['fire'] } };
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const sample = (name) => JSON.parse(readFileSync(new URL(`samples/${name}.json`, import.meta.url), 'utf8'));
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);
const block = (column, row, strength = 99) => ({ column, row, strength });

function game(changes = {}, settings = {}) {
  const run = startRun(rules, { seed: 1, ...settings });
  const state = Object.assign(run.state, changes);
  const step = (moves = {}) => stepRun(rules, run, toInput(moves));
  const steps = (count, moves) => Array.from({ length: count }, () => step(moves)).flat();
  const finishTurn = () => {
    const events = [];
    for (let tick = 0; tick < 20_000 && (state.volley || state.waitTicks > 0); tick++) events.push(...step());
    return events;
  };
  const point = (x, y, phases) => step({ seat: { pointer: pointerAt(x, y, phases) } });
  const pull = (dx, dy) => {
    point(200, 400, { down: true, pressed: true });
    point(170, 450, { down: true });
    return point(200 + dx, 400 + dy, { released: true });
  };
  return { state, step, steps, finishTurn, point, pull, shoot: () => [...step(FIRE), ...finishTurn()] };
}

const empty = (changes) => game({ blocks: [], rings: [], ...changes });

test('the frame is 13:6, with 7 by 9 square cells, blocks padded by a tenth and a ball a sixth of a cell', () => {
  const cell = centreOf({ column: 1, row: 0 }).x - centreOf({ column: 0, row: 0 }).x;
  expect([SCENE.height / SCENE.width, BOARD.width / cell, BOARD.height / cell]).toEqual([13 / 6, 7, 9]);
  expect([BLOCK_SIZE / cell, (2 * BALL.radius) / cell]).toEqual([0.9, 1 / 6]);
});

test('a run begins with a score of 1 and one row', () => {
  const { state } = game();
  const rows = new Set([...state.blocks, ...state.rings].map(({ row }) => row));
  expect([rules.snapshot(state).balls, [...rows]]).toEqual([1, [1]]);
});

describe('aiming', () => {
  test('a pull shoots the other way, at a speed of 10 whatever its length', () => {
    for (const length of [4, 400]) {
      const { state, pull } = empty();
      pull(-3 * length, 4 * length);
      expect(state.volley.flying[0]).toMatchObject({
        vx: expect.closeTo(6, 9),
        vy: expect.closeTo(-8, 9),
        radius: 5,
      });
    }
  });

  test('a vertical pull aims straight up', () => {
    const { state, pull } = empty();
    pull(0, 80);
    expect(state.volley.flying[0]).toMatchObject({ vx: expect.closeTo(0, 9), vy: expect.closeTo(-10, 9) });
  });

  test.each([
    ['level with the press', 90, 0],
    ['above the press', 30, -900],
    ['after hardly moving', 2, 3],
  ])('a release %s cancels', (_, dx, dy) => {
    const { state, pull } = empty();
    expect([pull(dx, dy), state.volley]).toEqual([[{ type: 'cancel' }], null]);
  });

  test('a release outside the board shoots by where it was released', () => {
    const { state, pull } = empty();
    pull(2000, 2000);
    expect(state.aimDegrees).toBeCloseTo(135, 9);
    expect(state.volley).not.toBeNull();
  });

  test('a drag that the browser cancels shoots nothing, then or at a later release', () => {
    const { state, point, step } = empty();
    point(200, 400, { down: true, pressed: true });
    point(200, 500, { down: true });
    step();
    point(200, 500, { released: true });
    expect(state.volley).toBeNull();
  });

  test('no shot is flatter than 8 degrees, by pull or by key', () => {
    const pulled = empty();
    pulled.pull(-300, 1);
    const keyed = empty();
    keyed.steps(200, { seat: { move: { x: -1, y: 0 } } });
    expect([pulled.state.aimDegrees, keyed.state.aimDegrees]).toEqual([8, 172]);
  });

  test('a tap of a key turns the aim by a quarter of a degree', () => {
    const { state, step } = empty();
    step({ seat: { move: { x: 1, y: 0 } } });
    expect(state.aimDegrees).toBe(89.75);
  });

  test('a volley cannot be steered or fired again', () => {
    const { state, step, pull } = empty({ balls: 9 });
    step(FIRE);
    expect(ofType([...pull(90, 90), ...step(FIRE)], 'launch')).toEqual([]);
    expect(state.aimDegrees).toBe(90);
  });

  test('the preview shows where the first ball bounces, off what, and where it goes next', () => {
    const { state, shoot } = empty({ blocks: [block(5, 4)], aimDegrees: 64 });
    const before = viaJson(state);
    const { bounce, block: target, end } = previewOf(state);
    expect([viaJson(state), target]).toEqual([before, block(5, 4)]);
    expect([end.x > bounce.x, end.y > bounce.y]).toEqual([true, true]);
    expect(ofType(shoot(), 'hit')[0]).toMatchObject({ x: bounce.x, y: bounce.y });
  });
});

describe('a volley', () => {
  test('leaves one ball every 100 ms', () => {
    const { state, step } = empty({ balls: 3 });
    const counts = Array.from({ length: 14 }, (_, tick) => (step(tick ? {} : FIRE), state.volley.launched));
    expect(counts.join('')).toBe('11111122222233');
  });

  test('takes 1 strength a hit, and flies on through where a block has broken', () => {
    const { state, shoot } = empty({ balls: 5, blocks: [block(3, 4, 2), block(3, 2, 10)] });
    expect(ofType(shoot(), 'break')).toEqual([{ type: 'break', column: 3, row: 4 }]);
    expect(state.blocks[0]).toEqual(block(3, 3, 7));
  });

  test('is not deflected by a ring, which adds one ball to the next volley', () => {
    const [plain, ringed] = [[], [{ column: 4, row: 5 }]].map((rings) =>
      empty({ rings, balls: 3, aimDegrees: 74 }),
    );
    plain.shoot();
    expect(ofType(ringed.shoot(), 'land')).toHaveLength(3);
    expect([ringed.state.balls, ringed.state.launchX]).toEqual([4, plain.state.launchX]);
  });

  test('sets the next launch point where its first ball comes down', () => {
    const { state, shoot } = empty({ balls: 2, blocks: [block(3, 7, 1)], aimDegrees: 80 });
    shoot();
    expect(state.launchX).toBeCloseTo(
      210 + (2 * (REST_Y - (FLOOR - 63 + 5))) / Math.tan((80 * Math.PI) / 180),
      6,
    );
  });

  test('meets neighbouring blocks as one flat wall', () => {
    for (let launchX = 60; launchX < 300; launchX += 0.5) {
      const wall = Array.from({ length: 7 }, (_, column) => block(column, 7));
      const { state, step, steps } = empty({ blocks: wall, launchX, aimDegrees: 45 });
      step(FIRE);
      steps(9);
      const [{ vx, vy }] = state.volley.flying;
      expect([vx, vy]).toEqual([expect.closeTo(Math.sqrt(50), 9), expect.closeTo(Math.sqrt(50), 9)]);
    }
  });

  test('does not pass between two blocks that meet at a corner', () => {
    for (let launchX = 100; launchX < 140; launchX += 0.25) {
      const stairs = Array.from({ length: 7 }, (_, column) => block(column, 6 + (column % 2)));
      const { state, shoot } = empty({
        blocks: [...stairs, block(3, 1)],
        launchX,
        aimDegrees: 45,
        fast: true,
      });
      const highest = Math.min(...ofType(shoot(), 'hit').map(({ y }) => y));
      expect([highest > BOARD.y + 7 * 60 - 3, state.volley]).toEqual([true, null]);
    }
  });

  test('ends the same when fast-forwarded, in a third of the time', () => {
    const [slow, fast] = [false, true].map((wanted) => {
      const { state, step } = game({ balls: 12, aimDegrees: 61 });
      let ticks = 0;
      step({ ...FIRE, commands: wanted ? [{ type: 'fastForward' }] : [] });
      for (; state.volley; ticks++) step();
      return { ticks, outcome: [state.blocks, state.balls, state.launchX] };
    });
    expect(fast.outcome).toEqual(slow.outcome);
    expect(fast.ticks).toBe(Math.floor(slow.ticks / 3));
  });

  test('can be recalled, which costs the turn and no ball', () => {
    const { state, step, finishTurn } = empty({ balls: 8, aimDegrees: 30 });
    const recall = { commands: [{ type: 'recall' }] };
    expect(step(recall)).toEqual([]);
    step(FIRE);
    step(recall);
    finishTurn();
    expect([state.turn, state.balls, state.launchX, canShoot(state)]).toEqual([2, 8, 210, true]);
  });

  test('of 1,000 can all be in the air at once, with only a handful of events a tick', () => {
    const { state, step } = game(
      { aimDegrees: 10, blocks: Array.from({ length: 7 }, (_, column) => block(column, 1, 120)) },
      { options: { startingBalls: 1000 } },
    );
    let [mostBalls, mostEvents] = [0, step(FIRE).length];
    while (state.volley) {
      mostBalls = Math.max(mostBalls, state.volley.flying.length);
      mostEvents = Math.max(mostEvents, step().length);
    }
    expect(mostBalls).toBe(1000);
    expect(mostEvents).toBeLessThan(12);
  });

  test('always ends, and no ball of it enters a block or changes speed', async () => {
    const boards = fc.array(fc.oneof(fc.constant(0), fc.integer({ min: 0, max: 60 })), {
      minLength: 49,
      maxLength: 49,
    });
    const degrees = fc.oneof(
      fc.constantFrom(8, 45, 90, 135, 172),
      fc.integer({ min: 800, max: 17_200 }).map((fine) => fine / 100),
    );
    await fc.assert(
      fc.property(boards, degrees, fc.integer({ min: 5, max: 415 }), (strengths, aimDegrees, launchX) => {
        const blocks = strengths
          .map((strength, at) => block(at % 7, 1 + Math.floor(at / 7), strength))
          .filter(({ strength }) => strength > 0);
        const { state, step } = empty({ blocks, aimDegrees, launchX, balls: 4 });
        const isInBlock = (ball) =>
          state.blocks
            .map(centreOf)
            .some(
              ({ x, y }) =>
                distanceToRectangle(ball, { x: x - 27, y: y - 27, width: 54, height: 54 }) < 5 - 1e-7,
            );
        const faults = [];
        step(FIRE);
        for (let tick = 0; tick < 3600 && state.volley; tick++) {
          faults.push(
            ...state.volley.flying.filter((ball) => isInBlock(ball) || Math.abs(speedOf(ball) - 10) > 1e-9),
          );
          step();
        }
        expect([faults, state.volley]).toEqual([[], null]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('the rows', () => {
  test('each bring one ring, and blocks in half of the other cells, of 0.8 to 2 times the score plus 1', () => {
    const { state } = empty({ balls: 10 });
    const strengths = Array.from({ length: 1000 }, () => {
      Object.assign(state, { blocks: [], rings: [] });
      dropRows(state);
      expect(state.rings).toEqual([{ column: expect.any(Number), row: 1 }]);
      expect(state.blocks.filter(({ column, row }) => row !== 1 || column === state.rings[0].column)).toEqual(
        [],
      );
      return state.blocks.map(({ strength }) => strength);
    }).flat();
    expect(strengths.length / 6000).toBeCloseTo(0.5, 1);
    expect([Math.min(...strengths), Math.max(...strengths)]).toEqual([9, 20]);
  });

  test('end the game when a block reaches row 8, with the ball count as the score', () => {
    const { state, shoot } = empty({ balls: 4, blocks: [block(0, 6)] });
    shoot();
    expect(rules.result(state)).toBeNull();
    shoot();
    expect([rules.result(state), rules.save.write(state)]).toEqual([{ score: state.balls, turns: 2 }, null]);
  });

  test('do not end it when a ring does', () => {
    const { state, shoot } = empty({ rings: [{ column: 0, row: 7 }] });
    shoot();
    shoot();
    expect([rules.result(state), state.rings.filter(({ row }) => row > 2)]).toEqual([null, []]);
  });
});

describe('a saved run', () => {
  test('goes on from any tick of a volley as if there had been no reload, whatever the new seed', () => {
    for (const ticks of [0, 20, 70, 150]) {
      const original = game({ balls: 9, aimDegrees: 66 });
      original.step(FIRE);
      original.steps(ticks);
      const save = rules.save.read(viaJson(rules.save.write(original.state)), 1);
      const reloaded = game({}, { seed: 77, save });
      for (const each of [original, reloaded]) each.finishTurn();
      expect(reloaded.state).toEqual(original.state);
    }
  });

  test('of version 1 is still read, and plays on', () => {
    const { state, finishTurn } = game({}, { save: rules.save.read(sample('save-v1'), 1) });
    expect([state.turn, state.volley.flying.length]).toEqual([5, 3]);
    finishTurn();
    expect(state.turn).toBe(6);
  });

  test.each([
    ['no balls', (save) => (save.balls = 0)],
    ['a block off the board', (save) => (save.blocks[0].column = 7)],
    ['two blocks in a cell', (save) => save.blocks.push(save.blocks[0])],
    ['a ball that stands still', (save) => Object.assign(save.volley.flying[0], { vx: 0, vy: 0 })],
    ['a volley of more balls than there are', (save) => (save.volley.size = 1e6)],
  ])('with %s is refused', (_, damage) => {
    const save = sample('save-v1');
    damage(save);
    expect(rules.save.read(save, 1)).toBeNull();
  });

  test('has a slot for each difficulty and number of starting balls', () => {
    const options = [{}, { difficulty: 'easy' }, { startingBalls: 2 }];
    expect(new Set(options.map((each) => leagueOf(game({}, { options: each }).state.options))).size).toBe(3);
  });
});

test('a wrong option is refused by name', () => {
  expect(() => game({}, { options: { startingBalls: 1001 } })).toThrow(
    'startingBalls must be a whole number from 1 to 1000',
  );
  expect(() => game({}, { options: { difficulty: 'silly' } })).toThrow('difficulty must be');
});
