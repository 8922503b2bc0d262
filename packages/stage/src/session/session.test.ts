// The state machine, with no DOM: facts and presses go in, and the mirror is read.
import { record, verify } from '@pocket-arcade/core';
import * as fc from 'fast-check';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { autopilot, contest, createStorage, open, playing, rules, title } from '../../tests/walk.js';
import { connect, createArcadeStore } from '../store.ts';
import { loadFor } from './parts.ts';

beforeAll(() => Promise.all([loadFor(title, { replay: {} }), contest.load()]));
afterEach(() => vi.useRealTimers());

describe('the phase', () => {
  test('goes from the cover through play and a pause to the ending, and round again', () => {
    const game = open();
    const seen = [game.where()];
    for (const step of ['start', 30, 'pause', 30, 'resume', 90, 'start', 'home']) {
      if (typeof step === 'number') game.walk(step);
      else game[step]();
      seen.push(game.where());
    }
    expect(seen.join()).toBe(
      'ready 0,playing 0,playing 30,paused 30,paused 30,playing 30,ended 100,playing 0,ready 0',
    );
    expect(game.log).toMatchObject({ starts: 2, endings: [{ result: { ticks: 100 }, pilot: 'person' }] });
  });

  test('waits to be resumed after a player looks away, and resumes itself where nobody was playing', () => {
    const [played, watched] = [playing(), open({ autoStart: true })];
    watched.setFocused(false);
    watched.resume();
    for (const game of [played, watched]) game.setVisible(false);
    expect([played.phase(), watched.phase()]).toEqual(['paused', 'paused']);
    for (const game of [played, watched]) game.setVisible(true);
    expect([played.phase(), watched.phase()]).toEqual(['paused', 'playing']);
  });

  test('is a pause while React hides the game, which keeps its run, its mute and its store', () => {
    const game = playing({ storageKey: false });
    const store = createArcadeStore(rules);
    connect(store, game);
    game.shown.setState({ muted: true });
    game.setDisplay(null);
    expect(store.getState()).toMatchObject({ phase: 'paused', snapshot: { x: 5 } });
    game.props({ storageKey: false });
    game.show();
    store.getState().resume();
    expect([game.where(), game.state().muted]).toEqual(['playing 5', true]);
  });

  test('is not changed by writing to the store, which only mirrors it', () => {
    const game = playing();
    const store = createArcadeStore(rules);
    connect(store, game);
    store.setState({ phase: 'ended' });
    game.walk(1);
    expect([game.phase(), store.getState().phase]).toEqual(['playing', 'playing']);
  });

  test("stops at the very tick in which a host's callback pauses it, and survives one that throws", () => {
    const game = open({ onEvent: () => game.pause(), onStart: () => JSON.parse('{') });
    game.start();
    game.walk(50);
    expect([game.where(), game.log.thrown.length]).toEqual(['paused 10', 1]);
  });

  test('fails once for a wrong prop, keeps the progress, and comes back when the prop is mended', () => {
    const game = playing();
    for (let render = 0; render < 2; render++) game.props({ goal: 0 });
    expect([game.phase(), game.log.errors]).toEqual([
      'failed',
      ['goal must be a whole number from 1 to 99999, not 0.'],
    ]);
    game.props({});
    expect([game.where(), game.state().error]).toEqual(['ready 5', null]);
  });

  test('agrees with the facts after any series of them, and ends a run at most once', async () => {
    const steps = {
      ...Object.fromEntries(
        ['start', 'pause', 'resume', 'restart', 'home'].map((name) => [name, (game) => game[name]()]),
      ),
      walk: (game) => game.walk(60),
      hide: (game, facts) => game.setDisplay(((facts.visible = false), null)),
      show: (game, facts) => game.show((facts.visible = true)),
      leave: (game, facts) => game.setVisible((facts.visible = false)),
      blur: (game) => game.setFocused(false),
      focus: (game) => game.setFocused(true),
      ...Object.fromEntries(
        ['paused', 'demo', 'autoStart'].map((name) => [
          name,
          (game, facts) => game.props(Object.assign(facts.props, { [name]: !facts.props[name] })),
        ]),
      ),
    };
    const property = fc.property(
      fc.array(fc.constantFrom(...Object.keys(steps)), { minLength: 40, maxLength: 40 }),
      (names) => {
        const [game, facts] = [open(), { visible: true, props: {} }];
        for (const name of names) {
          steps[name](game, facts);
          const { phase, pilot, result } = game.state();
          expect(phase).toBe(game.phase());
          expect(
            phase === 'playing' && (!facts.visible || facts.props.paused || pilot === 'demo'),
          ).toBeFalsy();
          expect(result !== null).toBe(phase === 'ended');
        }
        expect(game.log.endings.length).toBeLessThanOrEqual(game.log.starts);
        for (const { replay, result } of game.log.endings)
          expect(verify(rules, replay).score).toBe(result.ticks);
        expect(game.log.errors).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('options', () => {
  test('of presentation restart nothing and enter no replay, and any other goes back to the cover', () => {
    const game = playing({ hat: 'red', storageKey: false });
    game.props({ hat: 'blue', storageKey: false });
    expect([game.where(), game.state().options.hat]).toEqual(['playing 5', 'blue']);
    game.walk(100);
    expect(game.log.endings[0].replay.options).toEqual({ goal: 100, headStart: 0 });
    game.props({ goal: 7, storageKey: false });
    expect(game.where()).toBe('ready 0');
  });

  test("of a replay are its own, in the host's presentation and never a stranger's", () => {
    const recorded = record(rules, autopilot, { seed: 1, ticks: 99, options: { goal: 7 } });
    const replay = { ...recorded, options: { goal: 7, hat: 'tracker' } };
    expect(open({ replay, goal: 9 }).state().options).toMatchObject({ goal: 7, hat: '' });
    expect(open({ replay, hat: 'red' }).state().options).toMatchObject({ goal: 7, hat: 'red' });
  });

  test('can be chosen by a visitor only where they say so', () => {
    const game = open();
    game.choose({ goal: 3 });
    expect(game.state().options.goal).toBe(3);
    game.choose({ headStart: 3 });
    expect(game.log.errors).toEqual(['headStart is not an option that a visitor may choose.']);
  });

  test("that a visitor chose are there on the next visit, as is their mute, unless the host's props say otherwise", () => {
    const first = open();
    first.choose({ goal: 3 });
    first.toggleMute();
    const chosen = (props) => {
      const { options, muted } = open(props, first.storage).state();
      return [options.goal, muted];
    };
    expect([chosen({}), chosen({ goal: 50, muted: false }), chosen({ storageKey: 'other' })]).toEqual([
      [3, true],
      [50, false],
      [100, false],
    ]);
  });

  test.each([
    ['{"version":1,"options":{"goal":3},"muted":true}', 3, true],
    ['{"version":1,"options":{"goal":-1,"headStart":9}}', 100, false],
    ['{"version":2,"options":{"goal":3},"muted":true}', 100, false],
    ['{"version":1,"opt', 100, false],
  ])('are read from the stored choices %s', (record, goal, muted) => {
    const storage = Object.assign(createStorage(), { 'pocket-arcade:default:walk:choices': record });
    expect(open({}, storage).state()).toMatchObject({ options: { goal, headStart: 0 }, muted });
  });

  test('that storage refuses to remember raise no warning', () => {
    const game = open();
    game.storage.resize(0);
    game.choose({ goal: 3 });
    expect(game.state()).toMatchObject({ options: { goal: 3 }, unsaved: false });
  });

  test('that skip ahead leave a run unranked, as does a moment at another speed', () => {
    const skipped = playing({ headStart: 9 }, undefined, 200);
    const slowed = playing({ speed: 0.5 });
    slowed.props({});
    slowed.walk(200);
    expect([skipped.scores(), slowed.scores(), playing({}, undefined, 200).scores()]).toEqual([
      [],
      [],
      [100],
    ]);
    expect(() => verify(rules, slowed.log.endings[0].replay)).toThrow('at a speed of 0.5');
  });
});

test('a replay that is watched says so, enters no score, and tells of a result that has drifted', () => {
  const replay = record(rules, autopilot, { seed: 1, ticks: 999 });
  const [true_, drifted] = [replay, { ...replay, result: { ticks: 1 } }].map((each) =>
    open({ replay: each }),
  );
  for (const game of [true_, drifted]) game.advance(999);
  expect([true_.log.endings, true_.log.errors, true_.scores()]).toEqual([
    [{ result: replay.result, replay, pilot: 'replay' }],
    [],
    [],
  ]);
  expect(drifted.log.errors).toEqual(['The replay does not play to the result that it holds.']);
});

describe('a run that is resumed after a reload', () => {
  /** Two changes of input for each step forward. */
  function shuffle(game, steps) {
    for (let step = 0; step < steps; step++) {
      game.walk(1);
      game.advance(1);
    }
  }

  function reload(game, props) {
    game.flush();
    const next = open(props, game.storage);
    next.start();
    return next;
  }

  test('has a replay of the whole run, which verifies, and leaves no input in storage', () => {
    let game = playing({ goal: 1000, seed: 4 }, undefined, 0);
    for (const steps of [300, 0, 450, 250]) {
      game = reload(game, { goal: 1000 });
      shuffle(game, steps);
    }
    const [{ replay, result }] = game.log.endings;
    expect(replay.changes.filter(({ reload }) => reload).map(({ tick }) => tick)).toEqual([600, 1500]);
    expect(verify(rules, replay)).toMatchObject({ board: 'goal-1000', score: result.ticks, ticks: 1999 });
    expect(Object.keys(game.storage).join()).not.toMatch(/input|save/);
  });

  test('opens from a save and its input as version 1 stored them', () => {
    const storage = Object.assign(createStorage(), {
      'pocket-arcade:default:walk:save:main': '{"version":1,"data":{"x":5,"ticks":5}}',
      'pocket-arcade:default:walk:input:main:head':
        '{"version":1,"rules":"3aib72","save":"1jne33g","seed":4,"ticks":5,"pages":0,"changes":[{"tick":0,"seats":[{"held":["right"],"pressed":["right"],"move":{"x":1}}]},{"tick":1,"seats":[{"pressed":[]}]}]}',
    });
    const [{ replay }] = playing({}, storage, 95).log.endings;
    expect([replay.seed, verify(rules, replay).score]).toEqual([4, 100]);
  });

  test('is still unranked if it was slowed before', () => {
    const game = reload(playing({ speed: 0.1 }));
    game.walk(200);
    expect([game.phase(), game.scores()]).toEqual(['ended', []]);
  });

  test.each([
    ['a page of its input is damaged', 'input:main:0', '[]'],
    ['its save was edited', 'save:main', '{"version":1,"data":{"x":999,"ticks":7}}'],
    ['an earlier release saved it', 'input:main:head', ''],
  ])('goes on from its save, and cannot be verified, if %s', (_, name, text) => {
    const first = playing({ goal: 1000 });
    shuffle(first, 300);
    first.flush();
    first.storage[`pocket-arcade:default:walk:${name}`] = text;
    const game = playing({ goal: 1000 }, first.storage, 1000);
    expect(game.scores()).toHaveLength(1);
    expect(() => verify(rules, game.log.endings[0].replay)).toThrow('a save that the replay does not earn');
  });

  test('gives up its input rather than its save when storage is short, or it has grown past its limit', () => {
    const [short, long] = [playing({ goal: 99_999 }), playing({ goal: 99_999 })];
    short.storage.resize(3000);
    shuffle(short, 300);
    shuffle(long, 15_400);
    for (const game of [short, long])
      expect(Object.keys(game.storage)).toEqual(['pocket-arcade:default:walk:save:main']);
    expect([reload(short, { goal: 99_999 }).where(), short.state().unsaved]).toEqual(['playing 305', false]);
  });
});

describe('two tabs', () => {
  test('go on from whichever is further', () => {
    const first = playing();
    first.pause();
    playing({}, first.storage, 20).pause();
    first.resume();
    expect(first.where()).toBe('playing 25');
  });

  test('do not both finish one run', () => {
    const first = playing();
    first.pause();
    playing({}, first.storage, 200);
    first.resume();
    expect([first.where(), first.scores()]).toEqual(['ready 0', [100]]);
  });
});

test('a run in play goes on, and is stored again, when the host clears its storage', () => {
  const game = playing({ goal: 999 }, undefined, 70);
  for (const key of Object.keys(game.storage)) game.storage.removeItem(key);
  game.walk(130);
  game.pause();
  expect([game.where(), open({ goal: 999 }, game.storage).where()]).toEqual(['paused 200', 'ready 200']);
});

test("a score that is not yet named goes to the host's keeper at once when the page is left", async () => {
  const submit = vi.fn(async () => {});
  const game = playing({ scores: { list: async () => [], submit } }, undefined, 100);
  await vi.dynamicImportSettled();
  game.flush();
  expect(submit).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ board: 'all', score: 100 }));
});

describe('with storage full', () => {
  test('the player is told until the refused save has been stored', () => {
    const game = open();
    game.storage.resize(0);
    game.start();
    game.walk(5);
    game.pause();
    expect(game.state().unsaved).toBe(true);
    game.storage.resize(Infinity);
    game.flush();
    expect([game.state().unsaved, open({}, game.storage).where()]).toEqual([false, 'ready 5']);
  });

  test('a save that comes late does not undo the progress of another tab', () => {
    const game = open();
    game.storage.resize(0);
    game.start();
    game.walk(5);
    game.pause();
    game.storage.resize(Infinity);
    playing({}, game.storage, 40).pause();
    game.flush();
    expect(open({}, game.storage).where()).toBe('ready 40');
  });

  test('tenth place is kept until the new first place is stored', () => {
    const storage = createStorage();
    for (let run = 0; run < 10; run++) playing({}, storage, 100);
    const game = open({}, storage);
    const before = { ...storage };
    storage.resize();
    game.start();
    game.advance(7);
    game.walk(100);
    expect([{ ...storage }, game.state().unsaved]).toEqual([before, true]);
    storage.resize(Infinity);
    game.flush();
    expect(open({}, storage).scores()).toEqual([107, ...Array(9).fill(100)]);
  });
});

test.each([
  [
    'a 404',
    () => Promise.resolve(new Response('', { status: 404 })),
    'scores.submit() was refused with status 404.',
  ],
  ['nothing', () => new Promise(() => {}), 'scores.submit() did not answer within 10 seconds.'],
])("a host's keeper that answers with %s has failed", async (_, submit, message) => {
  vi.useFakeTimers();
  const game = playing({ scores: { list: async () => [], submit } }, undefined, 100);
  game.withTopTen((topTen) => topTen.settle());
  expect(game.state().standings.latest.fate).toBe('sending');
  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(10_000);
  expect([game.state().standings.latest.fate, game.scores(), game.log.errors]).toEqual([
    'lost',
    [],
    [message],
  ]);
  expect(vi.getTimerCount()).toBe(0);
});
