// Where a game's scores are kept, which follows its `scores` prop.
import { boardOf, dailyBoard, type Rules, type Types } from '@pocket-arcade/core';
import type { Runs } from '../session/runs.ts';
import type { Session } from '../session/session.ts';
import type { ScoreKeeper } from '../storage/scores.ts';
import { createTopTen, type NamedScoring, type Standings } from '../storage/top-ten.ts';
import { publish } from '../store.ts';
import { openHosted, type Hosted, type HostedSettings } from './hosted-top-ten.ts';
import { createKeptTopTen } from './kept-top-ten.ts';

export interface Place {
  /** Null unless the scores are on a server. */
  hosted(): Hosted | null;
  /** Call it whenever the props have been read. */
  follow(): void;
}

type Wishes<T extends Types> = Pick<HostedSettings<T>, 'day' | 'onDelivery' | 'onTicket'>;

/** A title's scoring, with a board of its own for each day's runs. */
function byDay<T extends Types>(
  rules: Rules<T>,
  scoring: NamedScoring<T>,
  day: () => string | null,
): NamedScoring<T> {
  function board(options: T['options']): string {
    const [usual, today] = [boardOf(rules, scoring, options), day()];
    return today ? dailyBoard(usual, today) : usual;
  }
  // The game's first top ten has moved the scores of any former board.
  return { ...scoring, board, formerBoard: undefined };
}

export function openPlace<T extends Types>(session: Session<T>, runs: Runs<T>, wishes: Wishes<T>): Place {
  const { rules, scoring } = session.title;
  /** A server's address, or whether there is a keeper. */
  let place: string | boolean | undefined;
  let keeper: ScoreKeeper;
  let hosted: Hosted | null = null;
  let life = new AbortController();
  runs.signal.addEventListener('abort', () => life.abort());

  function follow(): void {
    const { scores, daily } = session.settings();
    const next = scores && 'server' in scores ? scores.server : scores !== undefined;
    if (scores && !('server' in scores)) keeper = scores;
    if (!scoring || next === place) return;
    const isFirst = place === undefined;
    place = next;
    if (isFirst && !scores && !daily) return;

    runs.topTen?.settle();
    life.abort();
    life = new AbortController();
    const onChange = (standings: Standings): void => publish(session.shown, { standings });
    const settings = {
      ...wishes,
      rules,
      scoring: byDay(rules, scoring, wishes.day),
      shelf: runs.shelf,
      onChange,
    };
    const local = createTopTen(settings);
    const elsewhere = { ...settings, boardOf: local.boardOf, onError: session.warn, signal: life.signal };
    hosted = typeof next === 'string' ? openHosted({ ...elsewhere, address: next }) : null;
    runs.topTen = hosted?.topTen ?? (next ? createKeptTopTen(elsewhere, () => keeper) : local);
    runs.topTen.open(runs.options());

    // A run that ended while this code was on its way is still the keeper's to hear of.
    const pilot = runs.pilot();
    const replay =
      isFirst && next === true && session.phase() === 'ended' && pilot.kind === 'person' && pilot.replay();
    if (replay) runs.topTen.offer(rules.result(pilot.run.state), replay, runs.options());
  }

  return { hosted: () => hosted, follow };
}
