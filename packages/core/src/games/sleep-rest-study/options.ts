import { WEEKS } from './tuning.ts';

export const OPTIONS = {
  /** Things of your own, which fall among the game's seven. */
  things: { type: 'data', shape: 'things', most: 5, initial: [], presentation: ['name', 'icon'] },
  /** How long each of the twelve weeks lasts. */
  weekSeconds: { type: 'number', lowest: 2, highest: 30, initial: 8 },
  /** The week to begin in. */
  startWeek: { type: 'whole', lowest: 1, highest: WEEKS.length as number, initial: 1, skips: true },
} as const;
