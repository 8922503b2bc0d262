import { describe, expect, test } from 'vitest';
import { FADE_TICKS, cellUnder, countOf } from '../../adventure/index.ts';
import { record, verify, viaJson } from '../../index.ts';
import { gate, lever, person, say, tokens, when } from '../../quest/testbed/story.ts';
import { autopilot, rules } from './index.ts';
import savedV2 from './samples/save-v2.json' with { type: 'json' };
import savedV3 from './samples/save-v3.json' with { type: 'json' };
import { draw, field, open } from './testbed.ts';

const WORK = { id: 'loom', title: 'A loom' };
const world = (picture, things, more = {}, layout) => ({
  ...draw(picture, things, layout),
  tokens: [...tokens({ gem: 1, coin: 3 }), { name: 'met', secret: true }],
  works: [WORK],
  ...more,
});
const shown = (game) => rules.snapshot(game.state);
const send = (game, command) => game.wait(1, { commands: [command] });
const reload = (level, game) => open(level, {}, rules.save.read(viaJson(rules.save.write(game.state)), 3));

const ANN = {
  ...person(
    say('has met', '', { pages: ['Again?'] }),
    say('', 'give met, give 2 coin', {
      pages: [
        { text: 'Look.', work: 'loom', link: { url: '/loom', label: 'More' } },
        { text: 'Buy?', link: { url: 'javascript:1' } },
      ],
      choices: [
        say('has gem', '', { text: 'Hidden' }),
        say('', '', { text: 'No', pages: [] }),
        say('has 2 coin', 'take coin, give gem', { text: 'Yes', pages: ['Here.'] }),
      ],
    }),
  ),
  id: 'ann',
  name: 'Ann',
  look: 'baker',
};
const SHOP = world(field('Pa...G'), { a: ANN });

describe('a conversation', () => {
  test('goes by the buttons through pages, effects, a choice and its own pages and effects', () => {
    const game = open(SHOP);
    const speaker = { id: 'ann', kind: 'person', name: 'Ann', look: 'baker' };
    expect(shown(game)).toMatchObject({ nearby: [speaker], listener: 'ann', talk: null });
    game.press('sword');
    expect(shown(game).talk).toEqual({
      speaker,
      text: 'Look.',
      link: { url: '/loom', label: 'More' },
      work: WORK,
      page: 0,
      pages: 2,
      choices: [],
      highlighted: null,
    });
    expect([game.all('person')[0].transform.facing, game.player.transform.facing]).toEqual(['left', 'right']);
    game.press('sword');
    expect(shown(game)).toMatchObject({ talk: { text: 'Buy?', link: null, choices: [] }, carried: [] });
    game.press('sword');
    const choices = [
      { choice: 1, text: 'No' },
      { choice: 2, text: 'Yes' },
    ];
    expect(shown(game)).toMatchObject({
      talk: { text: 'Buy?', choices, highlighted: 1 },
      carried: [{ token: 'coin', count: 2 }],
    });

    // A press that comes too soon takes no choice, and a stick that is held moves the highlight once.
    game.press('sword');
    game.walk(30, 0, 1);
    expect([shown(game).talk.highlighted, cellUnder(game.player.transform)]).toEqual([2, [0, 2]]);
    game.press('sword');
    expect([shown(game).talk.text, countOf(game.state, 'gem')]).toEqual(['Here.', 0]);
    game.press('sword');
    game.wait(20);
    expect(game.events.map(({ type, entity, token }) => [type, entity, token].join(' ').trim())).toEqual(
      [
        'talk',
        'page',
        'page',
        'give met',
        'give coin',
        'highlight',
        'choose',
        'page',
        'take coin',
        'give gem',
      ].map((each) => each.replace(/ |$/, ' ann$&')),
    );
    game.press('sword');
    expect(shown(game).talk.text).toBe('Again?');
  });

  test('goes by commands too, which do nothing out of turn, and cannot be left', () => {
    const game = open(
      world(field('Pa...bG'), {
        a: ANN,
        b: { ...person(say()), id: 'far' },
        G: { kind: 'landmark', id: 'end' },
      }),
    );
    for (const command of [
      { type: 'next' },
      { type: 'choose', choice: 1 },
      { type: 'talk', entity: 'far' },
      { type: 'travel', entity: 'ann' },
    ])
      send(game, command);
    expect(game.events).toEqual([]);
    for (const type of ['talk', 'next', 'next', 'next']) send(game, { type });
    for (const command of [
      { type: 'choose', choice: 0 },
      { type: 'travel', entity: 'end' },
    ])
      send(game, command);
    expect([shown(game).talk.highlighted, game.column()]).toEqual([1, 0]);
    send(game, { type: 'choose', choice: 1 });
    expect(shown(game).talk).toBeNull();
  });

  test('has each effect once, wherever in it the page is reloaded', () => {
    const commands = [
      { type: 'talk' },
      { type: 'next' },
      { type: 'next' },
      { type: 'choose', choice: 2 },
      { type: 'next' },
    ];
    let game = open(SHOP);
    for (const command of commands) {
      send(game, command);
      const before = shown(game).talk;
      game = reload(SHOP, game);
      expect(shown(game).talk).toEqual(before);
    }
    expect(['gem', 'coin', 'met'].map((token) => countOf(game.state, token))).toEqual([1, 1, 1]);
  });

  test('stops the world, and a patrol with it, which otherwise walks through anything', () => {
    const walker = {
      ...person(say()),
      patrol: {
        speed: 4,
        points: [
          [6, 2],
          [1, 2],
        ],
      },
    };
    const game = open(world(field('Pa.#...'), { a: walker }));
    const [{ transform }] = game.all('person');
    game.wait(80);
    expect([cellUnder(transform), transform.facing, shown(game).nearby]).toEqual([[6, 2], 'left', []]);
    game.wait(80);
    game.press('sword');
    const { x } = transform;
    game.wait(60);
    expect([transform.x, game.all('person')[0].state.mode]).toEqual([x, 'idle']);
  });

  test('is with whoever is ahead, and leaves the press to the sword when that is a foe', () => {
    const game = open(
      world(['.a.', 'bPg'], { a: { ...person(say()), id: 'up' }, b: { ...person(say()), id: 'left' } }),
    );
    const listenerAfter = (x, y) => {
      game.walk(1, x, y);
      return shown(game).listener;
    };
    expect([listenerAfter(0, -1), listenerAfter(-1, 0), listenerAfter(1, 0)]).toEqual(['up', 'left', null]);
    game.until('kill', { seat: { pressed: ['sword'] } });
    expect(game.told('kill')).toMatchObject([{ entity: 'g 2 1' }]);
  });
});

describe('a world with tokens', () => {
  test('has gates and bridges that come and go at once, and counts that keep their bounds', () => {
    const level = world(['Pi.x~.G', '.l#####'], {
      i: { kind: 'item', token: 'coin', count: 9 },
      l: lever('gem'),
      x: gate('lacks 3 coin'),
    });
    level.entities.push({
      id: 'planks',
      kind: 'thing',
      footing: 'bridge',
      room: [0, 0],
      at: [4, 0],
      when: when('has gem'),
    });
    const game = open(level);
    game.walk(80, 1);
    expect([game.column(), game.told('give')[0].count, game.all('thing').map(({ look }) => look)]).toEqual([
      3,
      3,
      ['lever'],
    ]);
    game.walk(12, -1);
    game.press('sword');
    game.until('end', { seat: { move: { x: 1, y: 0 } } });
    expect(game.told('page')).toEqual([]);
  });

  test('lets nobody back through a gate that has shut on their heel', () => {
    const game = open(
      world(['Pxt.'], {
        x: gate('has gem'),
        t: { kind: 'trigger', branches: [say('', 'give gem', { pages: [] })] },
      }),
    );
    game.until('give', { seat: { move: { x: 1, y: 0 } } });
    game.walk(60, -1);
    expect(game.column()).toBe(2);
  });

  test('warps with a fade, and sets nothing off on arrival until the player steps off and on', () => {
    const doors = { a: { kind: 'warp', id: 'out', to: 'in' }, b: { kind: 'warp', id: 'in', to: 'out' } };
    const game = open(world(['Pa#.b.'], doors, {}, { roomSize: [3, 1] }));
    game.until('warp', { seat: { move: { x: 1, y: 0 } } });
    expect(game.events.slice(-2)).toMatchObject([
      { entity: 'out', to: 'in' },
      { type: 'room', isNew: true },
    ]);
    expect(game.state).toMatchObject({ fadeTicks: FADE_TICKS, room: [1, 0], camera: { slideTicks: 0 } });
    game.wait(60);
    game.walk(12, 1);
    expect([game.column(), game.told('warp').length]).toEqual([5, 1]);
    game.until('warp', { seat: { move: { x: -1, y: 0 } } });
    expect(game.column()).toBe(1);
  });

  test('has a map that leads only to the landmarks that are there', () => {
    const landmark = (id, conditions) => ({ kind: 'landmark', id, name: id, when: when(conditions) });
    const game = open(world(['P#a#b'], { a: landmark('Mill', ''), b: landmark('Cave', 'has gem') }));
    expect(shown(game).landmarks).toEqual([{ id: 'Mill', name: 'Mill', room: [0, 0] }]);
    for (const entity of ['Mill', 'Cave']) send(game, { type: 'travel', entity });
    expect(game.column()).toBe(2);
  });

  test.each([
    ['at the checkpoint, through a warp that leads back', 'in', 'out', 0],
    ['where they fell, past one that does not', 'in', '', 7],
  ])('wakes the fallen %s', (_, to, back, column) => {
    const things = {
      P: { kind: 'player', health: 1 },
      a: { kind: 'warp', id: 'out', to },
      b: { kind: 'warp', id: 'in', to: back },
      x: { kind: 'creature' },
    };
    const game = open(world(['P.a###b.x'], things));
    game.until('warp', { seat: { move: { x: 1, y: 0 } } });
    game.walk(FADE_TICKS + 10, 1);
    game.until('wake');
    expect([game.column(), game.told('fall')[0].entity]).toEqual([column, 'x 8 0']);
  });

  test('plays on past every wrong name', () => {
    const things = {
      i: { kind: 'item', token: 'constructor' },
      w: { kind: 'warp', to: 'nowhere' },
      t: {
        kind: 'trigger',
        branches: [say('lacks gme', 'give gme, warp nowhere', { pages: [{ text: 'Hm', work: 'none' }] })],
      },
    };
    const game = open(world(['PiwtG'], things));
    game.until('talk', { seat: { move: { x: 1, y: 0 } } });
    expect(shown(game)).toMatchObject({ talk: { work: null }, carried: [] });
    game.until('end', autopilot);
  });
});

describe('an ending', () => {
  const words = { title: 'Home', text: '' };

  test.each([
    [{ kind: 'goal', ending: words }, words],
    [person(say('', 'end Home, give gem')), words],
    [{ kind: 'goal' }, { title: 'Kind', text: 'Very.' }],
  ])("has its own words, or else the world's: %#", (entity, expected) => {
    const game = open(
      world(['P.G'], { G: entity }, { endings: { mercy: { title: 'Kind', text: 'Very.' } } }),
    );
    game.until('end', autopilot);
    expect([rules.result(game.state).words, game.told('end')[0].entity, game.told('give')]).toEqual([
      expected,
      'G 2 0',
      [],
    ]);
  });

  test('in a peaceful world comes with no sword and no harm, and scores for meetings and not for haste', () => {
    const level = world(
      field('Pxa....G'),
      { a: person(say()), x: { kind: 'creature', species: 'knight' } },
      { peaceful: true },
    );
    const resultAfter = (ticks) => {
      const game = open(level);
      game.wait(ticks, { seat: { pressed: ['sword'] } });
      game.until('end', autopilot);
      expect([...game.told('swing'), ...game.told('hurt')]).toEqual([]);
      return rules.result(game.state);
    };
    const [quick, slow] = [resultAfter(0), resultAfter(600)];
    expect(quick).toMatchObject({ peaceful: { met: 1, of: 1 }, score: 3150 });
    expect(slow.score).toBe(quick.score);
  });
});

test('the autopilot runs errands through a warp, hears every choice and ends last, in a replay that verifies', () => {
  const things = {
    e: person(say('', '', { choices: [say('', 'end Bye'), say()] })),
    a: { kind: 'warp', id: 'out', to: 'in' },
    b: { kind: 'warp', id: 'in', to: 'out' },
    f: person(say('lacks gem', 'give gem')),
    t: {
      ...person(say('has gem', 'take gem, give met'), say()),
      patrol: {
        speed: 2,
        points: [
          [1, 0],
          [4, 0],
        ],
      },
    },
    x: gate('lacks met'),
    w: { kind: 'thing', work: 'loom' },
    m: { kind: 'landmark' },
    n: { kind: 'landmark' },
  };
  const level = world(
    ['.t...#..f#w..', 'Pn..a#b..#...', 'e....#...#..m', '#x###########', '#...w########'],
    things,
    { peaceful: true },
  );
  const replay = record(rules, autopilot, { seed: 1, ticks: 5000, options: { level } });
  expect(replay.result).toMatchObject({ words: { title: 'Bye' }, peaceful: { met: 5, of: 5 } });
  expect(verify(rules, viaJson(replay)).score).toBe(replay.result.score);
});

describe('a save', () => {
  test('of version 3 opens at its choice, with its tokens', () => {
    const game = open(SHOP, {}, rules.save.read(savedV3.data, savedV3.version));
    expect(shown(game)).toMatchObject({
      talk: { text: 'Buy?', highlighted: 2 },
      carried: [{ token: 'coin', count: 2 }],
      resumed: true,
    });
    expect(rules.save.write(game.state)).toEqual(savedV3.data);
  });

  test('of version 2 reads as one of version 3 with no story', () => {
    const game = open(SHOP, {}, rules.save.read(savedV2.data, savedV2.version));
    expect(rules.save.write(game.state)).toEqual({
      ...savedV2.data,
      story: { tokens: [], heard: {}, talk: null, due: [] },
    });
  });

  test.each([{ speaker: 'nobody' }, { branch: 9 }, { choice: 7, highlighted: null }, { highlighted: 0 }])(
    'whose conversation the world does not have, %o, opens without it',
    (change) => {
      const { story } = savedV3.data;
      const game = open(
        SHOP,
        {},
        { ...savedV3.data, story: { ...story, talk: { ...story.talk, ...change } } },
      );
      expect(shown(game).talk).toBeNull();
    },
  );

  test('keeps the place in a world of version 2, even after a checkpoint', () => {
    const level = world(['PC.....']);
    const game = open(level);
    game.walk(64, 1);
    expect([game.state.checkpoint, reload(level, game).column()]).toEqual([1, 5]);
  });
});

test('a rehearsal opens in a room that only a warp leads to', () => {
  const level = world(
    ['Pa#.b.'],
    { a: { kind: 'warp', to: 'in' }, b: { kind: 'warp', id: 'in' } },
    {},
    { roomSize: [3, 1] },
  );
  level.rooms[1].name = 'Cellar';
  expect(shown(open(level, { startRoom: 'Cellar' })).room).toBe('Cellar');
});
