// Small worlds that use all that a world can hold: some in the shapes that authors make, and some in any shape.
import { createRandom, type Random } from '../../math/random.ts';
import type { Quest } from '../quest.ts';
import { readQuest } from '../read.ts';
import { standardLegend } from '../tiles.ts';
import { gate, lever, person, say, tokens, when } from './story.ts';

type Pair = [number, number];

const ROOM: Pair = [4, 3];
const ROOMS = 3;
const WIDTH = ROOM[0] * ROOMS;
const FLAGS = ['a', 'b', 'c'];
const WALL_COLUMNS = [2, 5, 8];

interface Dice extends Random {
  token: () => string;
  /** The id of an entity, which may not exist. */
  target: () => string;
}

function some<Item>(dice: Dice, most: number, make: () => Item): Item[] {
  return Array.from({ length: dice.integer(0, most) }, make);
}

function amount(dice: Dice): string {
  const token = dice.token();
  return token === 'coin' ? `${dice.integer(1, 2)} coin` : token;
}

function condition(dice: Dice): string {
  return `${dice.pick(['has', 'lacks'])} ${dice.chance(0.1) ? 'blue key' : amount(dice)}`;
}

function effect(dice: Dice): string {
  if (dice.chance(0.14))
    return dice.pick([`warp ${dice.target()}`, `warp ${dice.target()}`, 'end', 'take blue key']);
  return `${dice.pick(['give', 'give', 'take'])} ${amount(dice)}`;
}

function passage(dice: Dice, more: object): object {
  const pages = some(dice, 2, () => 'Hm.');
  return say(some(dice, 2, () => condition(dice)).join(), some(dice, 2, () => effect(dice)).join(), {
    pages,
    ...more,
  });
}

function branches(dice: Dice): object[] {
  const branch = (): object =>
    passage(dice, { choices: dice.chance(0.3) ? some(dice, 3, () => passage(dice, { text: 'This' })) : [] });
  return [branch(), ...some(dice, 2, branch)];
}

function errand(dice: Dice): object {
  const [one, other, done] = [dice.token(), dice.token(), dice.pick(FLAGS)];
  return dice.pick([
    person(say(`lacks ${one}`, `give ${one}`), say()),
    person(say(`lacks ${one}`, `give ${one}`, { choices: [say(), say()] })),
    person(say(`lacks ${one}, lacks ${done}`, `give ${one}`)),
    person(say(`has ${one}`, `take ${one}, give ${other}`), say()),
    person(say(`has ${done}`), say(`has ${one}`, `take ${one}, give ${done}, give ${other}`)),
    person(
      say(`has ${one}`, `take ${one}, give ${done}`),
      say(`has ${other}`, `take ${other}, give ${dice.token()}`),
    ),
    person(
      say(`lacks ${done}`, `give ${done}`, { choices: [say('', `give ${one}`), say('', `give ${other}`)] }),
    ),
    person(say('', '', { choices: [say('has coin', `take coin, give ${one}`), say()] })),
    person(say(`has coin, lacks blue key, lacks ${done}`, `take coin, give blue key, give ${done}`)),
    lever(done),
    { kind: 'item', token: one },
    { kind: 'item', token: 'coin' },
    { kind: 'key' },
    { kind: 'warp', to: dice.target() },
  ]);
}

function obstacle(dice: Dice): object {
  const flag = dice.pick(FLAGS);
  return dice.pick([
    gate(`lacks ${amount(dice)}`),
    gate(condition(dice)),
    { kind: 'door' },
    { kind: 'trigger', repeats: dice.chance(0.5), branches: branches(dice) },
    {
      kind: 'trigger',
      repeats: true,
      branches: [say(`lacks ${flag}`, dice.pick([`give ${flag}`, `warp ${dice.target()}`]))],
    },
    { kind: 'creature', solid: true, health: 1, damage: 0 },
    { kind: 'item', token: dice.token() },
  ]);
}

function oddity(dice: Dice): object {
  const patrol = {
    speed: 8,
    points: [
      [0, 1],
      [3, 1],
    ],
  };
  const entity = dice.pick([
    { kind: 'person', branches: branches(dice) },
    { kind: 'person', branches: branches(dice), patrol },
    { kind: 'sign', branches: branches(dice) },
    {
      kind: 'thing',
      footing: dice.pick(['solid', 'open', 'bridge']),
      branches: dice.chance(0.5) ? branches(dice) : [],
    },
    { kind: 'trigger', repeats: dice.chance(0.4), goal: dice.chance(0.1), branches: branches(dice) },
    { kind: 'trigger', branches: [say(condition(dice)), say()] },
    { kind: 'item', token: dice.token(), count: dice.integer(1, 2) },
    { kind: 'warp', to: dice.target() },
    { kind: dice.pick(['landmark', 'key', 'door', 'goal', 'checkpoint']) },
  ]);
  return dice.chance(0.35) ? { ...entity, when: when(condition(dice)) } : entity;
}

function ending(dice: Dice): object {
  const needs = some(dice, 2, () => `has ${amount(dice)}`).join();
  return dice.pick([
    { kind: 'goal', when: when(needs) },
    person(say(needs, '', { choices: [say(), say('', 'end')] })),
  ]);
}

/** `extras` are more entities, put anywhere. */
export function randomWorld(seed: number, extras: readonly object[] = []): Quest {
  const random = createRandom(seed);
  const dice: Dice = {
    ...random,
    token: () => random.pick([...FLAGS, 'coin']),
    target: () => `${random.integer(0, 11)}`,
  };
  const isWild = dice.chance(0.4);
  const tiles = Array.from({ length: ROOM[1] }, () =>
    Array.from({ length: WIDTH }, (_, x): string =>
      (isWild ? dice.chance(0.22) : WALL_COLUMNS.includes(x)) ? '#' : '.',
    ),
  );
  const entities: object[] = [];

  function put(entity: object, [x, y]: Pair = [dice.integer(0, WIDTH - 1), dice.integer(0, 2)]): void {
    const isBridge = 'footing' in entity && entity.footing === 'bridge';
    tiles[y]?.splice(x, 1, isBridge ? '~' : '.');
    const isWalker = 'patrol' in entity;
    entities.push({
      id: `${entities.length}`,
      room: [Math.floor(x / ROOM[0]), 0],
      at: [x % ROOM[0], isWalker ? 1 : y],
      ...entity,
    });
  }
  const inChamber = (): Pair => [dice.pick([0, 1, 3, 4, 6, 7, 9, 10, 11]), dice.pick([0, 0, 2, 2, 1])];

  put({ kind: 'player', speed: dice.pick([16, 16, 64]), health: 1 }, [dice.pick([0, 4]), 1]);
  put(ending(dice), inChamber());
  for (const x of isWild ? [] : WALL_COLUMNS)
    if (dice.chance(0.9)) put(dice.chance(0.3) ? { kind: 'checkpoint' } : obstacle(dice), [x, 1]);
  for (let count = dice.integer(2, 8); count > 0; count--)
    put(errand(dice), isWild ? undefined : inChamber());
  for (let count = dice.integer(0, isWild ? 9 : 2); count > 0; count--)
    put(oddity(dice), isWild ? undefined : inChamber());
  for (const extra of extras) put(extra, inChamber());

  return readQuest({
    format: 'pocket-arcade/quest',
    version: 2,
    name: `Random ${seed}`,
    roomSize: ROOM,
    legend: standardLegend(),
    rooms: Array.from({ length: ROOMS }, (_, room) => ({
      at: [room, 0],
      rows: tiles.map((row) => row.slice(room * ROOM[0], (room + 1) * ROOM[0]).join('')),
    })),
    entities,
    peaceful: dice.chance(0.15),
    tokens: tokens({ a: 1, b: 1, c: 1, coin: dice.integer(1, 4) }),
  });
}
