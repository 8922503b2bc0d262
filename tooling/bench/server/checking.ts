// Two ways to have the same runs checked, each with as many threads.
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { Worker } from 'node:worker_threads';
import { gzipSync } from 'node:zlib';
import type { Replay } from '@pocket-arcade/core';
import { newTicket, writeTicket } from '../../../packages/server/lib/tickets.ts';
import { APP, WORKERS } from './installed.ts';

/** Enough to keep the workers full while others are being stored. */
const SENDERS = 4 * WORKERS;
const TICKET_AGE_MILLISECONDS = 3 * 3_600_000;

/** Checks runs, and gives how many milliseconds that took. */
export type Checker = (runs: readonly Replay[]) => Promise<number>;

async function shareOut<Job>(
  jobs: readonly Job[],
  hands: ((job: Job) => Promise<unknown>)[],
): Promise<number> {
  const left = jobs.values();
  const start = performance.now();
  await Promise.all(
    hands.map(async (hand) => {
      for (const job of left) await hand(job);
    }),
  );
  return performance.now() - start;
}

export function bareChecker(replays: readonly Replay[]): Checker & AsyncDisposable {
  const workers = Array.from(
    { length: WORKERS },
    () => new Worker(new URL('./bare-worker.ts', import.meta.url), { workerData: { app: APP, replays } }),
  );
  const hands = workers.map((worker) => ({ game }: Replay) => {
    worker.postMessage(game);
    return once(worker, 'message');
  });
  return Object.assign((runs: readonly Replay[]) => shareOut(runs, hands), {
    async [Symbol.asyncDispose]() {
      await Promise.all(workers.map((worker) => worker.terminate()));
    },
  });
}

/** Each run is a new player's, so it goes on all three lists. Its ticket is made here, to have the run's seed. */
export function serverChecker(url: string, secret: string): Checker {
  function bodyOf(replay: Replay): Uint8Array {
    const ticket = {
      ...newTicket(replay.game, false, null, Date.now() - TICKET_AGE_MILLISECONDS),
      seed: replay.seed,
    };
    return gzipSync(JSON.stringify({ ticket: writeTicket(ticket, secret), name: 'Bench', replay }));
  }
  // `fetch` would take a third as much of the cores as a quick check does.
  async function send(body: Uint8Array): Promise<void> {
    const sent = request(`${url}/scores`, { method: 'POST', headers: { 'content-encoding': 'gzip' } }).end(
      body,
    );
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    const answer = await text(response);
    if (response.statusCode !== 201) throw new Error(`A score was refused: ${answer}`);
  }
  return (runs) =>
    shareOut(
      runs.map(bodyOf),
      Array.from({ length: SENDERS }, () => send),
    );
}
