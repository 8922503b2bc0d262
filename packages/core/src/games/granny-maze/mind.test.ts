import { describe, expect, test } from 'vitest';
import {
  DIRECTIONS,
  STEPS,
  createRandom,
  generateMaze,
  gridOf,
  indexOf,
  startRun,
  stepRun,
  stepsFrom,
  toInput,
} from '../../index.ts';
import { cellOf } from './garden.ts';
import { CASTLE_MAZES, autopilot, rules } from './index.ts';
import { keyOf } from './route.ts';
import { GLINT_TICKS } from './tuning.ts';

const SIZES = [
  [11, 11],
  [21, 15],
  [31, 23],
  [47, 37],
];
const MAZES = Array.from({ length: 200 }, (_, seed) => {
  const [width, height] = SIZES[seed % SIZES.length];
  return generateMaze({ seed, width, height });
});
const TWO_MINUTES = 7200;

/** A run whose chase has just begun. */
function begin(maze, computer, seed = 1) {
  const run = startRun(rules, { seed, options: { levels: [maze], computer } });
  while (run.state.round.stage === 'opening') stepRun(rules, run, toInput(autopilot(run.state)));
  return run;
}

function winnerOf(run, driver) {
  while (run.state.winners.length === 0 && run.ticks < TWO_MINUTES)
    stepRun(rules, run, toInput(driver(run.state)));
  return run.state.winners[0];
}

const shareOf = (winners, side) => winners.filter((winner) => winner === side).length / winners.length;

/** Where a side is at each of the next ticks, while the other stands still. */
function trail(run, side, ticks) {
  return Array.from({ length: ticks }, () => {
    stepRun(rules, run, toInput({}));
    return `${run.state.round[side].x},${run.state.round[side].y}`;
  });
}

describe('the computer', () => {
  test('wins 35–65% of 200 generated mazes as either side against itself, and finishes them all', () => {
    const winners = MAZES.map((maze, seed) => winnerOf(begin(maze, 'bear', seed), autopilot));
    expect(winners).not.toContain(undefined);
    expect(shareOf(winners, 'kitty')).toBeGreaterThanOrEqual(0.35);
    expect(shareOf(winners, 'kitty')).toBeLessThanOrEqual(0.65);
  });

  test.each([
    [31, 23],
    [31, 11],
    [61, 11],
    [11, 61],
    [61, 21],
  ])('wins 35–65 of 100 fresh mazes of %i × %i as either side against itself', (...freshSize) => {
    const winners = Array.from({ length: 100 }, (_, seed) =>
      winnerOf(startRun(rules, { seed, options: { fresh: true, freshSize } }), autopilot),
    );
    expect(shareOf(winners, 'kitty')).toBeGreaterThanOrEqual(0.35);
    expect(shareOf(winners, 'kitty')).toBeLessThanOrEqual(0.65);
  });

  test('wins 35–65% of 60 mazes that spell words as either side against itself, and finishes them all', () => {
    const texts = ['Ada', 'José', 'I ♥ you', 'Łukasz'];
    const winners = Array.from({ length: 60 }, (_, seed) =>
      winnerOf(begin(generateMaze({ seed, text: texts[seed % texts.length] }), 'bear', seed), autopilot),
    );
    expect(winners).not.toContain(undefined);
    expect(shareOf(winners, 'kitty')).toBeGreaterThanOrEqual(0.35);
    expect(shareOf(winners, 'kitty')).toBeLessThanOrEqual(0.65);
  });

  test.each([0, 2, 4, 6])(
    'beats a Bear who knows the way to Granny and waits %i steps from her',
    (stepsAway) => {
      const winners = MAZES.slice(0, 40).map((maze) => {
        const grid = gridOf(maze);
        const steps = stepsFrom(grid, [indexOf(grid, maze.granny)]);
        return winnerOf(begin(maze, 'kitty'), ({ round }) => {
          const [x, y] = cellOf(round.bear);
          const left = steps[indexOf(grid, [x, y])];
          const way = DIRECTIONS.find(
            (each) => steps[indexOf(grid, [x + STEPS[each].x, y + STEPS[each].y])] === left - 1,
          );
          return left > stepsAway ? { seat: { move: STEPS[way] } } : {};
        });
      });
      expect(shareOf(winners, 'kitty')).toBeGreaterThan(0.65);
    },
  );

  test.each(['kitty', 'bear'])(
    'as %s plays the same when every cell that it has not seen is different',
    (side) => {
      for (const maze of MAZES.filter(({ rows }) => rows.length > 20).slice(0, 10)) {
        const [real, altered] = [begin(maze, side), begin(maze, side)];
        const walked = trail(real, side, 200);
        const { hedges } = real.state.round[side].mind;
        const flip = (cell, x, y) => (keyOf(x, y) in hedges ? cell : { '#': '.', '.': '#' }[cell]);
        altered.state.round.garden.rows = maze.rows.map((row, y) =>
          row.replaceAll(/./g, (cell, x) => flip(cell, x, y)),
        );
        expect(Object.keys(hedges).length).toBeLessThan((maze.rows.length * maze.rows[0].length) / 2);
        expect(new Set(walked).size).toBeGreaterThan(100);
        expect(trail(altered, side, 200)).toEqual(walked);
      }
    },
  );

  test('as the Bear learns that Kitty has moved in the dark only when the crown next glints', () => {
    const maze = CASTLE_MAZES[2];
    const [real, altered] = [begin(maze, 'bear'), begin(maze, 'bear')];
    for (const run of [real, altered]) trail(run, 'bear', 1);
    Object.assign(altered.state.round.kitty, { x: 23 * 16, y: 16 });
    expect(trail(altered, 'bear', GLINT_TICKS - 1)).toEqual(trail(real, 'bear', GLINT_TICKS - 1));
    expect(trail(altered, 'bear', 600)).not.toEqual(trail(real, 'bear', 600));
  });

  test('as Kitty shuns a Bear in sight, and knows nothing of one round the corner', () => {
    const rows = ['.........', '.#######.', '.#######.', '.#######.', '.#######.', '.........'];
    const after = (bear) => {
      const maze = { ...CASTLE_MAZES[0], rows, kitty: [1, 0], granny: [8, 2], bear };
      return trail(begin(maze, 'kitty'), 'kitty', 70);
    };
    expect(after([8, 1])).toEqual(after([4, 5]));
    expect(after([5, 0]).at(-1)).toMatch(/^0,/);
  });

  test.each(CASTLE_MAZES)('as the Bear finds a Kitty who stands still in $name', (maze) => {
    const run = begin(maze, 'bear');
    expect(winnerOf(run, () => ({}))).toBe('bear');
    expect(run.ticks).toBeLessThan(TWO_MINUTES / 4);
  });

  test.each(CASTLE_MAZES)('gives a Kitty who dithers at corners a chance in $name', (maze) => {
    const winners = Array.from({ length: 30 }, (_, seed) => {
      const random = createRandom(seed + 99);
      let [pauseTicks, lastWay] = [0, null];
      return winnerOf(begin(maze, 'bear', seed), (state) => {
        const { way } = state.round.kitty.mind;
        if (way !== lastWay && pauseTicks <= 0 && random.chance(0.3)) pauseTicks = random.integer(10, 35);
        lastWay = way;
        return pauseTicks-- > 0 ? {} : autopilot(state);
      });
    });
    expect(shareOf(winners, 'kitty')).toBeGreaterThan(0.1);
    expect(shareOf(winners, 'kitty')).toBeLessThan(0.95);
  });
});
