import type { Types } from '@pocket-arcade/core';
import { part } from '../part.ts';
import { createTopTen } from '../storage/top-ten.ts';
import type { Leaderboard, ShownScoring } from '../title.ts';

/** Gives a title a named top ten. */
export function topTen<T extends Types>(scoring: ShownScoring<T>): Leaderboard<T> {
  return { ...scoring, create: createTopTen, screens: part(() => import('./scores/top-ten-screens.ts')) };
}
