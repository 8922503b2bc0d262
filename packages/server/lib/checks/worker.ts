// A worker's first message is its brief, and each later one a submission. It answers every one.
import { once } from 'node:events';
import { getHeapStatistics } from 'node:v8';
import { parentPort } from 'node:worker_threads';
import { sweep } from '../heap.ts';
import { Refusal } from '../refusal.ts';
import { createJudge, type Brief, type Submission, type Verdict } from './judge.ts';

type Outcome = { verdict: Verdict } | { refusal: ConstructorParameters<typeof Refusal> };

/** `grownBytes` is what the check added to the worker's heap. */
export type Answer = Outcome & { grownBytes: number };

function refused(error: unknown): Outcome {
  if (!(error instanceof Refusal)) throw error;
  return { refusal: [error.status, error.message, error.retrySeconds] };
}

async function work(port: NonNullable<typeof parentPort>): Promise<void> {
  const [brief] = (await once(port, 'message')) as [Brief];
  const judge = createJudge(brief);
  port.on('message', async (submission: Submission) => {
    const before = getHeapStatistics().total_heap_size;
    const outcome = await judge(submission).then((verdict): Outcome => ({ verdict }), refused);
    port.postMessage({
      ...outcome,
      grownBytes: getHeapStatistics().total_heap_size - before,
    } satisfies Answer);
    sweep();
  });
  port.postMessage('ready');
}

if (parentPort) void work(parentPort);
