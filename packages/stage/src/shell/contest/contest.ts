// What `share`, `daily` and `scores` load.
import type { Types } from '@pocket-arcade/core';
import { createKeptTopTen } from '../../contest/kept-top-ten.ts';
import type { Runs } from '../../session/runs.ts';
import type { Session } from '../../session/session.ts';
import type { Standings } from '../../storage/top-ten.ts';
import { publish } from '../../store.ts';

export function joinContest<T extends Types>(session: Session<T>, runs: Runs<T>): void {
  const { rules, scoring } = session.title;
  const { scores } = session.settings();
  const { shelf, signal, topTen } = runs;
  if (!scoring || !topTen || topTen.list || !scores || 'server' in scores) return;
  const onChange = (standings: Standings): void => publish(session.shown, { standings });
  const settings = {
    rules,
    scoring,
    shelf,
    signal,
    onChange,
    onError: session.warn,
    boardOf: topTen.boardOf,
  };
  runs.topTen = createKeptTopTen(settings, () => scores);
  runs.topTen.open(runs.options());
}
