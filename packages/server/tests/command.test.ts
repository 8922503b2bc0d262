// The real command, in processes of its own.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { createHandler } from '../lib/index.ts';
import { startServer } from './command.ts';
import { ENGINES, POSTGRES } from './databases.ts';
import { visit } from './visitor.ts';

const MAIN = `${import.meta.dirname}/../lib/command/main.ts`;
const RUNS = 36;

for (const engine of ENGINES) {
  test.skipIf(engine.isMissing)(
    `on ${engine.name}, a kill under load loses no acknowledged score and doubles none`,
    async () => {
      await using scratch = await engine.create();
      const { database } = scratch;
      const start = () => startServer(process.execPath, [MAIN, '--port', '0', '--database', database]);
      const command = async (...args) =>
        (await promisify(execFile)(process.execPath, [MAIN, ...args, '--database', database])).stdout;
      const stored = async () =>
        (await command('export'))
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line));

      // The tickets are of another process and an hour ago, which the secret in the database makes good.
      const earlier = createHandler({ database, now: () => Date.now() - 3_600_000 });
      const runs = [];
      for (let index = 0; index < RUNS; index++)
        runs.push({ ...(await visit(earlier).play({ player: `secret ${index}` })), name: String(index) });
      await earlier.close();

      await using doomed = await start();
      const acknowledged = new Map();
      const unsent = [...runs];
      async function sendUntilKilled() {
        for (let run; (run = unsent.shift());) {
          acknowledged.set(run.name, (await visit(fetch, doomed.url).post('/scores', run)).body.id);
          if (acknowledged.size === RUNS / 3) await doomed.stop('SIGKILL');
        }
      }
      await Promise.allSettled(Array.from({ length: 8 }, sendUntilKilled));
      expect(acknowledged.size).toBeGreaterThanOrEqual(RUNS / 3);
      expect(acknowledged.size).toBeLessThan(RUNS);

      await using revived = await start();
      await using second = engine === POSTGRES ? await start() : null;
      const [one, other] = [revived, second ?? revived].map(({ url }) => visit(fetch, url));
      for (const id of acknowledged.values()) expect((await one.get(`/replays/${id}`)).status).toBe(200);

      // Every page sends its score again, twice over, while the owner moderates.
      const [[, hiddenId]] = acknowledged;
      const hiding = command('hide', hiddenId);
      const replies = await Promise.all(
        runs.map((run) => Promise.all([one, other].map(({ post }) => post('/scores', run)))),
      );
      expect(await hiding).toBe('1 score is hidden.\n');
      const ids = replies.map(([first, again], index) => {
        expect([first.status, again.status, again.body.id]).toEqual([201, 201, first.body.id]);
        expect(first.body.id).toBe(acknowledged.get(String(index)) ?? first.body.id);
        return first.body.id;
      });
      const scores = await stored();
      expect([scores.length, new Set(scores.map(({ id }) => id))]).toEqual([RUNS, new Set(ids)]);
      expect(JSON.stringify(scores)).not.toMatch(/secret|127\.0\.0\.1/);

      const worst = scores.filter(({ hidden }) => !hidden).reduce((a, b) => (b.score > a.score ? b : a));
      const { body: rows } = await other.get(`/scores/bubbles/touch-3-3?player=secret ${worst.name}`);
      expect(rows.at(-1)).toMatchObject({ score: worst.score, rank: RUNS - 1 });
      expect((await one.post('/scores', Buffer.alloc(3_000_000))).status).toBe(413);
      expect((await revived.stop('SIGTERM')).code).toBe(0);
    },
  );
}
