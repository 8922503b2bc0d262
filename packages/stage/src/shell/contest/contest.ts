// What `share`, `daily` and `scores` load.
import type { Types } from '@pocket-arcade/core';
import { openContest, type OpenContest } from '../../contest/contest.ts';
import { DAY_MILLISECONDS } from '../../contest/streak.ts';
import type { Runs } from '../../session/runs.ts';
import type { Session } from '../../session/session.ts';
import { HostedSheet } from './hosted-sheet.tsx';
import { Offer } from './offer.tsx';
import { Ribbon } from './ribbon.tsx';

/** A timer stands still while a device sleeps, so the day is looked at this often too. */
const LONGEST_WAIT_MILLISECONDS = 30_000;

/** The games whose page's hash has been read. */
const sharing = new WeakSet<object>();

function watchDay<T extends Types>(contest: OpenContest<T>, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function wait(): void {
    const untilMidnight = DAY_MILLISECONDS - (Date.now() % DAY_MILLISECONDS);
    timer = setTimeout(
      () => {
        wait();
        contest.checkDay();
      },
      Math.min(untilMidnight, LONGEST_WAIT_MILLISECONDS),
    );
  }
  wait();
  signal.addEventListener('abort', () => clearTimeout(timer));
  globalThis.addEventListener?.('visibilitychange', () => contest.checkDay(), { signal });
}

function begin<T extends Types>(session: Session<T>, runs: Runs<T>): OpenContest<T> {
  const { signal } = runs;
  const contest = { ...openContest(session, runs, () => location.href), Ribbon, Offer };
  if (session.settings().daily) watchDay(contest, signal);
  globalThis.addEventListener?.('online', () => contest.hosted()?.reconnect(), { signal });
  // The shell may have no other reason to render, and so to take its screens away.
  signal.addEventListener('abort', () => queueMicrotask(() => session.shown.setState({})));
  return contest;
}

/** The hash is only ever read. */
function watchHash<T extends Types>(session: Session<T>, contest: OpenContest<T>, signal: AbortSignal): void {
  const receive = (): unknown =>
    session.settings().share && contest.receive(location.hash).catch(session.warn);
  sharing.add(contest);
  addEventListener('hashchange', receive, { signal });
  receive();
}

export function joinContest<T extends Types>(session: Session<T>, runs: Runs<T>): void {
  const { share, daily, scores } = session.settings();
  const isNew = !runs.contest;
  if (isNew && (session.title.rules.endless || !(share || daily || scores))) return;
  const contest = (runs.contest ??= begin(session, runs)) as OpenContest<T>;
  contest.follow();
  const { topTen } = contest.hosted() ?? {};
  if (topTen) topTen.Sheet = HostedSheet;
  if (share && !sharing.has(contest)) watchHash(session, contest, runs.signal);
  // Its screens are no part of what the shell watches.
  if (isNew) session.shown.setState({});
}
