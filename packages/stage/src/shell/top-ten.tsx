import type { Types } from '@pocket-arcade/core';
import type { ReactElement } from 'react';
import { part } from '../part.ts';
import { closeSheet, openSheet } from '../session/sheets.ts';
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

/** Gives a title a named top ten. */
export function topTen<T extends Types>(scoring: ShownScoring<T>): Leaderboard<T> {
  return {
    ...scoring,
    create: createTopTen,
    Tool: TopTenTool,
    screens: part(() => import('./scores/top-ten-screens.ts')),
  };
}
