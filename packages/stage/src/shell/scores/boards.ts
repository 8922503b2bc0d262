import { boardOf, type Types } from '@pocket-arcade/core';
import { useEffect, useState } from 'react';
import { PLACES, rank, storedScores, type RankedScore } from '../../storage/scores.ts';
import type { Shell } from '../context.ts';

export interface NamedBoard {
  id: string;
  name: string;
}

/** The boards that a visitor's choices reach, with the present one first. */
export function boardsOf({ title: { rules, scoring }, shown, t }: Shell): NamedBoard[] {
  if (!scoring) return [];
  const open = Object.entries(rules.options.fields ?? {}).filter(([, field]) => field.visitor);
  let all: Types['options'][] = [shown.options];
  for (const [name, field] of open) {
    const values = field.type === 'choice' ? field.choices : field.type === 'flag' ? [false, true] : [];
    all = [...all, ...all.flatMap((options) => values.map((value) => ({ ...options, [name]: value })))];
  }
  const boards = all.map((options) => ({
    id: boardOf(rules, scoring, options),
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
    const keeper = session.settings().scores;
    if (isPresent) return session.withTopTen((list) => list.refresh(true));
    if (!keeper) return undefined;
    const life = new AbortController();
    const note = (listed: Listed): unknown =>
      life.signal.aborted || setHosted((known) => ({ ...known, [board]: listed }));
    import('../../storage/keeper.ts')
      .then(({ listScores }) => listScores(keeper, { game: session.title.rules.id, board }, life.signal))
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
  if (!session.settings().scores) return { scores: leaders(storedScores(shelf, board)), unavailable: false };
  const { scores = null, unavailable = false } = hosted[board] ?? {};
  return { scores: scores && leaders(scores), unavailable };
}
