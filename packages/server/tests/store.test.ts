import { copyFileSync, readFileSync, statSync } from 'node:fs';
import * as fc from 'fast-check';
import { sql } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { DAY_MILLISECONDS as DAY, PERIODS, datesOf } from '../lib/calendar.ts';
import { backUp } from '../lib/command/moderate.ts';
import { playerOf } from '../lib/digest.ts';
import { createHandler } from '../lib/index.ts';
import { ladderOf, listLadder, placeOf } from '../lib/store/ladder.ts';
import { MIGRATIONS, migrate } from '../lib/store/migrations.ts';
import { moderate } from '../lib/store/moderation.ts';
import { openEngine, openStore } from '../lib/store/open.ts';
import { enter, fillBoard } from './crowd.ts';
import { ENGINES, POSTGRES, SQLITE, askPostgres } from './databases.ts';
import { visit } from './visitor.ts';

const BOARD = { game: 'ballz', board: 'normal-1' };
const SAMPLES = `${import.meta.dirname}/samples`;

async function opened(database) {
  const store = await openStore(database, console.error);
  return { ...store, [Symbol.asyncDispose]: () => store.db.destroy() };
}

test('places sort as scores rank, whatever the numbers, with the earlier of two equals first', async () => {
  const score = fc.oneof(fc.double({ noNaN: true }), fc.integer({ min: -1, max: 1 }), fc.constant(-0));
  const property = fc.property(score, score, fc.boolean(), (earlier, later, lowerIsBetter) => {
    const isAhead = lowerIsBetter ? earlier <= later : earlier >= later;
    expect(placeOf(earlier, lowerIsBetter, 9) < placeOf(later, lowerIsBetter, 16)).toBe(isAhead);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a week begins on Monday, in UTC', () => {
  expect(['2027-01-03T23:59:59Z', '2027-01-04T00:00Z'].map((time) => datesOf(Date.parse(time)))).toEqual([
    { day: '2027-01-03', week: '2026-12-28' },
    { day: '2027-01-04', week: '2027-01-04' },
  ]);
});

for (const engine of ENGINES) {
  describe.skipIf(engine.isMissing)(`on ${engine.name}`, () => {
    test('a rank is the place in the list, through ties, worse scores, hiding and deleting', async () => {
      await using scratch = await engine.create();
      await using store = await opened(scratch.database);
      const { db } = store;
      // Its two stretches are nearly full, so that the first few players split them.
      await fillBoard(db, BOARD, 4, 1023);
      const stretches = async () =>
        (await db.selectFrom('arcade_tallies').selectAll().where('ladder', 'like', '%/all').execute()).length;
      expect(await stretches()).toBe(2);
      const scores = await db.selectFrom('arcade_scores').selectAll().orderBy('id').execute();

      function expected(period, now, asker) {
        const [seen, dates] = [new Set(), datesOf(now)];
        const all = scores
          .filter((each) => !each.hidden && (period === 'all' || each[period] === dates[period]))
          .toSorted((a, b) => b.score - a.score)
          .filter(({ player }) => !seen.has(player) && seen.add(player));
        const own = all.findIndex(({ player }) => player === asker);
        return all.flatMap(({ id, name, score }, index) =>
          index < 10 || (own >= 0 && Math.abs(index - own) <= 2)
            ? [{ id, name, score, rank: index + 1, ...(index === own && { you: true }) }]
            : [],
        );
      }

      async function checkEntry(name, score, now) {
        const player = playerOf('browser', name);
        const { id, rank } = await enter(db, { ...BOARD, player: name, score, now });
        scores.push({ id, name, score, player, ...datesOf(now) });
        expect(rank).toBe(expected('all', now, player).find(({ you }) => you).rank);
      }

      async function act(action, target) {
        await moderate(db, action, { id: target.id });
        if (action === 'delete') scores.splice(scores.indexOf(target), 1);
        target.hidden = action === 'hide';
      }

      const step = fc.record({
        action: fc.constantFrom('enter', 'enter', 'enter', 'enter', 'hide', 'show', 'delete'),
        who: fc.nat(24),
        score: fc.nat(10).map((halves) => halves / 2),
      });
      let now = Date.parse('2030-01-04');
      for (const { action, who, score } of await fc.sample(step, { seed: 1, numRuns: 100, unbiased: true })) {
        now += DAY / 30;
        const name = `player ${who}`;
        const player = playerOf('browser', name);
        const target = scores.findLast((each) => each.player === player);
        await (action === 'enter' || !target ? checkEntry(name, score, now) : act(action, target));
        for (const period of PERIODS) {
          const ladder = ladderOf(BOARD, period, datesOf(now));
          expect(await listLadder(db, ladder, player)).toEqual(expected(period, now, player));
        }
      }
      expect(await stretches()).toBe(4);
    });

    test('those that start together share one secret, and write together without losing count', async () => {
      await using scratch = await engine.create();
      await using stack = new AsyncDisposableStack();
      // In one process, a second connection to SQLite would wait for the first while it blocks it.
      const count = engine === POSTGRES ? 4 : 1;
      const starting = Array.from({ length: count }, async () => stack.use(await opened(scratch.database)));
      const stores = await Promise.all(starting);
      expect(new Set(stores.map(({ secret }) => secret)).size).toBe(1);
      await Promise.all(
        Array.from({ length: 60 }, (_, index) =>
          enter(stores[index % count].db, { ...BOARD, player: `player ${index % 15}`, score: index }),
        ),
      );
      const rows = await listLadder(stores[0].db, ladderOf(BOARD, 'all'), playerOf('browser', 'player 0'));
      expect(rows.slice(-3).map(({ score, rank }) => [score, rank])).toEqual([
        [47, 13],
        [46, 14],
        [45, 15],
      ]);
    });

    test('a database of version 1 opens whole, with its tickets, and is migrated wholly or not at all', async () => {
      await using scratch = await engine.create();
      const { database } = scratch;
      if (engine === SQLITE) copyFileSync(`${SAMPLES}/version-1.sqlite`, database);
      else await askPostgres(database, readFileSync(`${SAMPLES}/version-1.postgresql.sql`, 'utf8'));
      const { now, exchanges } = JSON.parse(
        readFileSync(`${SAMPLES}/version-1.${engine.name.toLowerCase()}.json`),
      );
      const handler = createHandler({ database, now: () => now });
      const { get, post } = visit(handler);
      for (const { path, sent, status, body } of exchanges)
        expect(await (sent ? post(path, sent) : get(path))).toMatchObject({ status, body });
      await handler.close();

      const connection = await openEngine(database, console.error);
      const addition = 'alter table arcade_scores add column flair text';
      await expect(migrate(connection, [...MIGRATIONS, () => [addition, 'nonsense']])).rejects.toThrow(
        'nonsense',
      );
      await migrate(connection, [...MIGRATIONS, () => [addition]]);
      expect((await sql`select flair from arcade_scores`.execute(connection.db)).rows).not.toEqual([]);
      await connection.db.destroy();
      await expect(opened(database)).rejects.toThrow('which needs a later pocket-arcade-server.');
    });
  });
}

test.skipIf(POSTGRES.isMissing)('it carries on when PostgreSQL drops its connections', async () => {
  await using scratch = await POSTGRES.create();
  const failures = [];
  const handler = createHandler({ database: scratch.database, onError: (error) => failures.push(error) });
  const list = async () => (await visit(handler).get('/scores/ballz/all')).status;
  expect(await list()).toBe(200);
  await askPostgres(
    scratch.database,
    `select pg_terminate_backend(pid) from pg_stat_activity
      where application_name = current_setting('application_name') and pid <> pg_backend_pid()`,
  );
  await expect.poll(() => failures).not.toEqual([]);
  await expect.poll(list).toBe(200);
  await handler.close();
});

test('a backup of SQLite in use has its scores and its secret, for its owner alone to read', async () => {
  await using scratch = await SQLITE.create();
  const { database } = scratch;
  const copy = `${database}.copy`;
  vi.spyOn(console, 'log').mockImplementation(() => {});
  await expect(backUp(copy, { database })).rejects.toThrow(`There is no ${database} here.`);
  await using store = await opened(database);
  const { id } = await enter(store.db, { ...BOARD, player: 'Ada', score: 3 });
  await backUp(copy, { database });
  await expect(backUp(copy, { database })).rejects.toThrow('is already there.');

  await using restored = await opened(copy);
  expect(restored.secret).toBe(store.secret);
  expect(await listLadder(restored.db, ladderOf(BOARD, 'all'), null)).toEqual([
    { id, name: 'Ada', score: 3, rank: 1 },
  ]);
  expect([database, copy].map((file) => statSync(file).mode & 0o077)).toEqual([0, 0]);
});
