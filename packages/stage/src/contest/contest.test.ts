// Challenges, daily games and the page's side of a server, with no DOM.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { dailySeed, record, verify } from '@pocket-arcade/core';
import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { autopilot, contest, createStorage, open, playing, rules, title } from '../../tests/walk.js';
import { hostedScores } from '../scores.ts';
import { linkTo, packChallenge } from './link.ts';
import { termsOf } from './measure.ts';
import { inSlices } from './study.ts';

const SAMPLE = JSON.parse(readFileSync(`${import.meta.dirname}/samples/storage-v1.json`, 'utf8'));
const KEY = 'pocket-arcade:default:walk:';
const PAGE = 'https://example.org/';
const scores = hostedScores('http://scores.test');

const news = (game) => game.runs().contest.news.getState();
const seedOf = (game) => game.runs().pilot().run.seed;
const until = (condition) => vi.waitUntil(condition, { interval: 2, timeout: 20_000 });
const visit = (link) => vi.stubGlobal('location', new URL(link));

beforeAll(() => contest.load());
beforeEach(() => {
  visit(PAGE);
  vi.stubGlobal('addEventListener', () => {});
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('a challenge', () => {
  async function challenge({ options = { goal: 30 }, hasRun = true, ...forged } = {}) {
    const replay = record(rules, autopilot, { seed: 5, ticks: 999, options });
    const head = { seed: 5, score: 9999, choices: options, terms: termsOf(title, replay.options), ...forged };
    const packed = await packChallenge(PAGE, 'walk', head, hasRun ? { ...replay, ...forged.run } : null);
    visit(linkTo(PAGE, 'walk', 'Sam', packed));
  }

  async function opened(props, storage) {
    const game = open({ share: true, ...props }, storage);
    await until(() => news(game).problem ?? (news(game).rival && news(game).studied !== 'checking'));
    return game;
  }

  test("has its friend's seed and choices, the score that the run earns, and a reply that holds its own", async () => {
    await challenge();
    const game = await opened({ seed: 1, goal: 50 });
    expect([seedOf(game), game.state().options.goal, news(game).studied.score]).toEqual([5, 30, 30]);
    game.start();
    game.advance(4);
    game.walk(30);
    await until(() => news(game).outcome.packed);
    visit(linkTo(PAGE, 'walk', 'Ada', news(game).outcome.packed));
    expect(news(await opened())).toMatchObject({ rival: { name: 'Ada', seed: 5 }, studied: { score: 34 } });
    game.runs().contest.leave();
    expect([seedOf(game), game.state().options.goal]).toEqual([1, 50]);
  });

  test('without its run has only a claim, and ends when the visitor chooses another game', async () => {
    await challenge({ hasRun: false });
    const game = await opened();
    game.choose({ goal: 30 });
    expect(news(game)).toMatchObject({ rival: { score: 9999 }, studied: 'claimed' });
    game.choose({ goal: 7 });
    expect([news(game).rival, game.state().options.goal]).toEqual([null, 7]);
  });

  test('brings no option that a visitor could not choose', async () => {
    await challenge({ choices: { goal: 30, headStart: 29, hat: 'advert' } });
    expect((await opened()).state().options).toEqual({ goal: 30, headStart: 0, hat: '' });
  });

  test.each([
    [{ choices: { goal: -1 } }, 'linkForeign'],
    [{ terms: 'other' }, 'linkForeign'],
    [{ run: { ticks: 10 } }, 'linkDamaged'],
    [{ run: { changes: [{ tick: 0, commands: [{ type: 'win' }] }] } }, 'linkDamaged'],
    [{ run: { changes: [{ tick: 0, seats: [{ move: { x: 30 } }] }] } }, 'linkDamaged'],
  ])('with %j leaves the usual game, and says %s', async (forged, problem) => {
    await challenge(forged);
    const game = await opened({ seed: 1 });
    expect([news(game).problem, seedOf(game), game.phase(), game.log.errors]).toEqual([
      problem,
      1,
      'ready',
      [],
    ]);
  });

  test("and a daily run each keep a save of their own, and leave the visitor's alone", async () => {
    const { storage, flush } = playing({ goal: 30 });
    flush();
    const own = { ...storage };
    await challenge();
    for (const again of [() => opened({}, storage), async () => open({ goal: 30, daily: true }, storage)]) {
      const first = await again();
      first.start();
      first.walk(9);
      first.flush();
      const resumed = await again();
      expect(resumed.where()).toBe('ready 9');
      resumed.restart();
      resumed.walk(30);
      expect({ ...storage }).toMatchObject(own);
    }
    expect(open({ goal: 30 }, storage).where()).toBe('ready 5');
  });

  test('that arrives during play waits for the next run', async () => {
    const game = playing({ share: true, seed: 1 });
    await challenge();
    await game.runs().contest.receive(location.hash);
    expect([game.where(), seedOf(game)]).toEqual(['playing 5', 1]);
    game.restart();
    expect(seedOf(game)).toBe(5);
  });

  test('is played a few milliseconds a task, and is given up when it has cost too much', async () => {
    const pauses = [0];
    let time = 0;
    vi.stubGlobal('performance', { now: () => time });
    vi.stubGlobal('setTimeout', (task) => pauses.push(time) && queueMicrotask(task));
    function* endless() {
      for (; ; time++) yield;
    }
    await expect(inSlices(endless(), () => true)).rejects.toThrow('not played to its end');
    expect(Math.max(...pauses.map((pause, index) => (pauses[index + 1] ?? time) - pause))).toBe(8);
  });
});

describe('a daily game', () => {
  beforeEach(() => vi.useFakeTimers({ now: Date.parse('2027-01-31T23:59:00Z') }));
  const streakAfter = (storage) => news(playing({ daily: true }, storage, 100)).streak;

  test("has the day's seed and board, and its cover turns at midnight", () => {
    const game = open({ daily: true, seed: 1 });
    expect(seedOf(game)).toBe(dailySeed('walk', '2027-01-31'));
    playing({ daily: true }, game.storage, 100);
    expect([open({ daily: true }, game.storage).scores(), open({}, game.storage).scores()]).toEqual([
      [100],
      [],
    ]);
    vi.advanceTimersByTime(60_000);
    expect([seedOf(game), game.scores(), news(game).streak]).toEqual([
      dailySeed('walk', '2027-02-01'),
      [],
      1,
    ]);
  });

  test('that goes on past midnight counts for the day on which it began', () => {
    const game = playing({ daily: true });
    vi.advanceTimersByTime(120_000);
    game.walk(100);
    expect([news(game).day, game.where()]).toEqual(['2027-01-31', 'ended 100']);
    expect(Object.keys(game.storage).join()).toContain('score:daily-2027-01-31-all:');
    game.restart();
    game.walk(100);
    expect(news(game)).toMatchObject({ day: '2027-02-01', streak: 2 });
  });

  test('goes on from the streak and the save of version 1, counts a day once, and forgets after a gap', () => {
    const storage = Object.assign(createStorage(), SAMPLE);
    const cover = open({ daily: true }, storage);
    expect([news(cover).streak, cover.where()]).toEqual([6, 'ready 5']);
    expect([streakAfter(storage), streakAfter(storage)]).toEqual([7, 7]);
    vi.setSystemTime('2027-02-02T00:00:00Z');
    expect([news(open({ daily: true }, storage)).streak, streakAfter(storage)]).toEqual([0, 1]);
  });

  test.each([
    ['{"version":2,"run":[]}', '{"version":2,"run":[]}'],
    ['{"version":1,"day":"soon","days":4}', '{"version":1,"day":"2027-01-31","days":1}'],
  ])('turns the streak %s into %s', (before, after) => {
    const storage = Object.assign(createStorage(), { [`${KEY}streak`]: before });
    expect([streakAfter(storage), storage[`${KEY}streak`]]).toEqual([1, after]);
  });
});

describe('with a server', () => {
  /** Stands in for `fetch`. `answer` may give the response to a score, and `list` the rows of any board. */
  function serve(answer = async () => undefined, list = () => []) {
    const sent = [];
    let seed = 100;
    vi.stubGlobal('fetch', async ({ pathname }, { body }) => {
      if (pathname === '/tickets') return Response.json({ ticket: `for ${++seed}`, seed });
      if (pathname !== '/scores') return Response.json(list());
      sent.push(JSON.parse(gunzipSync(body)));
      return (await answer()) ?? Response.json({ id: 'f00d' }, { status: 201 });
    });
    return sent;
  }

  async function ticketed(storage) {
    const game = open({ scores }, storage);
    await until(() => game.runs().contest.hosted().nextSeed() === seedOf(game));
    return game;
  }
  const outbox = ({ storage }) => Object.keys(storage).filter((key) => key.includes('outbox'));

  test('the scores that version 1 left waiting are sent, and its player and tickets are kept', async () => {
    const sent = serve();
    const game = open({ scores, seed: 9 }, Object.assign(createStorage(), SAMPLE));
    game.start();
    game.walk(100);
    await until(() => outbox(game).length === 0);
    expect(sent.map(({ ticket, name }) => `${ticket} ${name}`)).toEqual([
      'first Owl',
      'second Moth',
      'held ',
    ]);
    expect(sent[0].replay).toMatchObject({
      seed: 4,
      ticks: 100,
      changes: [{ seats: [{ move: { x: 1 } }] }, { tick: 1 }],
    });
    expect(game.storage[`${KEY}player`]).toBe(SAMPLE[`${KEY}player`]);
  });

  test('a run that is resumed after a reload still has its ticket', async () => {
    const sent = serve();
    const first = await ticketed();
    first.start();
    first.walk(40);
    first.close();
    playing({ scores }, first.storage, 60);
    await until(() => sent.length);
    expect([sent[0].ticket, sent[0].replay.seed, verify(rules, sent[0].replay).score]).toEqual([
      'for 101',
      101,
      100,
    ]);
  });

  test('a name that is typed while the score is on its way follows it, without the run', async () => {
    const { promise, resolve } = Promise.withResolvers();
    const sent = serve(() => promise);
    const game = await ticketed();
    game.start();
    game.walk(100);
    await until(() => sent.length);
    game.withTopTen((topTen) => (topTen.rename('Ada'), topTen.settle()));
    resolve();
    await until(() => outbox(game).length === 0);
    expect(sent.slice(1)).toEqual([{ ticket: 'for 101', name: 'Ada' }]);
  });

  test.each([
    [2, ['Rival 1', 'Ada 2']],
    [11, Array.from({ length: 10 }, (_, index) => `Rival ${index + 1}`)],
  ])('a score that ties with earlier ones has place %i, which the server gave it', async (place, shown) => {
    const earlier = Array.from({ length: place - 1 }, (_, index) => ({ id: `z${index}`, name: 'Rival' }));
    const rows = [...earlier, { id: 'f00d', name: 'Ada', you: true }];
    const sent = serve(undefined, () =>
      rows
        .slice(0, earlier.length + sent.length)
        .map((row, index) => ({ ...row, score: 100, rank: index + 1 })),
    );
    const game = await ticketed();
    game.start();
    game.walk(100);
    await until(() => game.state().standings.latest.rank);
    const { scores: listed, latest } = game.state().standings;
    expect(listed.map(({ name, rank }) => `${name} ${rank}`)).toEqual(shown);
    expect(latest).toMatchObject({ score: 100, rank: place });
  });

  test("a score that only ties with the player's own best does not take its place", async () => {
    serve(undefined, () => [{ id: 'best', name: '', score: 100, rank: 1, you: true }]);
    const game = await ticketed();
    game.start();
    game.walk(100);
    await until(() => news(game).delivery.id && game.scores().length);
    expect(game.state().standings).toMatchObject({
      scores: [{ id: 'best', rank: 1 }],
      latest: { score: 100, rank: undefined },
    });
  });

  test('a waiting score with an empty ticket is left for the server to refuse', async () => {
    serve(async () => Response.json({ error: 'No such ticket.' }, { status: 400 }));
    const letter = JSON.stringify({ version: 1, ...scores, name: 'Ada', ticket: '' });
    const game = open({ scores }, Object.assign(createStorage(), { [`${KEY}outbox:a`]: letter }));
    await until(() => outbox(game).length === 0);
    expect(game.log.errors).toEqual(['No such ticket.']);
  });

  test.each([
    [Response.json({ error: 'Not so.' }, { status: 422 }), { refusal: 'Not so.', isWaiting: false }, 0],
    [
      Response.json({ error: 'Busy.' }, { status: 429, headers: { 'retry-after': '9' } }),
      { isWaiting: true },
      1,
    ],
    [new Response('<h1>Not found</h1>', { status: 404 }), { refusal: null, isWaiting: true }, 1],
    [new Response('<h1>Sign in to the Wi-Fi</h1>'), { isWaiting: true }, 1],
  ])("only the server's own refusal gives a score up (%#)", async (response, delivery, left) => {
    serve(async () => response);
    const game = await ticketed();
    game.start();
    game.walk(100);
    await until(() => news(game).delivery.refusal ?? news(game).delivery.isWaiting);
    expect([news(game).delivery, outbox(game).length]).toMatchObject([delivery, left]);
    game.close();
    expect(open({}, game.storage).scores()).toEqual([100]);
  });
});

test('hostedScores gives plain data, and names what it lacks', () => {
  expect(structuredClone(scores)).toEqual({ server: 'http://scores.test' });
  expect(() => hostedScores(undefined)).toThrow('needs the address of a score server');
});
