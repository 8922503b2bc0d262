// Reading and packing files is done off the page's thread. What takes long says so, and can be stopped.
import { messageOf } from '@pocket-arcade/levels';
import { wrap, type Remote } from 'comlink';
import { create } from 'zustand';
import { notify } from '../state/view.ts';
import type { Jobs } from './worker.ts';

const PATIENCE_MILLISECONDS = 400;

/** The slow work that is under way, if any. */
export const useBusy = create<{ slow: { doing: string; stop?: () => void } | null }>(() => ({ slow: null }));

export interface Background {
  jobs: Remote<Jobs>;
  /** Waits for work. If the user stops it, this rejects with an AbortError. */
  wait: <Value>(doing: string, work: Promise<Value>, mayStop?: boolean) => Promise<Value>;
}

/** Each task has a worker of its own, whose memory goes with it. */
export async function inBackground(task: (background: Background) => Promise<void>): Promise<void> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const broken = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () =>
      reject(new Error('A part of the editor could not be fetched, or has failed. Try again.')),
    ),
  );

  async function wait<Value>(doing: string, work: Promise<Value>, mayStop = true): Promise<Value> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stopped = new Promise<never>((_, reject) => {
      const stop = (): void => reject(new DOMException('Stopped', 'AbortError'));
      timer = setTimeout(
        () => useBusy.setState({ slow: { doing, ...(mayStop && { stop }) } }),
        PATIENCE_MILLISECONDS,
      );
    });
    try {
      return await Promise.race([work, stopped, broken]);
    } finally {
      clearTimeout(timer);
      useBusy.setState({ slow: null });
    }
  }

  await task({ jobs: wrap<Jobs>(worker), wait }).finally(() => worker.terminate());
}

/** Runs something that the user may call off, which is not an error, and tells of any other failure. */
export async function asking(failure: string, task: () => Promise<void>): Promise<void> {
  try {
    await task();
  } catch (thrown) {
    if (!(thrown instanceof DOMException && thrown.name === 'AbortError'))
      notify('error', failure, messageOf(thrown));
  }
}
