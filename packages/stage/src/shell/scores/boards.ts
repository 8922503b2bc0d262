import type { Types } from '@pocket-arcade/core';
import { useEffect, useState } from 'react';
import { PLACES, rank, storedScores, type RankedScore } from '../../storage/scores.ts';
import type { Shell } from '../context.ts';

export interface NamedBoard {
  id: string;
  name: string;
}

/** The boards that a visitor's choices reach, with the present one first. */
export function boardsOf({ title: { rules, scoring }, session, shown, t }: Shell): NamedBoard[] {
  const topTen = session.runs()?.topTen;
  if (!scoring || !topTen) return [];
  const open = Object.entries(rules.options.fields ?? {}).filter(([, field]) => field.visitor);
  let all: Types['options'][] = [shown.options];
  for (const [name, field] of open) {
    const values = field.type === 'choice' ? field.choices : field.type === 'flag' ? [false, true] : [];
    all = [...all, ...all.flatMap((options) => values.map((value) => ({ ...options, [name]: value })))];
  }
  const boards = all.map((options) => ({
    id: topTen.boardOf(options),
    name:
      scoring.boardName?.(options, t) ??
      open.map(([name]) => t(String(Reflect.get(options, name)))).join(' · '),
  }));
  return boards.filter(({ id }, place) => boards.findIndex((board) => board.id === id) === place);
}

/** Null for scores that are still on their way. */
export interface Listed {
  scores: RankedScore[] | null;
  unavailable: boolean;
}

/** The scores of any board. Those of the present one are the session's own. */
export function useScores({ title, session, shown }: Shell, board: string, isPresent: boolean): Listed {
  const [hosted, setHosted] = useState<Record<string, Listed>>({});
  const leaders = (scores: RankedScore[]): RankedScore[] =>
    rank(scores, title.scoring?.lowerIsBetter ?? false).slice(0, PLACES);

  useEffect(() => {
    if (isPresent) return session.withTopTen((list) => list.refresh(true));
    const life = new AbortController();
    const note = (listed: Listed): unknown =>
      life.signal.aborted || setHosted((known) => ({ ...known, [board]: listed }));
    session
      .runs()
      ?.topTen?.list?.(board, life.signal)
      .then(
        (scores) => note({ scores, unavailable: false }),
        (error: unknown) => {
          session.warn(error);
          note({ scores: [], unavailable: true });
        },
      );
    return () => life.abort();
  }, [session, board, isPresent]);

  const shelf = session.runs()?.shelf;
  if (isPresent || !shelf) return shown.standings;
  if (!session.runs()?.topTen?.list)
    return { scores: leaders(storedScores(shelf, board)), unavailable: false };
  const { scores = null, unavailable = false } = hosted[board] ?? {};
  return { scores: scores && leaders(scores), unavailable };
}
