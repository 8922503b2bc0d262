import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  SPECIES,
  checkQuest,
  createRandom,
  distance,
  readQuest,
  standardLegend,
  startRun,
  stepRun,
  toInput,
} from '../../index.ts';
import {
  BOSS,
  CELL,
  GHOST,
  NATURES,
  PLAYER,
  SCENE,
  autopilot,
  boxOf,
  createAutopilot,
  drainOf,
  pitchOf,
  rules,
} from './index.ts';
import { SYSTEMS } from './systems/order.ts';
import { DASH, TRUST } from './tuning.ts';
import { cellUnder, isFree } from './world.ts';

const THINGS = {
  P: { kind: 'player' },
  G: { kind: 'goal' },
  C: { kind: 'checkpoint' },
  H: { kind: 'heart' },
  k: { kind: 'key', colour: 'blue' },
  D: { kind: 'door', colour: 'blue' },
  r: { kind: 'key', colour: 'red' },
  E: { kind: 'door', colour: 'red' },
  c: { kind: 'creature', health: 1, damage: 0 },
  g: { kind: 'creature', species: 'knight', health: 1, damage: 0, solid: true },
  Z: { kind: 'boss', health: 2 },
};

/** A world drawn as one picture, and cut into rooms from the room at `origin`. */
function draw(
  picture,
  things = {},
  { roomSize = [picture[0].length, picture.length], origin = [0, 0] } = {},
) {
  const [width, height] = roomSize;
  const marks = { ...THINGS, ...things };
  const [rooms, entities] = [[], []];
  for (let top = 0; top < picture.length; top += height) {
    for (let left = 0; left < picture[0].length; left += width) {
      const room = [origin[0] + left / width, origin[1] + top / height];
      const rows = picture.slice(top, top + height).map((row, y) =>
        row.slice(left, left + width).replaceAll(/[^.#~%]/g, (mark, x) => {
          entities.push({ id: `${mark} ${left + x} ${top + y}`, room, at: [x, y], ...marks[mark] });
          return '.';
        }),
      );
      rooms.push({ at: room, rows });
    }
  }
  return {
    format: 'pocket-arcade/quest',
    version: 1,
    name: 'Test',
    roomSize,
    legend: standardLegend(),
    rooms,
    entities,
  };
}

function open(level, options = {}, save = null) {
  const run = startRun(rules, { seed: 1, options: { level, ...options }, save });
  const { state } = run;
  const events = [];
  function wait(ticks, moves = {}) {
    for (let tick = 0; tick < ticks; tick++)
      events.push(...stepRun(rules, run, toInput(typeof moves === 'function' ? moves(state) : moves)));
  }
  const walk = (ticks, x, y = 0) => wait(ticks, { seat: { move: { x, y } } });
  const press = (button) => wait(1, { seat: { pressed: [button] } });
  const told = (type) => events.filter((event) => event.type === type);
  return {
    run,
    state,
    player: state.player,
    events,
    wait,
    walk,
    press,
    told,
    all: (kind) => state.actors.filter((actor) => actor.kind === kind),
    column: () => cellUnder(state.player.transform)[0],
    until(type, moves = {}) {
      const before = told(type).length;
      for (let tick = 0; tick < 3000 && told(type).length === before; tick++) wait(1, moves);
      expect(told(type).length, `the event ${type}`).toBeGreaterThan(before);
    },
  };
}

const slayer = createAutopilot(Infinity);
const field = (row) => [
  '.'.repeat(row.length),
  '.'.repeat(row.length),
  row,
  '.'.repeat(row.length),
  '.'.repeat(row.length),
];
const creature = (fields) => ({ x: { kind: 'creature', ...fields } });

test('the systems run in the order AI, dash, movement, status, attack, collision, ownership, events, animation, camera', () => {
  expect(SYSTEMS.map(({ name }) => name).join(' ')).toBe(
    'think dash move age attack collide carry narrate animate film',
  );
});

describe('the player', () => {
  test("walks at the level's speed, in 64ths of a cell a tick, and no faster on a diagonal", () => {
    const game = open(draw(field('P.........'), { P: { kind: 'player', speed: 3, health: 14 } }));
    game.walk(64, 1);
    expect(game.player.transform.x).toBe(3.5 * CELL);
    game.walk(1, 1, 1);
    expect(distance(game.player.transform, game.player.transform.before)).toBeCloseTo(0.75);
    expect(rules.snapshot(game.state)).toMatchObject({ health: 14, mostHealth: 14 });
  });

  test.each(['P.#..', 'P.~..', 'P.D..', 'P.g..', 'P.'])(
    'is stopped in %s, even at top speed or in a dash',
    (row) => {
      const game = open(draw([row], { P: { kind: 'player', speed: 64 } }));
      game.wait(120, { seat: { move: { x: 1, y: 0 }, pressed: ['dash'] } });
      expect(game.column()).toBe(1);
    },
  );

  test('is stopped by a wall that lies over a floor tile', () => {
    const level = draw(['P...']);
    level.rooms[0] = { at: [0, 0], rows: ['::::'], layers: [['..#.']] };
    const game = open(level);
    game.walk(60, 1);
    expect(game.column()).toBe(1);
  });

  test('is eased into a gap that they nearly miss', () => {
    const game = open(draw(['..#..', 'P....', '..#..']));
    game.walk(6, 0, 1);
    game.walk(70, 1);
    expect(game.column()).toBe(4);
  });

  test('swings in an arc of three frames, from one side through straight ahead to the other', () => {
    const game = open(draw(field('.P...')));
    game.walk(1, 1);
    game.press('sword');
    const arc = new Map();
    for (; game.all('sword').length > 0; game.wait(1)) {
      const [{ animation, transform }] = game.all('sword');
      expect(transform.x).toBeGreaterThan(game.player.transform.x);
      arc.set(animation.frame, Math.sign(Math.round(transform.y - game.player.transform.y)) + 0);
    }
    expect([...arc].flat()).toEqual([0, -1, 1, 0, 2, 1]);
  });

  test('dashes over two cells, and must get their breath before the next', () => {
    const game = open(draw(['P.........']));
    game.wait(DASH.ticks, { seat: { move: { x: 1, y: 0 }, pressed: ['dash'] } });
    expect(game.player.transform.x - CELL / 2).toBeGreaterThan(2 * CELL);
    game.wait(DASH.windedTicks - 1, { seat: { pressed: ['dash'] } });
    expect(game.told('dash')).toHaveLength(1);
    game.until('dash', { seat: { pressed: ['dash'] } });
  });

  test('is knocked back by a hit, cannot be hit again at once, and is mended by a heart only when hurt', () => {
    const game = open(draw(['.HP.x'], creature({ species: 'knight', damage: 3 })));
    game.walk(10, -1);
    expect(game.all('heart')).toHaveLength(1);
    game.walk(10, 1);
    game.until('hurt');
    expect(game.player.health.now).toBe(3);
    game.wait(PLAYER.invincibleTicks - 2);
    expect(game.column()).toBe(1);
    expect(game.told('hurt')).toHaveLength(1);
    expect(game.player.health.now).toBe(5);
  });

  test('spends one key on all the touching tiles of a door of its colour', () => {
    const game = open(draw(['..D...', 'PkD#D.', '..D#D.']));
    game.walk(40, 1);
    expect(game.told('unlock')).toHaveLength(1);
    expect(game.player.keys.blue).toBe(0);
    expect(game.all('door').map(({ transform }) => cellUnder(transform)[0])).toEqual([4, 4]);
  });

  test('cannot open a door with a key of another colour, and spends none on a door that they brush past', () => {
    const game = open(draw(['##D###', 'Pk...E']));
    game.walk(8, 0, -1);
    game.walk(80, 1);
    expect(game.told('locked')[0].colour).toBe('red');
    expect(game.player.keys.blue).toBe(1);
  });
});

describe('creatures', () => {
  test.each(SPECIES)('a %s signals for at least a third of a second before it can hurt', (species) => {
    const gap = species === 'slime' ? '' : '.';
    const game = open(draw(field(`...P${gap}x...`), creature({ species })));
    game.player.transform.facing = 'left';
    game.until('signal');
    const signalled = game.run.ticks;
    game.until('hurt');
    expect(game.run.ticks - signalled).toBeGreaterThanOrEqual(Math.max(NATURES[species].signalTicks, 20));
  });

  test.each(['slime', 'hopper', 'knight', 'spitter'])(
    'a step aside at the signal escapes a %s',
    (species) => {
      const game = open(draw(field(species === 'slime' ? '...Px...' : '...P.x..'), creature({ species })));
      game.until('signal');
      game.walk(24, 0, 1);
      game.until('attack');
      game.wait(45);
      expect(game.told('hurt')).toEqual([]);
    },
  );

  test('a slime sleeps until someone comes near', () => {
    const game = open(draw(['P.....x'], creature({ damage: 0 })));
    game.wait(5);
    expect(game.all('creature')[0].state.mode).toBe('sleep');
    game.until('notice', { seat: { move: { x: 1, y: 0 } } });
  });

  test('a nighthopper creeps up only while the player looks away', () => {
    const game = open(draw(['.P.......x'], creature({ species: 'nighthopper', follow: { speed: 2 } })));
    const [{ transform }] = game.all('creature');
    game.walk(1, 1);
    const { x } = transform;
    game.wait(60);
    expect(transform.x).toBe(x);
    game.walk(1, -1);
    game.wait(60);
    expect(transform.x).toBeLessThan(x - CELL);
  });

  test('a spitter hides from a player who is close', () => {
    const game = open(draw(['Px'], creature({ species: 'spitter' })));
    game.wait(200);
    expect([game.all('creature')[0].state.mode, game.told('signal')]).toEqual(['hide', []]);
  });

  test('a knight that charges into a wall is left dizzy', () => {
    const game = open(draw(field('#P.x'), creature({ species: 'knight' })));
    game.until('bonk');
    expect(game.all('creature')[0].state.mode).toBe('dizzy');
  });

  test('a patrol goes round its points at its speed, in a room at a negative position too', () => {
    const patrol = {
      speed: 2,
      points: [
        [2, 0],
        [6, 0],
      ],
    };
    const game = open(draw(['P#x....'], creature({ species: 'knight', patrol }), { origin: [-3, -2] }));
    const [{ transform }] = game.all('creature');
    const { x } = transform;
    game.wait(129);
    expect(transform.x - x).toBe(4 * CELL);
    game.wait(128);
    expect(transform.x).toBe(x);
  });

  test.each([
    ['P......x', null, true],
    ['P..~...x', null, true],
    ['P..%...x', null, false],
    ['P..D...x', null, false],
    ['P......x', 6, false],
  ])('in %s with a range of %s, whether a follower comes is %s', (row, range, comes) => {
    const game = open(draw([row], creature({ follow: { speed: 2, range } })));
    game.wait(30);
    expect(game.all('creature')[0].transform.x < 7.5 * CELL).toBe(comes);
  });

  test('a follower can be lured off, and goes home once it has lost the player', () => {
    const game = open(draw(['%P......x'], creature({ damage: 0, follow: { speed: 4 } })));
    const [{ transform }] = game.all('creature');
    game.wait(80);
    expect(transform.x).toBeLessThan(5 * CELL);
    game.walk(20, -1);
    game.wait(300);
    expect(Math.abs(transform.x - 8.5 * CELL)).toBeLessThanOrEqual(1);
  });

  test('a solid follower blocks a corridor, but not a dash', () => {
    const game = open(draw(['P.x...'], creature({ damage: 0, solid: true, follow: { speed: 0 } })));
    game.walk(60, 1);
    expect(game.column()).toBe(1);
    game.press('dash');
    game.walk(40, 1);
    expect(game.column()).toBe(5);
  });

  test('a guard is not moved by a hit, and its cell is free once it is dead, also from the next room', () => {
    const level = draw(['P.g.G.'], { g: { ...THINGS.g, health: 2 } }, { roomSize: [2, 1] });
    const game = open(level);
    game.walk(30, 1);
    game.until('hit', { seat: { pressed: ['sword'] } });
    game.wait(20);
    expect(game.all('creature')[0].transform.x).toBe(2.5 * CELL);
    game.until('kill', slayer);
    game.until('end', slayer);
  });

  test('one that is kept company becomes a friend, speaks, and attacks no more until it is struck', () => {
    const game = open(draw(['#Px#'], creature({ message: 'Hello', health: 5 })));
    game.until('friend');
    expect(game.run.ticks).toBeGreaterThanOrEqual(TRUST.ticks);
    expect(rules.snapshot(game.state)).toMatchObject({
      friends: 1,
      speech: { text: 'Hello', voice: 'creature' },
    });
    const signals = game.told('signal').length;
    game.wait(600);
    expect(game.told('signal')).toHaveLength(signals);
    game.walk(1, 1);
    game.until('hit', { seat: { pressed: ['sword'] } });
    expect(game.state.friends).toEqual([]);
    game.until('signal');
  });
});

describe('a kill', () => {
  const level = draw(field('Pc....c.......c.G.'), {}, { roomSize: [6, 5] });

  test('takes all the colour for a second, and more of it for good each time', () => {
    const game = open(level);
    let before = drainOf(game.state);
    expect(before).toBe(0);
    for (let kill = 0; kill < 3; kill++) {
      game.until('kill', slayer);
      game.wait(59);
      expect(drainOf(game.state)).toBe(1);
      game.wait(1);
      expect(drainOf(game.state)).toBeGreaterThan(before);
      before = drainOf(game.state);
      expect(before).toBeLessThan(1);
    }
  });

  test('lifts the pitch for a second, and then leaves it lower than before', () => {
    const game = open(level);
    for (let kill = 0; kill < 3; kill++) {
      const before = pitchOf(game.state);
      game.until('kill', slayer);
      game.wait(59);
      expect(pitchOf(game.state)).toBeGreaterThan(before);
      game.wait(1);
      expect(pitchOf(game.state)).toBeLessThan(before);
    }
  });

  test('leaves a pool that is still there on coming back, unless blood is off', () => {
    const game = open(level);
    game.until('kill', slayer);
    game.walk(180, 1);
    expect(game.all('pool')).toEqual([]);
    game.walk(180, -1);
    expect(game.all('pool').map(({ transform }) => cellUnder(transform))).toEqual([[1, 2]]);
    const clean = open(level, { blood: false });
    clean.until('kill', slayer);
    expect([clean.all('pool').length, clean.state.ghosts.length]).toEqual([0, 1]);
  });

  test('raises a harmless ghost that follows from room to room', () => {
    const game = open(level);
    game.until('kill', slayer);
    game.walk(170, 1);
    game.wait(200);
    expect(game.state.room).toEqual([2, 0]);
    expect(distance(game.state.ghosts[0].transform, game.player.transform)).toBeLessThan(2 * CELL);
    expect(game.told('hurt')).toEqual([]);
  });

  test('adds to a file of ghosts that keep clear of each other, and coil round a player who stands', () => {
    const game = open(undefined, { startKills: 36 });
    const places = () => game.state.ghosts.map(({ transform }) => transform);
    const closest = () =>
      Math.min(
        ...places().flatMap((one, index) =>
          places()
            .slice(0, index)
            .map((other) => distance(one, other)),
        ),
      );
    const farthest = () => Math.max(...places().map((place) => distance(place, game.player.transform)));
    game.wait(500, autopilot);
    expect(closest()).toBeGreaterThan(0.75 * CELL);
    expect(farthest()).toBeGreaterThan(SCENE.width);
    game.wait(900);
    expect(closest()).toBeGreaterThan(CELL);
    expect(farthest()).toBeLessThan(SCENE.height / 2);
  });

  test('leaves its words to its ghost, for when the player stands still', () => {
    const game = open(draw(['Px'], creature({ health: 1, message: 'Hello' })));
    game.until('kill', slayer);
    game.until('speak');
    expect(game.state.speech).toMatchObject({ text: 'Hello', voice: 'ghost' });
  });

  test('is undone neither by dying, which returns to the checkpoint, nor by a reload', () => {
    const deadly = draw(['Pc..C.k.......x'], creature({ species: 'knight', damage: 6, health: 99 }));
    const game = open(deadly);
    game.until('kill', slayer);
    game.until('fall', { seat: { move: { x: 1, y: 0 } } });
    game.until('wake');
    const reloaded = open(
      deadly,
      {},
      rules.save.read(JSON.parse(JSON.stringify(rules.save.write(game.state))), 1),
    );
    for (const each of [game, reloaded]) {
      expect(rules.snapshot(each.state)).toMatchObject({ health: 6, kills: 1, keys: { blue: 1 } });
      expect([each.column(), each.state.deaths]).toEqual([4, 1]);
      expect([each.all('creature'), each.all('pool'), each.state.ghosts].map(({ length }) => length)).toEqual(
        [1, 1, 1],
      );
    }
  });
});

describe('the boss', () => {
  const level = draw(field('Pc.c....Z....G'));

  test('is not there until the last creature is dead', () => {
    const game = open(level);
    game.until('kill', slayer);
    expect(game.all('boss')).toEqual([]);
    game.until('omen', slayer);
    expect([game.state.kills.length, game.all('boss').length]).toEqual([2, 1]);
  });

  test('signals each of four patterns, and each hurts a player who stands still', () => {
    const game = open(draw(field('......P..Z......'), { P: { kind: 'player', health: 99 } }));
    const patterns = [0, 1, 2, 3].map(() => {
      game.until('signal');
      const { name } = game.all('boss')[0].pattern;
      const signalled = game.run.ticks;
      game.until('hurt');
      expect(game.run.ticks - signalled).toBeGreaterThanOrEqual(BOSS.signalTicks);
      expect(game.all('boss')[0].pattern.name).toBe(name);
      return name;
    });
    expect(patterns).toEqual(['ring', 'rush', 'rain', 'fan']);
  });

  test('turns the sword except while it rests', () => {
    const game = open(draw(field('...PZ...')));
    game.walk(1, 1);
    game.until('clang', { seat: { pressed: ['sword'] } });
    expect(rules.snapshot(game.state).boss).toEqual({ health: 2, mostHealth: 2 });
    game.until('hit', slayer);
    expect(game.all('boss')[0].state.mode).toBe('rest');
  });
});

describe('a world', () => {
  test('shows a sign while the player is by it', () => {
    const game = open(draw(['P..s......'], { s: { kind: 'sign', message: 'Hello' } }));
    game.walk(30, 1);
    expect(game.state.speech).toMatchObject({ text: 'Hello', voice: 'sign' });
    game.walk(80, 1);
    expect([game.state.speech, game.told('speak').length]).toEqual([null, 1]);
  });

  test('shows its intro only in the first room, so that the next sign is not missed', () => {
    const level = draw(['P....s'], { s: { kind: 'sign', message: 'Hello' } }, { roomSize: [3, 1] });
    const game = open({ ...level, intro: 'Once upon a time' });
    game.walk(25, 1);
    expect(game.state.speech.text).toBe('Once upon a time');
    game.walk(10, 1);
    expect(game.state.speech).toBeNull();
    game.walk(20, 1);
    expect(game.state.speech.text).toBe('Hello');
  });

  test('keeps words off a speaker who is above the player', () => {
    const picture = Array.from({ length: 12 }, (_, y) => ({ 5: 's', 7: 'P' })[y] ?? '.');
    const game = open(draw(picture, { s: { kind: 'sign', message: 'Hello' } }));
    expect(rules.snapshot(game.state).isHigh).toBe(false);
    game.until('speak', { seat: { move: { x: 0, y: -1 } } });
    expect([cellUnder(game.player.transform), rules.snapshot(game.state).isHigh]).toEqual([[0, 6], true]);
  });

  test('sets a trigger off once, and only after its fewest kills', () => {
    const game = open(
      draw(['Ptt..c'], { t: { kind: 'trigger', message: 'Hush', number: 7, fewestKills: 1 } }),
    );
    game.until('kill', slayer);
    expect(game.told('trigger')).toEqual([]);
    game.walk(90, -1);
    expect(game.told('trigger')).toMatchObject([{ number: 7 }]);
    expect(game.state.speech.text).toBe('Hush');
  });

  test('ends on a trigger that is a goal, and keeps no save of a finished game', () => {
    const game = open(draw(['PCt.'], { t: { kind: 'trigger', goal: true } }));
    game.walk(90, 1);
    expect(rules.result(game.state)).toMatchObject({ ending: 'mercy', words: null });
    expect([game.column(), rules.save.write(game.state)]).toEqual([2, null]);
  });

  test('gives no checkpoint across the corner of a wall', () => {
    const game = open(draw(['P#', '#C']));
    game.walk(20, 1, 1);
    expect(game.state.checkpoint).toBeNull();
  });

  test('with errors is refused with them, and a bad option by its name', () => {
    expect(() => open(draw(['P#G']))).toThrow(
      'level cannot be played. The goal cannot be reached (room 0, 0 at 2, 0).',
    );
    expect(() => open({ ...draw(['PG']), roomSize: [0, 0] })).toThrow('level.roomSize must be');
    expect(() => open(draw(['PG']), { startRoom: 'Attic' })).toThrow('startRoom must be the name of one');
    expect(() => open(draw(['PG']), { blood: 'no' })).toThrow('blood must be true or false');
  });

  test('has a slot of its own for saves, even beside one of the same name', () => {
    const slot = (level) => rules.save.slot(open(level).run.options);
    expect(slot(draw(['P.G']))).toBe(slot(draw(['P.G'])));
    expect(slot(draw(['P.G']))).not.toBe(slot(draw(['PcG'])));
  });

  test('shows its boxes on command, only when debug is set', () => {
    const toggled = (debug) => {
      const game = open(draw(['PG']), { debug });
      game.wait(1, { commands: [{ type: 'toggleBoxes' }] });
      return game.state.showsBoxes;
    };
    expect([toggled(true), toggled(false)]).toEqual([true, false]);
  });

  test('of small rooms is centred, and the camera slides from one to the next', () => {
    const picture = Array.from({ length: 10 }, (_, y) => (y === 0 ? '........P' : '').padEnd(20, '.'));
    const game = open(draw(picture, {}, { roomSize: [10, 10], origin: [-1, 0] }));
    expect(game.state.camera).toMatchObject({ x: -160 - 48, y: -16 });
    game.until('room', { seat: { move: { x: 1, y: 0 } } });
    expect(game.state.camera.x).toBeLessThan(-160);
    game.wait(30);
    expect(game.state.camera).toMatchObject({ x: -48, y: -16 });
  });

  test('of large rooms has the camera follow the player, up to the edge', () => {
    const game = open(draw(Array.from({ length: 64 }, (_, y) => (y === 0 ? 'P' : '').padEnd(64, '.'))));
    game.walk(400, 1, 1);
    expect(game.state.camera.x + SCENE.width / 2).toBeCloseTo(game.player.transform.x);
    game.walk(900, 1, 1);
    expect(game.state.camera).toMatchObject({ x: 64 * CELL - SCENE.width, y: 64 * CELL - SCENE.height });
  });

  test('of 2,500 rooms has actors for nine of them, and a bounded number of ghosts', () => {
    const picture = Array.from({ length: 200 }, (_, y) => (y % 4 === 0 ? 'c...' : '....').repeat(50));
    picture[101] = '.'.repeat(101).concat('P').padEnd(200, '.');
    const game = open(draw(picture, {}, { roomSize: [4, 4] }), { startKills: 1000 });
    game.walk(200, 1);
    expect([game.state.actors.length, game.state.ghosts.length]).toEqual([9, GHOST.most]);
  });
});

describe('in random worlds', () => {
  const things = {
    x: { kind: 'creature', species: 'knight', solid: true, follow: { speed: 3 } },
    y: { kind: 'creature', species: 'hopper', follow: { speed: 2 } },
  };
  function playable(marks) {
    const row = fc.array(fc.constantFrom(...`..........##~%cxyCH${marks}`.split('')), {
      minLength: 8,
      maxLength: 8,
    });
    const worlds = fc.array(row, { minLength: 4, maxLength: 4 }).map((cells) => {
      [cells[0][0], cells[3][7]] = ['P', 'G'];
      return draw(
        cells.map((each) => each.join('')),
        things,
        { roomSize: [4, 4], origin: [-1, -1] },
      );
    });
    return worlds.filter((level) => checkQuest(readQuest(level)).playable);
  }

  test('mashing never puts the player in a wall, and a copy of the state carries on the same', async () => {
    const property = fc.property(playable('kDrEg'), fc.nat(), (level, seed) => {
      const game = open(level);
      const random = createRandom(seed);
      const mash = () => ({
        seat: {
          move: { x: random.integer(-1, 1), y: random.integer(-1, 1) },
          pressed: [random.pick(['sword', 'dash', 'up'])],
        },
      });
      for (let turn = 0; turn < 60; turn++) {
        game.wait(12, mash());
        const { x, y, width, height } = boxOf(game.player);
        const corners = [x, x + width - 1e-6].flatMap((across) =>
          [y, y + height - 1e-6].map((down) => ({ x: across, y: down })),
        );
        expect(corners.every((corner) => isFree(game.state, cellUnder(corner)))).toBe(true);
      }
      const copy = JSON.parse(JSON.stringify(game.run));
      const input = toInput(mash());
      for (let tick = 0; tick < 30; tick++) for (const run of [copy, game.run]) stepRun(rules, run, input);
      expect(copy).toEqual(game.run);
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test.each([
    ['doors', 'kkDDrE'],
    ['guards', 'ggg'],
  ])(
    'with %s, the autopilot reaches the goal with no kill just when the checks say that it can',
    async (_, marks) => {
      const property = fc.property(playable(marks), (level) => {
        const game = open(level);
        while (!game.state.ending && game.run.ticks < 2500) game.wait(1, autopilot);
        expect(game.state.ending).toBe(checkQuest(readQuest(level)).noKillRoute === 'yes' ? 'mercy' : null);
      });
      await fc.assert(property, { seed: 1, numRuns: 20 });
    },
  );
});
