import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { THREAD_HEAP } from '../heap.ts';
import type { Flags } from './config.ts';

/** Serves until a signal comes. It does so in a thread, as the main one's heap is past limiting by now. */
export async function start(flags: Flags): Promise<void> {
  // Otherwise a heap grows to several times what is alive in it, and each compiling thread keeps megabytes.
  setFlagsFromString('--heap-growing-percent=20');
  setFlagsFromString('--no-concurrent-recompilation');
  setFlagsFromString('--expose-gc');
  const thread = new Worker(new URL('./serve.ts', import.meta.url), {
    workerData: flags,
    resourceLimits: THREAD_HEAP,
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => thread.postMessage('stop'));
  [process.exitCode] = (await once(thread, 'exit')) as [number];
}
