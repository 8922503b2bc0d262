// A worker's first message is its brief, and each later one a submission. It answers every one.
import { once } from 'node:events';
import { parentPort } from 'node:worker_threads';
import { Refusal } from '../refusal.ts';
import { createJudge, type Brief, type Submission, type Verdict } from './judge.ts';

export type Answer = { verdict: Verdict } | { refusal: ConstructorParameters<typeof Refusal> };

function refused(error: unknown): Answer {
  if (!(error instanceof Refusal)) throw error;
  return { refusal: [error.status, error.message, error.retrySeconds] };
}

async function work(port: NonNullable<typeof parentPort>): Promise<void> {
  const [brief] = (await once(port, 'message')) as [Brief];
  const judge = createJudge(brief);
  port.on('message', async (submission: Submission) => {
    port.postMessage(await judge(submission).then((verdict): Answer => ({ verdict }), refused));
  });
  port.postMessage('ready');
}

if (parentPort) void work(parentPort);
