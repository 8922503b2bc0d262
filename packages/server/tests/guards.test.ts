// What stands in front of the database, and so is the same on both engines.
import { mkdirSync, rmdirSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createPool } from '../lib/checks/pool.ts';
import { addressOf, createRoom } from '../lib/http/visitors.ts';
import { createHandler } from '../lib/index.ts';
import { createNameFilter } from '../lib/names.ts';
import { readSettings } from '../lib/settings.ts';
import { newTicket, writeTicket } from '../lib/tickets.ts';
import { SQLITE } from './databases.ts';
import { autopilotRun, visit } from './visitor.ts';

const LIST = '/scores/ballz/all';

function handlerOf(settings) {
  const handler = createHandler({ database: ':memory:', ...settings });
  onTestFinished(() => handler.close());
  return handler;
}

describe('the settings', () => {
  test.each([
    [{ origin: 'https://my.site' }, 'There is no origin in the settings.'],
    [{ origins: 'https://my.site' }, 'origins must be a list.'],
    [{ origins: ['my.site'] }, 'origins.0 must be an address such as https://my.site, or *.'],
    [{ database: 'mysql://localhost' }, 'database must be a file or a postgres:// address.'],
    [{ limits: { bodyBytes: '1 MB' } }, 'limits.bodyBytes must be a whole number from 1 to'],
  ])('%j are refused at once', (settings, sentence) => {
    expect(() => createHandler(settings)).toThrow(sentence);
  });

  test.each([
    [{ chess: [] }, 'options.chess: There is no game called "chess".'],
    [{ bubbles: [{ round: 2 }] }, 'options.bubbles: There is no option called round.'],
    [{ bubbles: [{ rounds: 0 }] }, 'options.bubbles: rounds must be a whole number from 1 to 9, not 0.'],
    [{ 'space-breakout': [{ startIn: 'aurora' }] }, 'startIn skips ahead, so it cannot be ranked.'],
  ])('with the options %j are refused before any visitor meets them', async (options, sentence) => {
    await expect(handlerOf({ options }).ready()).rejects.toThrow(sentence);
  });
});

test('a database that cannot be opened is reported to the owner alone, and tried again', async () => {
  await using scratch = await SQLITE.create();
  mkdirSync(scratch.database);
  const onError = vi.fn();
  const { get } = visit(handlerOf({ database: scratch.database, onError }));
  expect(await get(LIST)).toMatchObject({
    status: 503,
    body: { error: 'The server cannot do that just now.' },
  });
  expect(onError.mock.lastCall[0].message).toContain(`${scratch.database} cannot be opened.`);
  rmdirSync(scratch.database);
  expect((await get(LIST)).status).toBe(200);
});

test.each([
  [[], { origin: 'http://localhost:3000' }, true],
  [[], { origin: 'http://localhost.other.site' }, false],
  [[], { origin: 'null' }, false],
  [[], { origin: 'https://my.site', 'sec-fetch-site': 'same-origin' }, true],
  [[], { origin: 'http://my.site', host: 'my.site' }, true],
  [['https://MY.site/games/'], { origin: 'https://my.site' }, true],
  [['https://my.site'], { origin: 'https://other.site', 'sec-fetch-site': 'cross-site' }, false],
  [['https://my.site'], { origin: 'http://localhost:3000' }, false],
  [['*'], { origin: 'https://other.site' }, true],
])('with the origins %j, a page that sends %j is answered: %s', async (origins, headers, isAnswered) => {
  const handler = handlerOf({ origins });
  const asking = { ...headers, 'access-control-request-headers': 'content-encoding' };
  const preflight = await handler(
    new Request('http://127.0.0.1/scores', { method: 'OPTIONS', headers: asking }),
  );
  const { get, post } = visit(handler);
  const replies = [preflight, await get(LIST, headers), await post('/tickets', {}, headers)];
  expect(replies.map(({ status }) => status)).toEqual(isAnswered ? [204, 200, 400] : [403, 403, 403]);
  for (const reply of replies)
    expect(reply.headers.get('access-control-allow-origin')).toBe(isAnswered ? headers.origin : null);
  expect(preflight.headers.get('access-control-allow-headers')).toBe(isAnswered ? 'content-encoding' : null);
});

test('a visitor past a limit waits, whatever address they claim, and nobody else does', async () => {
  let time = 0;
  const handler = handlerOf({ limits: { requestsAMinute: 2, scoresAMinute: 1 }, now: () => time });
  const from = (address) => visit((request) => handler.from(address, request));
  const [pest, other, unknown] = [from('192.0.2.1'), from('192.0.2.2'), from(undefined)];
  const statuses = async (...replies) => (await Promise.all(replies)).map(({ status }) => status);
  const claims = [1, 2, 3].map((last) => pest.get(LIST, { 'x-forwarded-for': `198.51.100.${last}` }));
  expect(await statuses(...claims, other.get(LIST))).toEqual([200, 200, 429, 200]);
  const brotli = { 'content-encoding': 'br' };
  expect(await statuses(...[pest, pest, other].map(({ post }) => post('/scores', '', brotli)))).toEqual([
    415, 429, 415,
  ]);
  expect((await pest.post('/tickets', 'not JSON')).status).toBe(429);
  const players = ['a', 'a', 'a', 'b'].map((player) => unknown.get(`${LIST}?player=${player}`));
  expect(await statuses(...players)).toEqual([200, 200, 429, 200]);

  time = 45_000;
  const { body, headers } = await pest.get(LIST);
  expect([body.error, headers.get('retry-after')]).toEqual([
    'That is more than 2 requests in a minute.',
    '15',
  ]);
  time = 60_000;
  expect((await pest.get(LIST)).status).toBe(200);
});

test("a forwarded address is believed only as far as the owner's proxies go", () => {
  const seen = (forwarded, proxies) =>
    addressOf(
      new Request('http://127.0.0.1', { headers: { 'x-forwarded-for': forwarded } }),
      '::ffff:192.0.2.9',
      proxies,
    );
  const chain = '192.0.2.1, 192.0.2.2:4711,192.0.2.3';
  expect([0, 1, 2, 5].map((proxies) => seen(chain, proxies))).toEqual(
    [9, 3, 2, 1].map((last) => `192.0.2.${last}`),
  );
  expect(seen('2001:db8::1', 1)).toBe(seen('[2001:DB8:0:0:ffff::2]:80', 1));
  expect(seen('2001:db8::1', 1)).not.toBe(seen('2001:db8:0:1::1', 1));
});

test('one who fills the waiting room does not shut others out', () => {
  const enter = createRoom(1_000_000, 1, 'It is full.');
  const [pest, other] = [enter('pest'), enter('other')];
  pest.take(800_000);
  other.take(100_000);
  expect(() => enter('pest')).toThrow('It is full.');
  expect(() => pest.take(1)).toThrow('It is full.');
  // Whoever is refused has left, and leaving again frees nothing more.
  pest.leave();
  enter('pest').take(700_000);
  expect(() => enter('pest').take(100_000)).toThrow('It is full.');
});

test('long checks give up a worker to other visitors, who take turns, and end at the deadline', async () => {
  const [secret, now] = ['secret', 1e7];
  const { options, limits } = readSettings({});
  const pool = createPool(2, { secret, options, optionBytes: 0, limits });
  const ended = [];
  function send(visitor, replay) {
    const ticket = writeTicket({ ...newTicket(replay.game, false, null, 0), seed: replay.seed }, secret);
    const body = { bytes: Buffer.from(JSON.stringify({ ticket, replay })), isGzip: false };
    return pool.judge(visitor, { body, now }).then(
      () => ended.push(visitor),
      ({ message }) => ended.push(message),
    );
  }
  const honest = await autopilotRun('bubbles', 1, { count: 3 });
  const twoIdleHours = {
    ...honest,
    game: 'mercy-quest',
    rulesVersion: 1,
    options: {},
    ticks: 432_000,
    changes: [],
  };
  const realTimeout = setTimeout;
  async function advanceOnceSet(timers, milliseconds) {
    while (vi.getTimerCount() < timers) await new Promise((resolve) => realTimeout(resolve, 5));
    vi.advanceTimersByTime(milliseconds);
  }
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());

  const forged = [send('pest', twoIdleHours), send('pest', twoIdleHours)];
  const quick = ['busy', 'busy', 'busy', 'other'].map((visitor) => send(visitor, honest));
  await advanceOnceSet(4, 2000);
  await Promise.all(quick);
  expect(ended.splice(0)).toEqual(['busy', 'other', 'busy', 'busy']);
  await advanceOnceSet(1, 30_000);
  await advanceOnceSet(1, 30_000);
  await Promise.all(forged);
  expect(ended).toEqual(Array(2).fill('The run takes longer to check than the limit of 30 seconds.'));
  await pool.close();
});

test('the filter knows disguises and real surnames, and takes the lists of the owner', () => {
  const mayShow = createNameFilter(['Dickmann'], ['Blöd']);
  const fine = [
    '',
    'Ana L',
    'J. Cummings',
    'Hancock',
    'Yamashita',
    'Dick Smith',
    'DICKMANN',
    'Cassandra',
    '王芳',
  ];
  const rude = ['FUCK', 'f.u.c.k', 'fu\u200dck', 'sh1t', 'Dick shit', 'ｓｈｉｔ', 'so BLOD'];
  expect([...fine, ...rude].filter(mayShow)).toEqual(fine);
});
