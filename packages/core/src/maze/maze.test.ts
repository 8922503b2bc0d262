import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkMaze, createMaze, createRandom, generateMaze, placeFairStarts, readMaze } from '../index.ts';

const maze = (rows, kitty, bear, granny) => ({ ...createMaze('Test', rows), kitty, bear, granny });
const messages = (level) =>
  checkMaze(level).problems.map(({ severity, message }) => `${severity}: ${message}`);

/** The test's own search, which shares nothing with the checks. */
function walk(rows, from, to, blocked = new Set()) {
  const key = ([x, y]) => x + 2000 * y;
  const before = new Map([[key(from), null]]);
  const queue = [from];
  for (const [x, y] of queue) {
    for (const next of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      if (rows[next[1]]?.[next[0]] !== '.' || before.has(key(next)) || blocked.has(next.join())) continue;
      before.set(key(next), [x, y]);
      queue.push(next);
    }
    if (before.has(key(to))) break;
  }
  const route = [];
  for (let cell = to; cell && before.has(key(cell)); cell = before.get(key(cell))) route.unshift(cell);
  return route;
}

/** Two routes that share no cell are a flow of two, when each cell carries one: augment a first route once. */
function hasTwoRoutes(rows, from, to) {
  const first = walk(rows, from, to).map(String);
  const place = new Map(first.map((cell, index) => [cell, index]));
  const queue = [`out ${first[0]}`];
  const seen = new Set(queue);
  for (const node of queue) {
    const [side, cell] = node.split(' ');
    const [x, y] = cell.split(',').map(Number);
    const at = place.get(cell);
    if (side === 'in' && cell === String(to)) return true;
    const around = [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]
      .filter(([a, b]) => rows[b]?.[a] === '.')
      .map(String);
    const onwards =
      side === 'in'
        ? [at === undefined ? `out ${cell}` : `out ${first[Math.max(at - 1, 0)]}`]
        : [...around.filter((next) => at === undefined || next !== first[at + 1]), ...(at ? [cell] : [])].map(
            (next) => `in ${next}`,
          );
    for (const next of onwards) if (!seen.has(next) && seen.add(next)) queue.push(next);
  }
  return false;
}

function unfairness({ rows, kitty, bear, granny }) {
  const [race, chase, wait] = [
    [kitty, granny],
    [bear, kitty],
    [bear, granny],
  ].map(([from, to]) => walk(rows, from, to).length - 1);
  return [
    Math.abs(race - chase) > Math.max(2, Math.min(race, chase) / 10) && 'uneven',
    wait <= race && 'waiting',
    !hasTwoRoutes(rows, kitty, granny) && 'one route',
  ].filter(Boolean);
}

describe('the generator', () => {
  test('makes 1,000 fair mazes that use their area, from 11 × 11 to 101 × 101, odd, even and long', () => {
    const random = createRandom(1);
    const corners = [
      [11, 11],
      [12, 12],
      [11, 101],
      [101, 11],
      [100, 12],
      [101, 101],
      [47, 37],
    ];
    for (let seed = 0; seed < 1000; seed++) {
      const [width, height] =
        seed < 140 ? corners[seed % 7] : [random.integer(11, 101), random.integer(11, 101)];
      const made = readMaze(generateMaze({ seed, width, height }));
      const short = walk(made.rows, made.kitty, made.granny).length - 1 < (width + height) / 2;
      const size = [made.rows[0].length, made.rows.length];
      expect({ seed, size, short, faults: unfairness(made) }).toEqual({
        seed,
        size: [width, height],
        short: false,
        faults: [],
      });
    }
  });

  test('manages the longest strip, and gives the same maze for the same seed', () => {
    const strip = generateMaze({ seed: 1, width: 1024, height: 11 });
    expect(unfairness(strip)).toEqual([]);
    expect(generateMaze({ seed: 1, width: 1024, height: 11 })).toEqual(strip);
  });

  test('gives each seed the maze that it has always given, which replays of fresh mazes need', () => {
    const mazes = Array.from({ length: 60 }, (_, seed) =>
      generateMaze({ seed, width: 11 + seed, height: 11 + ((7 * seed) % 40) }),
    );
    expect(createHash('sha256').update(JSON.stringify(mazes)).digest('hex')).toBe(
      '3fac35047aa6224bf748ef3974bfe3dbf295492659eb09b9ef7fed70ff9b52c7',
    );
  });

  test('names a size that it cannot make', () => {
    expect(() => generateMaze({ seed: 1, width: 10, height: 11 })).toThrow(
      'width must be a whole number from 11 to 1024, not 10.',
    );
  });

  test('finds no fair starts where there is only one route', () => {
    expect(placeFairStarts(createMaze('Line', ['.........']), createRandom(1), 2)).toBeNull();
  });
});

describe('the checks', () => {
  const ring = ['#######', '#.....#', '#.#.#.#', '#.....#', '#######'];

  test('measure a fair maze', () => {
    expect(checkMaze(maze(ring, [1, 1], [1, 3], [5, 1]))).toEqual({
      playable: true,
      fair: true,
      problems: [],
      measures: {
        kittyToGranny: 4,
        bearToKitty: 2,
        bearToGranny: 6,
        twoRoutes: true,
        chokepoints: [],
        unusedShare: 0,
      },
    });
  });

  test('name a figure that is missing, in a hedge, outside, on another or out of reach', () => {
    expect(messages(maze(ring, null, [2, 2], [-1, 1]))).toEqual([
      'error: Kitty is missing.',
      'error: The Bear is in a hedge at 2, 2.',
      'error: Granny is in a hedge at -1, 1.',
    ]);
    expect(messages(maze(ring, [1, 1], [1, 1], [5, 1]))).toEqual([
      'error: The Bear shares the cell at 1, 1 with another figure.',
    ]);
    expect(messages(maze(['.#.', '#..'], [0, 0], [1, 1], [2, 0]))).toEqual([
      'error: Kitty cannot reach Granny at 2, 0.',
      'error: The Bear cannot reach Kitty from where he is at 1, 1.',
    ]);
  });

  test('warn of each kind of unfairness, and report what no route comes near', () => {
    const corridor = maze(['.'.repeat(20)], [0, 0], [2, 0], [6, 0]);
    expect(messages(corridor)).toEqual([
      "warning: The race is uneven: Kitty's way to Granny is 6 long, and the Bear's to Kitty is 2.",
      "warning: The Bear can wait by Granny: his way to her is 4 long, and Kitty's is 6.",
      'warning: Kitty does not have two separate routes to Granny.',
    ]);
    expect(checkMaze(corridor).measures.unusedShare).toBe(0.5);
  });

  test('agree with a search by brute force on random small mazes', async () => {
    const row = fc
      .array(fc.constantFrom('.', '.', '.', '#'), { minLength: 6, maxLength: 6 })
      .map((cells) => cells.join(''));
    const cell = fc.tuple(fc.nat(5), fc.nat(4));
    await fc.assert(
      fc.property(
        fc.array(row, { minLength: 5, maxLength: 5 }),
        cell,
        cell,
        cell,
        (rows, kitty, bear, granny) => {
          const level = maze(rows, kitty, bear, granny);
          const { playable, problems, measures } = checkMaze(level);
          fc.pre(playable);
          const inner = walk(rows, kitty, granny).slice(1, -1);
          expect(measures.chokepoints).toEqual(
            inner.filter((each) => walk(rows, kitty, granny, new Set([each.join()])).length === 0),
          );
          expect(problems).toHaveLength(unfairness(level).length);
        },
      ),
      { seed: 1, numRuns: 1500 },
    );
  });
});
