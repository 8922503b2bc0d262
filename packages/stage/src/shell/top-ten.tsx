import type { Types } from '@pocket-arcade/core';
import type { ReactElement } from 'react';
import { part } from '../part.ts';
import { closeSheet, openSheet } from '../session/sheets.ts';
import { watchShelves } from '../storage/shelf.ts';
import { createTopTen } from '../storage/top-ten.ts';
import type { Leaderboard, ShownScoring } from '../title.ts';
import { Tool } from './buttons.tsx';
import { useShell } from './context.ts';

const TROPHY = 'M6 3h8v5a4 4 0 0 1-8 0zM6 5H3q0 4 3 4M14 5h3q0 4-3 4M10 12v5M7 17h6';

function TopTenTool(): ReactElement {
  const { session, shown, t } = useShell();
  const isOpen = shown.sheet?.kind === 'scores';
  return (
    <Tool
      icon={TROPHY}
      label={t('topTen')}
      aria-pressed={isOpen}
      onPress={() => (isOpen ? closeSheet(session) : openSheet(session, { kind: 'scores' }))}
    />
  );
}

function follow(game: string, page: Document, onScore: () => void, signal: AbortSignal): void {
  const onWrite = (key: string | null): unknown => key?.includes(`:${game}:score:`) && onScore();
  watchShelves(onWrite, signal);
  page.defaultView?.addEventListener('storage', ({ key }) => onWrite(key), { signal });
}

/** Gives a title a named top ten. */
export function topTen<T extends Types>(scoring: ShownScoring<T>): Leaderboard<T> {
  return {
    ...scoring,
    create: createTopTen,
    follow,
    Tool: TopTenTool,
    screens: part(() => import('./scores/top-ten-screens.ts')),
  };
}
