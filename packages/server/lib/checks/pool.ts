// The workers, and whose turn it is. A library's pool finds its threads' code by paths that a bundler breaks.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { lengthOf } from '../body.ts';
import { THREAD_HEAP } from '../heap.ts';
import { Refusal } from '../refusal.ts';
import type { Brief, Submission, Verdict } from './judge.ts';
import type { Answer } from './worker.ts';

/** A check that has run for this long is a long one. Those do not keep every worker from other visitors. */
const LONG_MILLISECONDS = 2000;
/** So is the check of this much JSON, from its start. That also keeps them from taking their memory together. */
const LONG_BYTES = 512 * 1024;
/** A worker that one check has grown by this much is ended, as it would be slow to give the memory back. */
const SWOLLEN_BYTES = 24 * 1024 * 1024;

interface Job {
  visitor: string;
  submission: Submission;
  isLong: boolean;
  /** Ends the wait for its worker. */
  stop?(reason: 'late' | 'crowded'): void;
  resolve(verdict: Verdict): void;
  reject(error: unknown): void;
}

export interface Pool {
  /** A visitor of no name may be any number of people. */
  judge(visitor: string, submission: Submission): Promise<Verdict>;
  /** For when no check is under way. */
  close(): Promise<void>;
}

async function startWorker(brief: Brief): Promise<Worker> {
  // Bundlers follow this very form, and take the worker's code along.
  const worker = new Worker(new URL('./worker.ts', import.meta.url), {
    execArgv: [],
    resourceLimits: THREAD_HEAP,
  });
  worker.postMessage(brief);
  await once(worker, 'message');
  return worker;
}

export function createPool(size: number, brief: Brief): Pool {
  const { checkSeconds } = brief.limits;
  /** Visitors take turns, in the order of this map, however many jobs each has. */
  const lines = new Map<string, Job[]>();
  const running = new Set<Job>();
  const idle: Worker[] = [];

  function hasRoomForLong(): boolean {
    return [...running].filter(({ isLong }) => isLong).length < Math.max(size - 1, 1);
  }

  function enqueue(job: Job): void {
    lines.set(job.visitor, [...(lines.get(job.visitor) ?? []), job]);
  }

  function takeNext(): Job | undefined {
    const takesLong = hasRoomForLong();
    for (const [visitor, line] of lines) {
      const job = line.find(({ isLong }) => takesLong || !isLong);
      if (!job) continue;
      lines.delete(visitor);
      if (line.length > 1) lines.set(visitor, line.toSpliced(line.indexOf(job), 1));
      return job;
    }
    return undefined;
  }

  /** When every worker has a long check and someone else waits, the last to begin goes back in line. */
  function makeRoom(): void {
    const jobs = [...running];
    const last = jobs.at(-1);
    if (!last || size === 1 || !jobs.every(({ isLong }) => isLong)) return;
    const waits = ({ visitor, isLong }: Job): boolean => !isLong && (!visitor || visitor !== last.visitor);
    if ([...lines.values()].flat().some(waits)) last.stop?.('crowded');
  }

  function becomeLong(job: Job): void {
    job.isLong = true;
    makeRoom();
  }

  /** Gives the worker's answer, or the reason why it is not waited for. */
  async function ask(worker: Worker, job: Job): Promise<Answer | 'late' | 'crowded'> {
    const timers: NodeJS.Timeout[] = [];
    const stopped = new Promise<'late' | 'crowded'>((stop) => {
      job.stop = stop;
      timers.push(setTimeout(stop, checkSeconds * 1000, 'late'));
      if (!job.isLong) timers.push(setTimeout(becomeLong, LONG_MILLISECONDS, job));
    });
    try {
      worker.postMessage(job.submission);
      return await Promise.race([stopped, once(worker, 'message').then(([answer]) => answer as Answer)]);
    } finally {
      for (const timer of timers) clearTimeout(timer);
    }
  }

  async function run(job: Job): Promise<void> {
    const worker = idle.pop() ?? (await startWorker(brief));
    const answer = await ask(worker, job);
    if (typeof answer === 'string') {
      await worker.terminate();
      if (answer === 'crowded') return enqueue(job);
      throw new Refusal(422, `The run takes longer to check than the limit of ${checkSeconds} seconds.`);
    }
    worker.unref();
    if (answer.grownBytes > SWOLLEN_BYTES) await worker.terminate();
    else idle.push(worker);
    if ('refusal' in answer) throw new Refusal(...answer.refusal);
    job.resolve(answer.verdict);
  }

  function dispatch(): void {
    while (running.size < size) {
      const job = takeNext();
      if (!job) return;
      running.add(job);
      void run(job)
        .catch((error: unknown) => job.reject(error))
        .finally(() => {
          running.delete(job);
          dispatch();
        });
    }
    makeRoom();
  }

  return {
    judge: (visitor, submission) =>
      new Promise((resolve, reject) => {
        enqueue({ visitor, submission, isLong: lengthOf(submission.body) > LONG_BYTES, resolve, reject });
        dispatch();
      }),
    async close() {
      await Promise.all(idle.splice(0).map((worker) => worker.terminate()));
    },
  };
}
