// The whole interface, on each engine, through a handler that is mounted under a path.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { dailyBoard, dailySeed, playBack, record, verify } from '@pocket-arcade/core';
import { titles } from '@pocket-arcade/core/titles';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { DAY_MILLISECONDS as DAY, dayOf } from '../lib/calendar.ts';
import { act, exportScores, list } from '../lib/command/moderate.ts';
import { createHandler } from '../lib/index.ts';
import { ENGINES, SQLITE } from './databases.ts';
import { autopilotRun, visit } from './visitor.ts';

const HOUR = DAY / 24;
const BASE = 'http://127.0.0.1/scores/v1';
const BOARD = '/scores/bubbles/touch-3-3';
const load = (slug) => titles.find((title) => title.slug === slug).load();
const ownWorldRun = JSON.parse(
  readFileSync(
    `${import.meta.dirname}/../../core/src/games/mercy-quest/samples/format-2/replay-resumed.json`,
  ),
).replay;

/** Every combination of what a visitor may choose on a start screen. */
function choicesOf(fields) {
  return Object.entries(fields)
    .filter(([, { visitor }]) => visitor)
    .reduce(
      (sets, [name, { choices = [false, true] }]) =>
        sets.flatMap((set) => choices.map((value) => ({ ...set, [name]: value }))),
      [{}],
    );
}

for (const engine of ENGINES) {
  describe.skipIf(engine.isMissing)(`on ${engine.name}`, () => {
    let scratch, handler, get, post, play;
    let time = Date.parse('2030-01-02T06:00Z');
    const failures = [];

    beforeAll(async () => {
      scratch = await engine.create();
      handler = createHandler({
        database: scratch.database,
        now: () => time,
        onError: (error) => failures.push(error),
        identify: ({ headers }) => headers.get('cookie'),
        origins: ['https://my.site/', '*'],
        options: {
          bubbles: [{ rounds: 1 }],
          'mercy-quest': [{ level: ownWorldRun.options.level, blood: false }],
        },
        limits: { bodyBytes: 2_000_000 },
      });
      ({ get, post, play } = visit(handler, BASE));
    });
    // Each test has weeks of its own, from a Wednesday morning.
    let tests = 0;
    beforeEach(() => void (time = Date.parse('2030-01-02T06:00Z') + 14 * 7 * DAY * tests++));
    afterEach(() => {
      vi.restoreAllMocks();
      if (failures.length > 0) throw failures.pop();
    });
    afterAll(async () => {
      await handler.close();
      await scratch[Symbol.asyncDispose]();
    });

    /** Sends a score ten minutes on, when its run has had time to be played. */
    function send(score, headers) {
      time += HOUR / 6;
      return post('/scores', score, headers);
    }
    const thisWeek = async (query = '') => (await get(`${BOARD}?period=week${query}`)).body;
    const refusal = ({ status, body }) => `${status} ${body.error}`;

    test('a run goes from a ticket to the list, once however often it is sent, and can be watched', async () => {
      const { rules } = await load('bubbles');
      const run = await play({ player: 'secret-of-ada' });
      const { score } = verify(rules, run.replay);
      const replies = await Promise.all(
        [1, 2, 3].map(() => send({ ...run, name: 'Ada', score: 1, board: 'x' })),
      );
      const { id } = replies[0].body;
      for (const { status, body } of replies)
        expect([status, body]).toEqual([201, { id, board: 'touch-3-3', score, rank: 1 }]);

      const row = { id, name: 'Ada', score, rank: 1 };
      for (const query of ['', '/', '?period=all', '?period=week', '?period=day', '?player=other'])
        expect((await get(BOARD + query)).body).toEqual([row]);
      expect((await get(`${BOARD}?player=secret-of-ada`)).body).toEqual([{ ...row, you: true }]);
      expect((await get('/scores/bubbles/unplayed')).body).toEqual([]);

      expect((await get(`/replays/${id}`)).body).toEqual(run.replay);

      const other = await autopilotRun('bubbles', run.replay.seed);
      expect(refusal(await send({ ...run, replay: other }))).toBe(
        '409 The ticket has been used for another run.',
      );
      time += DAY;
      expect([(await get(`${BOARD}?period=day`)).body, await thisWeek()]).toEqual([[], [row]]);
      time += 4 * DAY;
      expect([await thisWeek(), (await get(BOARD)).body]).toEqual([[], [row]]);
    });

    test('the autopilot is ranked in every title that keeps scores, with each choice that a visitor has', async () => {
      const runs = [];
      for (const { slug: game, options: fields } of titles) {
        const { rules } = await load(game);
        // A check is the same on both engines, so the second stores only one run of each title.
        const choices = engine === SQLITE ? choicesOf(fields) : [{}];
        for (const options of rules.scoring ? choices : [])
          runs.push({ rules, ...(await play({ game, daily: true }, options)) });
      }
      const day = dayOf(time);
      time += HOUR;
      expect(new Set(runs.map(({ rules }) => rules.id)).size).toBeGreaterThanOrEqual(8);
      const replies = await Promise.all(
        runs.map(({ ticket, replay }) => post('/scores', { ticket, replay })),
      );
      for (const [index, { rules, replay }] of runs.entries()) {
        const { id, board, ...rest } = replies[index].body;
        expect(rest).toEqual({ score: rules.scoring.of(replay.result), rank: 1 });
        expect(board).toMatch(dailyBoard('', day));
        expect(replay.seed).toBe(dailySeed(rules.id, day));
        expect(JSON.stringify((await get(`/replays/${id}`)).body)).toBe(JSON.stringify(replay));
      }
    });

    test("the owner's options and levels are ranked, and no others are even read", async () => {
      expect((await send(await play({}, { rounds: 1, count: 3, mode: 'steer' }))).body.board).toBe(
        'steer-3-1',
      );
      expect(refusal(await send(await play({}, { rounds: 2, count: 3 })))).toMatch(
        /^422 This server does not rank Bubbles with this rounds\./,
      );

      const { ticket, seed } = (await post('/tickets', { game: 'mercy-quest' })).body;
      const replay = { ...ownWorldRun, seed };
      for (const level of [{ ...replay.options.level, title: 'Easier' }, 'no world at all']) {
        const reply = await send({ ticket, replay: { ...replay, options: { level } } });
        expect(refusal(reply)).toMatch(/^422 This server does not rank Mercy Quest with this level\./);
      }
      // It was resumed from a save, and is finished weeks after it began.
      time += 20 * DAY;
      expect((await send({ ticket, replay })).body).toMatchObject({ score: replay.result.score, rank: 1 });
    });

    test('a forged or broken score gets a sentence, and leaves the ticket good', async () => {
      const run = await play();
      const { ticket, replay } = run;
      const early = await post('/scores', run);
      expect(refusal(early)).toBe('425 The run is longer than the time since its ticket.');
      expect(early.headers.get('retry-after')).toBe(String(Math.ceil(replay.ticks / 60)));

      const [version, content, signature] = ticket.split('.');
      const older = Buffer.from(JSON.stringify({ ...JSON.parse(atob(content)), from: 0 })).toString(
        'base64url',
      );
      const edited = (changes) => ({ ticket, replay: { ...replay, ...changes } });
      const gzip = { 'content-encoding': 'gzip' };
      const padded = Array(20_000).fill(' '.repeat(100));
      const nested = '['.repeat(50_000) + ']'.repeat(50_000);
      for (const [body, expected, headers] of [
        ['', '400 The body is not JSON.'],
        ['null', '400 The body must be an object.'],
        [{ replay }, '400 ticket is missing.'],
        [{ ticket }, '400 replay is missing.'],
        [{ ticket, name: 'Ada' }, '400 replay is missing, and no run has been sent with this ticket.'],
        [{ ticket, replay: 7 }, '400 replay must be an object.'],
        [{ ...run, name: 'Thirteen long' }, '400 name must be text of up to 12 characters.'],
        [{ ...run, name: { toString: 1 } }, '400 name must be text'],
        [{ replay, ticket: 'é' }, '403 The ticket is not one that this server gave out.'],
        [{ replay, ticket: `${version}.${older}.${signature}` }, '403 The ticket is not one'],
        [{ replay, ticket: `${ticket}.` }, '403 The ticket is not one'],
        [edited({ seed: replay.seed + 1 }), "422 The run was not played with the ticket's seed."],
        [edited({ game: 'ballz' }), '422 replay.game must be "bubbles", not "ballz".'],
        [edited({ version: 1 }), '400 replay.version must be 2 or later.'],
        [edited({ ticks: 1e9 }), '400 replay.ticks must be a whole number from 0 to 432000.'],
        [edited({ options: { count: 1 } }), '422 replay.options.count must be 3 or 10 or 100, not 1.'],
        [
          edited({ result: { ...replay.result, milliseconds: 1 } }),
          '422 The replay does not play to the result',
        ],
        [edited({ ticks: 1, changes: [] }), '422 The run is unfinished'],
        [edited({ speed: 0.5 }), '422 The run is not ranked, because it was played at a speed of 0.5.'],
        [edited({ changes: [null] }), '422 replay.changes.0 must be an object, not null.'],
        [
          JSON.stringify(edited({ options: { rounds: 'X' } })).replace('"X"', nested),
          '422 This server does not rank',
        ],
        [' '.repeat(2_000_001), '413 The body is past the limit of 2000000 bytes.'],
        ['{}', '413 The body is past the limit', { 'content-length': '2000001' }],
        [
          gzipSync(JSON.stringify(edited({ changes: padded }))),
          '413 The body is past the limit of 2000000 bytes.',
          gzip,
        ],
        [run, '400 The body is not gzip.', gzip],
        [run, '415 The body must be plain JSON, or JSON in gzip.', { 'content-encoding': 'br' }],
      ])
        expect(refusal(await send(body, headers)).slice(0, expected.length)).toBe(expected);
      expect(await thisWeek()).toEqual([]);

      const stuffed = {
        ...replay,
        advert: 'Buy',
        ticks: replay.ticks + 9,
        options: { ...replay.options, advert: 'Buy' },
      };
      stuffed.changes = replay.changes.map(({ tick, seats: [seat] }) => ({
        tick,
        advert: 'Buy',
        seats: [{ ...seat, advert: 'Buy', move: seat.move && { ...seat.move, advert: 'Buy' } }],
      }));
      const { status, body } = await send(gzipSync(JSON.stringify({ ticket, replay: stuffed })), gzip);
      expect([status, (await get(`/replays/${body.id}`)).body]).toEqual([201, replay]);
    });

    test('any other broken request gets a sentence too', async () => {
      for (const [reply, expected] of [
        [post('/tickets', {}), '400 game is missing.'],
        [post('/tickets', { game: 'zen-garden' }), '404 Zen Garden keeps no scores.'],
        [post('/tickets', { game: '__proto__' }), '404 There is no game called "__proto__".'],
        [
          post('/tickets', { game: 'bubbles', player: 7 }),
          '400 player must be text of up to 128 characters.',
        ],
        [
          post('/tickets', { game: 'bubbles', daily: '2020-01-01' }),
          '400 daily must be true, or a date within a day',
        ],
        [post('/tickets', { game: 'x'.repeat(5000) }), '413 The body is past the limit of 4096 bytes.'],
        [get('/scores/chess/all'), '404 There is no game called "chess".'],
        [get('/scores/bubbles/a%00b'), '400 board must be the name of a board.'],
        [get(`${BOARD}?period=year`), '400 period must be "all" or "week" or "day".'],
        [get('/replays/%00%E0%A4'), '404 There is no replay with that id.'],
        [get(`/replays/${'f'.repeat(20)}`), '404 There is no replay with that id.'],
        [get('/tickets'), '404 This server answers POST /tickets,'],
      ])
        expect(refusal(await reply).slice(0, expected.length)).toBe(expected);
    });

    test("a ticket lives for 90 days, and a daily one from its day's start until a week after its end", async () => {
      const [first, second] = [await play(), await play()];
      const [today, tomorrow] = [await play({ daily: true }), await play({ daily: dayOf(time + DAY) })];
      const began = time;
      expect((await send(tomorrow)).status).toBe(425);
      time = began + 8 * DAY;
      expect([(await send(today)).status, (await send(tomorrow)).status]).toEqual([410, 201]);
      time = began + 90 * DAY - HOUR;
      expect((await send(first)).status).toBe(201);
      time = began + 90 * DAY;
      expect(refusal(await send(second))).toBe(`410 The ticket ran out on ${dayOf(time)}.`);
    });

    test('a run is named later or never, and a name that is refused does not cost the score', async () => {
      const run = await play();
      const nameAfter = async (body) => [(await send(body)).status, (await thisWeek())[0].name];
      const { body: receipt } = await send({ ...run, name: 'sh1t' });
      expect(receipt.nameRefused).toBe('That name cannot be shown here.');
      expect(await thisWeek()).toMatchObject([{ id: receipt.id, name: '' }]);
      const { ticket } = run;
      expect(await nameAfter({ ticket, name: " <b>O'Ha%" })).toEqual([200, "<b>O'Ha%"]);
      expect(await nameAfter({ ticket, name: 'f u c k' })).toEqual([422, "<b>O'Ha%"]);
      expect(await nameAfter(run)).toEqual([201, "<b>O'Ha%"]);
      expect(await nameAfter({ ...run, name: 'a\0\u202e\ud800\n\t😀\u001b' })).toEqual([201, 'a 😀']);
      expect(await nameAfter({ ticket, name: '😀'.repeat(12) })).toEqual([200, '😀'.repeat(12)]);
      expect(await nameAfter({ ticket, name: '' })).toEqual([200, '']);
    });

    test("a copy of another's daily run is refused however it is padded, and a run of one's own is not", async () => {
      const { rules, autopilot } = await load('ballz');
      const asked = { game: 'ballz', daily: true };
      const { replay, ticket } = await play({ ...asked, player: 'author' });
      const { body: original } = await send({ ticket, replay });
      const copy = async (player, changes) =>
        send({ ...(await play({ ...asked, player })), replay: { ...replay, ...changes } });

      const unread = replay.changes.map(({ seats = [{}], ...change }) => ({
        ...change,
        seats: [{ ...seats[0], held: ['left'], look: { x: change.tick % 2 } }, { move: { x: 1 } }],
      }));
      const twice = [{ type: 'recall' }, { type: 'recall' }];
      const lastAim = replay.changes.findLast(({ seats }) => seats?.[0].pointer?.pressed).tick;
      const waitingAt = (from) => ({
        ticks: replay.ticks + 50,
        changes: replay.changes.map((change) => ({
          ...change,
          tick: change.tick + (change.tick >= from ? 50 : 0),
        })),
      });
      const keyInFlight = { tick: replay.changes.at(-1).tick + 1, seats: [{ pressed: ['fire'] }] };
      const paddings = [
        {},
        { ticks: replay.ticks + 500, changes: [...replay.changes, { tick: replay.ticks + 9 }], note: 'mine' },
        { changes: unread },
        { changes: [{ ...replay.changes[0], commands: twice }, ...replay.changes.slice(1)] },
        { changes: [...replay.changes, keyInFlight] },
        waitingAt(0),
        waitingAt(lastAim),
      ];
      // The marks are made before any engine sees them.
      for (const padding of engine === SQLITE ? paddings : paddings.slice(-1))
        expect(refusal(await copy('thief', padding))).toBe("409 The run is a copy of another player's.");

      expect((await copy('author', {})).body).toMatchObject({ score: original.score, rank: 1 });
      let ticks = 0;
      const otherStart = (state) =>
        ticks++ < 25
          ? { seat: { move: { x: 1, y: 0 }, pressed: ticks > 24 ? ['fire'] : [] } }
          : autopilot(state);
      const own = record(rules, otherStart, { seed: replay.seed, ticks: 99_999 });
      expect((await copy('thief', own)).status).toBe(201);
      expect((await get(`/scores/ballz/${original.board}`)).body).toHaveLength(2);
    });

    test("an account is one player in every browser, but only to the owner's own pages", async () => {
      const signedIn = (headers) => visit((request) => handler(new Request(request, { headers })), BASE);
      await send(await signedIn({ cookie: 'ada' }).play({ player: 'laptop' }));
      await send(await signedIn({ cookie: 'ada', origin: 'https://my.site' }).play({ player: 'phone' }));
      const ownRows = async (headers, player) =>
        (await signedIn(headers).get(`${BOARD}?period=week&player=${player}`)).body.map(({ you }) => you);
      expect(await ownRows({ cookie: 'ada' }, 'library')).toEqual([true]);
      expect(await ownRows({}, 'ada')).toEqual([undefined]);
      expect(await ownRows({ cookie: 'ada', origin: 'https://other.site' }, 'library')).toEqual([undefined]);
    });

    test('the owner lists, hides, shows, deletes and exports while it runs', async () => {
      const flags = { database: scratch.database };
      const said = vi.spyOn(console, 'log').mockImplementation(() => {});
      const table = vi.spyOn(console, 'table').mockImplementation(() => {});
      const written = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
      const runs = [
        await play({ player: 'pest' }),
        await play({ player: 'pest' }),
        await play({ player: 'pest' }),
      ];
      const ids = [];
      for (const run of runs.slice(0, 2)) ids.push((await send({ ...run, name: 'Pe_st' })).body.id);
      const shown = async () => (await thisWeek()).map(({ id }) => id);
      const [best] = await shown();
      const worse = ids.find((id) => id !== best);

      await list({ ...flags, game: 'bubbles', name: 'pE_', best: true, limit: 9 });
      expect(table.mock.lastCall[0].map(({ id }) => id)).toEqual([best, worse]);
      await expect(act('hide', [best, 'nonsense'], flags)).rejects.toThrow('nothing has been changed.');
      await act('hide', [best], flags);
      expect([await shown(), (await get(`/replays/${best}`)).status]).toEqual([[worse], 404]);
      await act('show', [best], flags);
      expect(await shown()).toEqual([best]);

      await act('hide', [best], { ...flags, player: true });
      expect(said).toHaveBeenLastCalledWith('2 scores are hidden.');
      expect([(await send(runs[2])).body.rank, await shown()]).toEqual([null, []]);
      await exportScores({ ...flags, name: 'Pe_st', replays: true });
      const lines = written.mock.calls.map(([line]) => JSON.parse(line));
      expect(lines.map(({ id, hidden }) => [id, hidden])).toEqual(
        ids.toSorted((a, b) => a.localeCompare(b)).map((id) => [id, true]),
      );
      expect(playBack((await load('bubbles')).rules, lines[0].replay).result.milliseconds).toBe(
        lines[0].score,
      );

      await act('show', [best], { ...flags, player: true });
      await act('delete', [best], { ...flags, player: true });
      expect(said).toHaveBeenLastCalledWith('3 scores are deleted.');
      expect(refusal(await send(runs[0]))).toBe("410 The server's owner has deleted this score.");
      expect([await shown(), (await get(`/replays/${best}`)).status]).toEqual([[], 404]);
    });
  });
}
