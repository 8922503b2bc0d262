import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  STEPS,
  checkMaze,
  createMaze,
  pointerAt,
  readMaze,
  startRun,
  stepRun,
  toInput,
} from '../../index.ts';
import { CASTLE_MAZES, MATCH, autopilot, rules } from './index.ts';
import { LULLABY, PATIENCE_TICKS } from './tuning.ts';

/** A maze from a drawing in which K, B and G mark the three. */
function drawn(...rows) {
  const find = (mark) => {
    const y = rows.findIndex((row) => row.includes(mark));
    return y < 0 ? null : [rows[y].indexOf(mark), y];
  };
  const paths = rows.map((row) => row.replaceAll(/[KBG]/g, '.'));
  return { ...createMaze('Test', paths), kitty: find('K'), bear: find('B'), granny: find('G') };
}

function match(options, seed = 1) {
  const run = startRun(rules, { seed, options: { computer: 'none', ...options } });
  const step = (ticks, moves = {}) =>
    Array.from({ length: ticks }, () => stepRun(rules, run, toInput(moves))).flat();
  const playRound = (moves) => {
    while (run.state.round.stage !== 'closing') step(1, moves);
    step(MATCH.closingTicks);
  };
  step(MATCH.openingTicks, { seat: { move: STEPS.down } });
  return { run, state: run.state, step, playRound };
}

const kittyGoes = (way) => ({ seat: { move: STEPS[way] } });
const bearGoes = (way) => ({ secondSeat: { move: STEPS[way] } });
const LANE = drawn('B....K....G');

describe('a match', () => {
  test('is over at 2–0', () => {
    const { state, playRound } = match({ levels: [LANE] });
    playRound(kittyGoes('right'));
    expect(rules.result(state)).toBeNull();
    playRound(kittyGoes('right'));
    expect(rules.result(state)).toEqual({ winner: 'kitty', kitty: 2, bear: 0 });
  });

  test('goes to a third round at 1–1, each in the next maze', () => {
    const { state, playRound } = match({
      levels: ['One', 'Two', 'Three'].map((name) => ({ ...LANE, name })),
    });
    const names = [kittyGoes('right'), bearGoes('right'), bearGoes('right')].map((moves) => {
      const { mazeName } = rules.snapshot(state);
      playRound(moves);
      return mazeName;
    });
    expect(names).toEqual(['One', 'Two', 'Three']);
    expect(rules.result(state)).toEqual({ winner: 'bear', kitty: 1, bear: 2 });
  });

  test('can begin in any of a long list of mazes', () => {
    const levels = ['a', 'b', 'c', 'd', 'e'].map((name) => ({ ...LANE, name }));
    const firsts = Array.from({ length: 40 }, (_, seed) => match({ levels }, seed).state.round.garden.name);
    expect(new Set(firsts).size).toBe(5);
  });

  test('has a new fair maze of the asked size in each round when it is fresh', () => {
    const { state, step } = match({ fresh: true, freshSize: [15, 12], computer: 'bear' });
    const first = state.round.garden;
    while (state.round.garden === first) step(1);
    for (const garden of [first, state.round.garden]) {
      expect([garden.rows[0].length, garden.rows.length]).toEqual([15, 12]);
      expect(checkMaze({ ...LANE, ...garden }).fair).toBe(true);
    }
    expect(state.round.garden.rows).not.toEqual(first.rows);
  });
});

describe('a round', () => {
  test.each(['bear', 'kitty'])(
    'against the computer as %s begins at the first move once revised',
    (computer) => {
      const run = startRun(rules, { seed: 1, options: { computer } });
      stepRun(rules, run, toInput({ commands: [{ type: 'revise' }] }));
      expect(run.state.round.stage).toBe('opening');
      stepRun(rules, run, toInput({ seat: { pressed: ['up'], move: STEPS.up } }));
      expect(run.state.round.stage).toBe('chase');
    },
  );

  test('in a long fresh maze moves nobody but the Bear, and him only once revised', () => {
    const run = startRun(rules, { seed: 1, options: { fresh: true, freshSize: [61, 11] } });
    const before = structuredClone(run.state.round.garden);
    stepRun(rules, run, toInput({}));
    expect(run.state.round.garden).toEqual(before);
    stepRun(rules, run, toInput({ commands: [{ type: 'revise' }] }));
    expect(run.state.round.garden.bear).not.toEqual(before.bear);
    expect({ ...run.state.round.garden, bear: before.bear }).toEqual(before);
  });

  test.each(['bear', 'kitty'])(
    'against the computer as %s waits for the first move, but not for ever',
    (computer) => {
      const openingTicks = (firstMoveTick) => {
        const run = startRun(rules, { seed: 1, options: { computer } });
        while (run.state.round.stage === 'opening')
          stepRun(rules, run, toInput(run.ticks + 1 >= firstMoveTick ? kittyGoes('up') : {}));
        return run.ticks;
      };
      expect([1, 400, Infinity].map(openingTicks)).toEqual([MATCH.openingTicks, 400, PATIENCE_TICKS]);
    },
  );

  test('goes to the Bear when the two run through each other, at any spacing', () => {
    for (let gap = 10; gap < 40; gap += 0.5) {
      const { state, step } = match({ levels: [drawn('G.....B.K......')] });
      Object.assign(state.round.kitty, { x: state.round.bear.x + gap, heading: 'left', moving: true });
      step(20, { ...kittyGoes('left'), ...bearGoes('right') });
      expect(state.winners).toEqual(['bear']);
    }
  });

  test('counts two who swap cells in one tick as having met', () => {
    const { state, step } = match({ levels: [drawn('G.....B.K......')] });
    Object.assign(state.round.bear, { x: 103.5, heading: 'right', moving: true });
    Object.assign(state.round.kitty, { x: 104.5, heading: 'left', moving: true });
    step(1, { ...kittyGoes('left'), ...bearGoes('right') });
    expect([state.round.kitty, state.round.bear].map(({ x }) => Math.round(x / 16))).toEqual([6, 7]);
    expect(state.winners).toEqual(['bear']);
  });

  test('lets nobody be caught across a hedge', () => {
    const { state, step } = match({ levels: [drawn('K....G', '#####.', 'B.....')] });
    step(120, { ...kittyGoes('down'), ...bearGoes('up') });
    expect(state.winners).toEqual([]);
  });

  test('takes a turn that was tapped a cell too soon', () => {
    const { state, step } = match({ levels: [drawn('K.......B', '###.#####', '###G#####')] });
    step(29, kittyGoes('right'));
    step(1, { seat: { pressed: ['down'], move: { x: 1, y: 1 } } });
    step(45, kittyGoes('right'));
    expect(state.winners).toEqual(['kitty']);
  });

  test('gives the first seat to a person who plays the Bear alone', () => {
    const { state, step } = match({ levels: [drawn('..B....K.......G')], computer: 'kitty' });
    step(30, { seat: { move: STEPS.left } });
    expect(state.round.bear.x).toBe(0);
    expect(state.round.kitty.x).toBeGreaterThan(7 * 16);
  });

  test('is steered by the direction of a drag, wherever it begins', () => {
    const { state, step } = match({ levels: [LANE] });
    step(5, { seat: { pointer: pointerAt(10, 200, { down: true, pressed: true }) } });
    expect(state.round.kitty.moving).toBe(false);
    step(80, { seat: { pointer: pointerAt(25, 203, { down: true }) } });
    expect(state.winners).toEqual(['kitty']);
  });

  test('hums a Bear who waits by Granny to sleep, so that Kitty can tiptoe past', () => {
    const { state, step } = match({ levels: [drawn('K....BG')] });
    expect(step(LULLABY.drowsyTicks)).toContainEqual({ type: 'doze' });
    step(90, { ...kittyGoes('right'), ...bearGoes('left') });
    expect(state.winners).toEqual(['kitty']);
  });

  test('wakes the Bear again', () => {
    const { state, step } = match({ levels: [drawn('K....BG')] });
    expect(step(LULLABY.drowsyTicks + LULLABY.sleepTicks)).toContainEqual({ type: 'wake' });
    step(60, bearGoes('left'));
    expect(state.winners).toEqual(['bear']);
  });
});

describe('mazes', () => {
  test.each(['rose-walk', 'fountain-court', 'great-maze'])(
    '%s is fair, uses its corners and is written as a level file',
    (name) => {
      const written = readFileSync(new URL(`levels/${name}.json`, import.meta.url), 'utf8');
      const maze = readMaze(JSON.parse(written));
      const { fair, measures } = checkMaze(maze);
      expect(CASTLE_MAZES).toContainEqual(maze);
      expect(fair).toBe(true);
      expect(measures.unusedShare).toBeLessThan(0.1);
      expect(written).toBe(
        `${JSON.stringify(maze, null, 2).replaceAll(/\[\s+(\d+),\s+(\d+)\s+]/g, '[$1, $2]')}\n`,
      );
    },
  );

  test('of the castle grow to 47 × 37', () => {
    expect(CASTLE_MAZES.map(({ rows }) => `${rows[0].length}×${rows.length}`)).toEqual([
      '27×19',
      '31×23',
      '47×37',
    ]);
  });

  test.each([
    [
      { levels: [LANE, drawn('K#G')] },
      'levels.1, "Test", cannot be played. The Bear is missing. Kitty cannot reach Granny at 2, 0.',
    ],
    [{ levels: [{ ...LANE, version: 2 }] }, 'levels.0.version is 2'],
    [{ levels: [null] }, 'levels.0 must be an object'],
    [{ levels: LANE }, 'levels must be a list of up to 100 mazes'],
    [{ levels: Array.from({ length: 101 }, () => LANE) }, 'levels must be a list of up to 100 mazes'],
    [{ freshSize: [10, 11] }, 'freshSize.0 must be a whole number from 11 to 201'],
  ])('that are wrong are refused by name (%#)', (options, message) => {
    expect(() => match(options)).toThrow(message);
  });

  test('are checked again once they have changed', () => {
    const maze = drawn('B.K.G');
    match({ levels: [maze] });
    maze.rows[0] = '...#.';
    expect(() => match({ levels: [maze] })).toThrow('Kitty cannot reach Granny');
  });

  test('of 1024 × 1024 are played with only what has been seen in memory', () => {
    const rows = Array.from({ length: 1024 }, (_, y) => (y % 2 ? '.#' : '..').repeat(512));
    const levels = [{ ...createMaze('Vast', rows), kitty: [0, 0], bear: [1022, 0], granny: [1022, 1022] }];
    const { state, step } = match({ levels, computer: 'bear' });
    for (let tick = 0; tick < 600; tick++) step(1, autopilot(state));
    expect(state.round.kitty.x + state.round.kitty.y).toBeGreaterThan(600);
    expect(Object.keys(state.round.bear.mind.hedges).length).toBeLessThan(2000);
  });
});
