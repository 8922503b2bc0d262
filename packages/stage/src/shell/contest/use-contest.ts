import type { Types } from '@pocket-arcade/core';
import { useSyncExternalStore } from 'react';
import type { News, OpenContest } from '../../contest/contest.ts';
import { measureOf } from '../../contest/measure.ts';
import { CONTEST_TEXT } from '../../locales/contest-text.ts';
import { SHEET_TEXT } from '../../locales/sheet-text.ts';
import { createTranslate } from '../../text.ts';
import { useShell, type Shell } from '../context.ts';

const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

export interface ContestShell extends Shell {
  contest: OpenContest<Types>;
  news: News<Types>;
  /** A score as the title writes it. */
  write: (score: number) => string;
  /** Somebody's name, fit to stand in a sentence. */
  call: (name: string) => string;
}

/** The shell, for a contest's screens: its `t` also has the words that load with them. */
export function useContest(): ContestShell {
  const shell = useShell();
  const { title, session, shown } = shell;
  const contest = session.runs()?.contest as OpenContest<Types>;
  const news = useSyncExternalStore(contest.news.subscribe, contest.news.getState);
  const t = createTranslate({ ...SHEET_TEXT, ...CONTEST_TEXT, ...title.text }, shown.text);
  return {
    ...shell,
    t,
    contest,
    news,
    write: (score) => t('figure', { figure: measureOf(title)?.format?.(score) ?? score }),
    call: (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name || t('anonymous')),
  };
}

/** The rival's score: the one that their run earns, or else the one that they claim. */
export function rivalsScore({ rival, studied }: News<Types>): number {
  return typeof studied === 'object' ? studied.score : (rival?.score ?? 0);
}
