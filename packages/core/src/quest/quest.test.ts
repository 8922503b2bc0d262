import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkQuest, readQuest, standardLegend } from '../index.ts';

const THINGS = {
  P: { kind: 'player' },
  G: { kind: 'goal' },
  b: { kind: 'key', colour: 'blue' },
  B: { kind: 'door', colour: 'blue' },
  r: { kind: 'key', colour: 'red' },
  R: { kind: 'door', colour: 'red' },
  c: { kind: 'creature' },
  C: { kind: 'creature', solid: true },
};

/** Rooms side by side, each drawn with walls and the letters above. */
function draw(...rooms) {
  const entities = rooms.flatMap((rows, room) =>
    rows.flatMap((row, y) =>
      row
        .split('')
        .flatMap((mark, x) =>
          THINGS[mark] ? { id: `${room} ${x} ${y}`, room: [room, 0], at: [x, y], ...THINGS[mark] } : [],
        ),
    ),
  );
  return {
    format: 'pocket-arcade/quest',
    version: 1,
    name: 'Test',
    roomSize: [rooms[0][0].length, rooms[0].length],
    legend: standardLegend(),
    rooms: rooms.map((rows, room) => ({
      at: [room, 0],
      rows: rows.map((row) => row.replaceAll(/[^#]/g, '.')),
    })),
    entities,
  };
}
const corridor = (row) => draw(['#'.repeat(row.length + 2), `#${row}#`, '#'.repeat(row.length + 2)]);
const report = (world) => checkQuest(readQuest(world));
const problems = (world) => report(world).problems.map(({ severity, message }) => `${severity}: ${message}`);

describe('the checks', () => {
  test('pass a world whose keys come before their doors, where one key opens a wide door', () => {
    const world = draw(
      ['########', '#PbB.rR.', '#..B.c##', '########'],
      ['########', '.G######', '########', '########'],
    );
    const { solution, ...verdicts } = report(world);
    expect(verdicts).toEqual({
      playable: true,
      problems: [],
      ending: 'yes',
      noKillRoute: 'yes',
      allKillRoute: 'yes',
    });
    expect(solution.map(({ text }) => text.replace(/ \(.*/, ''))).toEqual([
      'Pick up the blue key',
      'Open the blue door',
      'Pick up the red key',
      'Open the red door',
      'Step onto the goal',
    ]);
  });

  test.each([
    ['.G', ['error: There is no player.']],
    ['PPG', ['error: There is a second player (room 0, 0 at 2, 1).']],
    ['P#G', ['error: The goal cannot be reached (room 0, 0 at 3, 1).']],
    ['GP#B', ['error: The blue door cannot be reached (room 0, 0 at 4, 1).']],
    ['GPBb', ['error: The blue key is behind its own door (room 0, 0 at 4, 1).']],
    [
      '.BPbBG',
      [
        'error: The player can be stranded with no key for the way to the goal, by opening the blue door (room 0, 0 at 2, 1).',
      ],
    ],
    ['bBPbBG', []],
    ['GPR', ['warning: There is never a key for the red door (room 0, 0 at 3, 1).']],
    ['GP#c', ['warning: The slime is out of reach (room 0, 0 at 4, 1).']],
    ['P.', ['warning: There is no goal, so the game cannot be finished.']],
  ])('find in %s: %j', (row, expected) => {
    expect(problems(corridor(row))).toEqual(expected);
  });

  test('warn of an exit into no room, and of edges that do not match', () => {
    expect(problems(draw(['#.##', '#P..', '#G##', '####'], ['####', '#..#', '####', '####']))).toEqual([
      'warning: An opening in the top edge leads into no room (room 0, 0 at 1, 0).',
      'warning: An opening in the right edge meets a wall in the next room (room 0, 0 at 3, 1).',
    ]);
  });

  test('warn of a patrol through a wall', () => {
    const world = corridor('GPc#.');
    world.entities[2].patrol = {
      speed: 1,
      points: [
        [3, 1],
        [5, 1],
      ],
    };
    expect(problems(world)).toEqual(["warning: The slime's patrol goes through a wall (room 0, 0 at 4, 1)."]);
  });

  test.each([
    ['PcG', 'yes', 'yes'],
    ['PCG', 'no', 'yes'],
    ['c#PG', 'yes', 'no'],
  ])('say of %s that a no-kill route is %s and an all-kill route is %s', (row, noKillRoute, allKillRoute) => {
    expect(report(corridor(row))).toMatchObject({ noKillRoute, allKillRoute });
  });

  test('refuse a player who cannot move', () => {
    const world = corridor('PG');
    world.entities[0].speed = 0;
    expect(report(world)).toMatchObject({ playable: false, ending: 'no' });
    expect(problems(world)).toEqual([
      "error: The player's speed is 0, so they cannot move (room 0, 0 at 1, 1).",
    ]);
  });

  test('say "unknown" when there are too many orders of doors', () => {
    // Sixteen doors lie before the goal and there are fifteen keys, which only trying every order would show.
    const world = draw([
      '#'.repeat(63),
      `#${'.#'.repeat(31)}`,
      `#${'B#'.repeat(31)}`,
      `#P${'b'.repeat(15).padEnd(60, '.')}#`,
      `#.${'#'.repeat(61)}`,
      `#${'B.'.repeat(16)}G`.padEnd(63, '#'),
      '#'.repeat(63),
    ]);
    expect(report(world)).toMatchObject({
      playable: true,
      ending: 'unknown',
      noKillRoute: 'unknown',
      allKillRoute: 'unknown',
    });
    expect(problems(world)).toEqual([
      'warning: There are too many orders of doors to try, so what can be reached is unknown.',
    ]);
  });
});

/** Every state of position, keys taken and doors opened, one step at a time. */
function bruteForce(rows, guardsBar) {
  const markAt = (x, y) => rows[y]?.[x] ?? '#';
  const around = (x, y) => [
    [x + 1, y],
    [x - 1, y],
    [x, y + 1],
    [x, y - 1],
  ];
  function wholeDoor(x, y) {
    const tiles = new Map([[`${x},${y}`, [x, y]]]);
    for (const tile of tiles.values())
      for (const next of around(...tile)) if (markAt(...next) === markAt(x, y)) tiles.set(String(next), next);
    return [...tiles.keys()];
  }
  const top = rows.findIndex((row) => row.includes('P'));
  const nameOf = ({ x, y, used }) => `${x} ${y} ${used.toSorted((a, b) => a.localeCompare(b)).join(' ')}`;
  const first = { x: rows[top].indexOf('P'), y: top, used: [], b: 0, r: 0, next: [] };
  const states = new Map([[nameOf(first), first]]);
  for (const state of states.values()) {
    for (const [x, y] of markAt(state.x, state.y) === 'G' ? [] : around(state.x, state.y)) {
      const mark = state.used.includes(`${x},${y}`) ? '.' : markAt(x, y);
      const next = { ...state, x, y, next: [] };
      if (mark === '#' || (mark === 'C' && guardsBar)) continue;
      if ('br'.includes(mark))
        Object.assign(next, { [mark]: state[mark] + 1, used: [...state.used, `${x},${y}`] });
      if ('BR'.includes(mark))
        Object.assign(next, {
          [mark.toLowerCase()]: state[mark.toLowerCase()] - 1,
          used: [...state.used, ...wholeDoor(x, y)],
        });
      if (next.b < 0 || next.r < 0) continue;
      if (!states.has(nameOf(next))) states.set(nameOf(next), next);
      state.next.push(states.get(nameOf(next)));
    }
  }
  const winning = new Set([...states.values()].filter(({ x, y }) => markAt(x, y) === 'G'));
  for (let size = -1; size !== winning.size;) {
    size = winning.size;
    for (const state of states.values()) if (state.next.some((next) => winning.has(next))) winning.add(state);
  }
  return { winnable: winning.has(first), strands: winning.has(first) && winning.size < states.size };
}

test('the solver agrees with a search by brute force on random small worlds', async () => {
  const cells = fc.array(fc.constantFrom(...'.....#####BBBBRbbrC'.split('')), {
    minLength: 18,
    maxLength: 18,
  });
  const seen = new Set();
  await fc.assert(
    fc.property(
      cells,
      fc.uniqueArray(fc.nat(17), { minLength: 2, maxLength: 2 }),
      (marks, [player, goal]) => {
        const rows = marks.with(player, 'P').with(goal, 'G').join('').match(/.{6}/g);
        const { problems: found, noKillRoute } = report(
          draw(
            rows.map((row) => row.slice(0, 3)),
            rows.map((row) => row.slice(3)),
          ),
        );
        const says = (words) => found.some(({ message }) => message.includes(words));
        const expected = { ...bruteForce(rows, false), peaceful: bruteForce(rows, true).winnable };
        expect({
          winnable: !says('goal cannot'),
          strands: says('stranded'),
          peaceful: noKillRoute === 'yes',
        }).toEqual(expected);
        seen.add(JSON.stringify(expected));
      },
    ),
    { seed: 1, numRuns: 3000 },
  );
  expect(seen.size).toBeGreaterThanOrEqual(4);
});

describe('the reader', () => {
  const good = corridor('PcG');
  const [room] = good.rooms;
  const [player, creature] = good.entities;

  test('fills in what is left out, and reads its own output unchanged', () => {
    const quest = readQuest(good);
    expect(quest.entities[1]).toMatchObject({ species: 'slime', health: 2, patrol: null });
    expect(JSON.stringify(readQuest(quest))).toBe(JSON.stringify(quest));
  });

  test.each([
    [{ version: 3, rooms: 1 }, 'world.version is 3, which is newer'],
    [
      { entities: [{ ...creature, kind: 'person', patrol: { speed: 1, points: Array(101).fill([1, 1]) } }] },
      'world.entities.0.patrol has more points than the limit of 100.',
    ],
    [{ rooms: Array.from({ length: 2501 }) }, 'world has 2501 rooms, past the limit of 2500.'],
    [{ roomSize: [64, 64], rooms: Array.from({ length: 257 }) }, 'the limit of 1024 × 1024'],
    [{ rooms: [room, room] }, 'world.rooms.1 is a second room at 0, 0.'],
    [
      { rooms: [{ ...room, rows: room.rows.with(1, '#.Z.#') }] },
      'world.rooms.0.rows.1 has "Z", which is not in the legend.',
    ],
    [{ rooms: [{ ...room, rows: room.rows.slice(1) }] }, 'world.rooms.0.rows has 2 rows, but a room has 3.'],
    [{ entities: [player, player] }, 'which another has too'],
    [
      { entities: [{ ...player, room: [4, 4] }] },
      'world.entities.0 is in the room 4, 4, which the world does not have.',
    ],
    [{ entities: [{ ...player, at: [5, 0] }] }, 'outside a room of 5 × 3'],
    [{ roomSize: [5, '3'] }, 'world.roomSize.1 must be a whole number from 1 to 64, not "3".'],
    [{ roomSize: [5] }, 'world.roomSize must be two whole numbers, not a list of 1.'],
    [{ entities: [{ ...player, kind: 'dragon' }] }, 'world.entities.0.kind must be "player" or'],
    [
      { entities: [{ ...creature, patrol: { speed: 'fast', points: [] } }] },
      'world.entities.0.patrol.speed must be a number from 0 to 64, not "fast".',
    ],
  ])('names what is wrong: %#', (change, message) => {
    expect(() => readQuest({ ...good, ...change })).toThrow(message);
  });
});
