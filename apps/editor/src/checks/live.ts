import type { Level } from '@pocket-arcade/levels';
import { create } from 'zustand';
import { currentLevel, useDocument } from '../state/document.ts';
import { dropUntrueNotice, notify } from '../state/view.ts';
import type { Findings } from './findings.ts';

/** The latest findings, and the level that they are about. */
export const useChecks = create<{ level: Level | null; findings: Findings | null }>(() => ({
  level: null,
  findings: null,
}));

useChecks.subscribe(dropUntrueNotice);

/** Checks the level off the main thread after every edit. Edits made meanwhile are checked as one. */
export function runLiveChecks(): void {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  let examined: Level | null = null;

  function request(): void {
    if (examined || currentLevel() === useChecks.getState().level) return;
    examined = currentLevel();
    worker.postMessage(examined);
  }

  worker.addEventListener('message', ({ data }: MessageEvent<Findings>) => {
    useChecks.setState({ level: examined, findings: data });
    examined = null;
    request();
  });
  worker.addEventListener('error', () =>
    notify(
      'error',
      'The checks have stopped',
      'Your work is not affected. Reload the page to start them again.',
    ),
  );
  useDocument.subscribe((now, before) => {
    if (now.id !== before.id) useChecks.setState({ level: null, findings: null });
    request();
  });
  request();
}
