// The main thread's tasks, from Chromium's own trace. They include style, layout and painting.
import type { Browser, Page } from 'playwright';

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'blink.user_timing'];
/** The names of the marks that divide a visit into stages begin so. */
export const STAGE_MARK = 'stage: ';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds, like `dur` by the clock and `tdur` of the thread's own time. */
  ts: number;
  dur?: number;
  tdur?: number;
}

export interface Task {
  stage: string;
  /** Since the first mark. */
  seconds: number;
  milliseconds: number;
  /** Without the time for which another process had the core. */
  cpuMilliseconds: number;
  isFrame: boolean;
}

/** The tasks from the first mark that `visit` makes to its end. */
export async function traceTasks(browser: Browser, page: Page, visit: () => Promise<void>): Promise<Task[]> {
  await browser.startTracing(page, { categories: CATEGORIES });
  await visit();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const marks = traceEvents.filter(({ name }) => name.startsWith(STAGE_MARK));
  const [first] = marks;
  if (!first) throw new Error('The visit made no mark.');
  const events = traceEvents
    .filter(({ pid, tid }) => pid === first.pid && tid === first.tid)
    .toSorted((a, b) => a.ts - b.ts);

  const tasks: Task[] = [];
  for (const { name, ts, dur = 0, tdur = 0 } of events) {
    const last = tasks.at(-1);
    if (name === 'FireAnimationFrame' && last) last.isFrame = true;
    const mark = name === 'RunTask' && marks.findLast((each) => each.ts <= ts + dur);
    if (!mark) continue;
    const times = { seconds: (ts - first.ts) / 1e6, milliseconds: dur / 1000, cpuMilliseconds: tdur / 1000 };
    tasks.push({ stage: mark.name.slice(STAGE_MARK.length), ...times, isFrame: false });
  }
  return tasks;
}
