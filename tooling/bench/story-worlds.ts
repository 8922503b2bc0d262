// Worlds for the check: one such as an author would make, and some that are past its budget.
import { QUEST_FORMAT, readQuest, standardLegend, type Quest } from '@pocket-arcade/core';

type Pair = [number, number];
type Words = string[];

const SIDE = 10;
const DISTRICTS = 5;

/** From words such as "has 3 coin". */
function clause(words: string): object {
  const [, type, count = '1', token] = /^(\w+) (?:(\d+) )?(.*)$/.exec(words) ?? [];
  return type === 'end' ? { type, title: token } : { type, token, count: Number(count) };
}

function say(when: Words = [], effects: Words = [], choices: object[] = []): object {
  return { text: 'Yes', when: when.map(clause), pages: ['Well now.'], effects: effects.map(clause), choices };
}

/** Two rows of rooms make a district, and one gap joins it to the next. The last column is houses, entered by warps. */
function villageRoom(x: number, y: number): object {
  const isHouse = x === SIDE - 1;
  const wall = (isOpen: boolean): string => (isOpen && !isHouse ? '#######.########' : '#'.repeat(16));
  const inner = ['#..............#', '#..~~~.....TT..#', '#..............#', '#..............#'];
  const road = `${x > 0 && !isHouse ? '.' : '#'}..............${x < SIDE - 2 ? '.' : '#'}`;
  const top = wall(y % 2 === 1 || (x === 0 && y > 0));
  const bottom = wall(y % 2 === 0 || (x === 0 && y < SIDE - 1));
  return {
    at: [x, y],
    area: isHouse ? 'house' : 'meadow',
    rows: [top, ...inner, road, inner[0], ...inner, bottom],
  };
}

function flagsOf(number: number): string[] {
  return ['flour', 'loaf', 'asked', 'ring', 'found', 'shell', 'pass'].map((name) => `${name} ${number}`);
}

/** Ten people: a chain of gifts that can be had again, an errand that is asked for, a collector, a shop and gossips. */
function district(number: number): object[] {
  const [flour, loaf, asked, ring, found, shell, pass] = flagsOf(number);
  const entities: object[] = [];
  const put = (x: number, down: number, at: Pair, entity: object): number =>
    entities.push({ id: `${number} ${entities.length}`, room: [x, 2 * number + down], at, ...entity });
  const person = (x: number, down: number, branches: object[], more = {}): number =>
    put(x, down, [9, 4], { kind: 'person', branches, ...more });

  person(1, 0, [say([`lacks ${flour}`], [`give ${flour}`]), say()]);
  person(9, 0, [say([`has ${flour}`], [`take ${flour}`, `give ${loaf}`]), say()]);
  person(
    2,
    0,
    [
      say([`has ${found}`]),
      say([`has ${ring}`], [`take ${ring}`, `give ${found}`, 'give coin']),
      say([`lacks ${asked}`], [], [say([], [`give ${asked}`]), say()]),
      say(),
    ],
    { when: [clause(`lacks ${pass}`)] },
  );
  put(7, 1, [5, 4], { kind: 'item', token: ring, when: [clause(`has ${asked}`)] });
  person(3, 0, [say()], { when: [clause(`has ${pass}`)] });
  person(4, 0, [
    say([`has ${pass}`]),
    say([`has ${loaf}`, `has ${found}`], [`take ${loaf}`, `give ${pass}`]),
    say([`has ${shell}`], [`take ${shell}`, 'give coin']),
    say(),
  ]);
  put(8, 1, [5, 4], { kind: 'item', token: shell });
  person(9, 1, [say([], [], [say(['has 2 coin'], ['take 2 coin', 'give sweet']), say()])]);
  for (const x of [1, 2, 3])
    person(x, 1, [say([`has ${loaf}`]), say([`lacks ${asked}`]), say()], {
      patrol: {
        speed: 1,
        points: [
          [9, 4],
          [13, 4],
        ],
      },
    });
  person(5, 0, [
    say([`has ${pass}`], [], number < DISTRICTS - 1 ? [] : [say([], ['end Home']), say()]),
    say(),
  ]);
  for (const down of [0, 1]) {
    put(6, down, [4, 9], { id: `step ${number} ${down}`, kind: 'warp', to: `mat ${number} ${down}` });
    put(9, down, [7, 10], { id: `mat ${number} ${down}`, kind: 'warp', to: `step ${number} ${down}` });
    put(5, down, [12, 9], { kind: 'item', token: 'coin' });
    put(4, down, [3, 5], { kind: 'creature' });
  }
  put(0, 0, [3, 3], { kind: 'trigger', branches: [say()] });
  // A slide back to the district before.
  if (number > 0) put(8, 0, [13, 9], { kind: 'warp', to: `step ${number - 1} 0` });
  if (number < DISTRICTS - 1)
    put(0, 1, [7, 11], { kind: 'thing', look: 'gate', when: [clause(`lacks ${pass}`)] });
  if (number === 1 || number === 2) {
    const sluice = `sluice ${number}`;
    put(0, 1, [3, 4], {
      kind: 'thing',
      look: 'lever',
      branches: [say([`has ${sluice}`], [`take ${sluice}`]), say([], [`give ${sluice}`])],
    });
    put(0, 2, [7, 0], { kind: 'thing', look: 'gate', when: [clause(`lacks ${sluice}`)] });
  }
  return entities;
}

/** 100 rooms, 50 people and 40 tokens, with gates, levers, houses, shops and one-way slides. Nothing is wrong with it. */
export function village(): Quest {
  const districts = Array.from({ length: DISTRICTS }, (_, number) => number);
  const flags = districts.flatMap(flagsOf);
  return readQuest({
    format: QUEST_FORMAT,
    version: 2,
    name: 'Five districts',
    roomSize: [16, 12],
    legend: standardLegend(),
    rooms: Array.from({ length: SIDE * SIDE }, (_, index) =>
      villageRoom(index % SIDE, Math.floor(index / SIDE)),
    ),
    entities: [
      { id: 'player', kind: 'player', room: [0, 0], at: [2, 5] },
      { id: 'map', kind: 'item', token: 'map', room: [1, 0], at: [2, 3] },
      ...districts.flatMap(district),
    ],
    tokens: [
      ...[...flags, 'sluice 1', 'sluice 2', 'map'].map((name) => ({ name })),
      { name: 'coin', most: 99 },
      { name: 'sweet', most: 9 },
    ],
  });
}

/**
 * 2,500 open rooms with so many doors: half red with a key each, and half blue with one key for them all. They
 * stand free, or else each shuts a cupboard, and the goal is then in a blue one.
 */
export function manyDoors(doors: number, standing: 'free' | 'in walls'): Quest {
  const [side, perRoom] = [50, Math.ceil(doors / 2500)];
  const [open, lid, sides] = ['.'.repeat(20), `${'#'.repeat(17)}...`, `${'#.'.repeat(8)}#...`];
  const half = [
    ...(standing === 'free' ? [open, open, open, open] : [lid, sides, sides, sides]),
    ...Array<string>(6).fill(open),
  ];
  const rows = [...half, ...half];
  const entities: object[] = [
    { id: 'player', kind: 'player', room: [0, 0], at: [1, 8] },
    { id: 'blue key', kind: 'key', colour: 'blue', room: [0, 0], at: [2, 8] },
    { id: 'goal', kind: 'goal', room: [0, 0], at: [1, 1] },
  ];
  for (let door = 0; door < doors; door++) {
    const [room, slot] = [Math.floor(door / perRoom), door % perRoom];
    const [x, y] = [1 + 2 * (slot % 8), slot < 8 ? 3 : 13];
    const place = { room: [room % side, Math.floor(room / side)], colour: door % 2 === 0 ? 'blue' : 'red' };
    entities.push({ id: `door ${door}`, kind: 'door', ...place, at: [x, y] });
    if (place.colour === 'red') entities.push({ id: `key ${door}`, kind: 'key', ...place, at: [x, y + 3] });
  }
  return readQuest({
    format: QUEST_FORMAT,
    version: 1,
    name: `${doors} doors`,
    roomSize: [20, 20],
    legend: standardLegend(),
    rooms: Array.from({ length: side * side }, (_, room) => ({
      at: [room % side, Math.floor(room / side)],
      rows,
    })),
    entities,
  });
}

/** Twenty choices between two prizes, and an ending that counts both kinds: a million ways that all differ. */
export function manyChoices(): Quest {
  const numbers = Array.from({ length: 20 }, (_, number) => number);
  const at = (number: number): object => ({ room: [0, 0], at: [2 + 3 * number, 1] });
  const givers = numbers.map((number) => ({
    id: `giver ${number}`,
    kind: 'person',
    ...at(number),
    branches: [
      say(
        [`lacks sun ${number}`, `lacks moon ${number}`],
        [],
        ['sun', 'moon'].map((prize) => say([], [`give ${prize} ${number}`, `give ${prize}s`])),
      ),
    ],
  }));
  return readQuest({
    format: QUEST_FORMAT,
    version: 2,
    name: 'Suns and moons',
    roomSize: [64, 5],
    legend: standardLegend(),
    rooms: [
      { at: [0, 0], rows: ['#'.repeat(64), ...Array<string>(3).fill(`#${'.'.repeat(62)}#`), '#'.repeat(64)] },
    ],
    entities: [
      { id: 'player', kind: 'player', room: [0, 0], at: [1, 3] },
      {
        id: 'goal',
        kind: 'goal',
        room: [0, 0],
        at: [62, 3],
        when: ['has 11 suns', 'has 10 moons'].map(clause),
      },
      ...givers,
    ],
    tokens: [
      ...numbers.flatMap((number) => [{ name: `sun ${number}` }, { name: `moon ${number}` }]),
      { name: 'suns', most: 20 },
      { name: 'moons', most: 20 },
    ],
  });
}
