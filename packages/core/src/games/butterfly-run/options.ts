import { ORDER } from './tuning.ts';
import type { Scene } from './types.ts';

export const OPTIONS = {
  /** The scene or level at which the story begins. */
  startAt: { type: 'choice', choices: ORDER as readonly Scene[], initial: 'bedroom', skips: true },
  /** How many hits she can take. */
  hearts: { type: 'whole', lowest: 1, highest: 9, initial: 3 },
  /** How many times she may go back to the start of a level when her hearts run out. */
  retries: { type: 'whole', lowest: 0, highest: 9, initial: 2 },
  /** How many obstacles the city has; the forest has half as many again. */
  obstacles: { type: 'whole', lowest: 1, highest: 200, initial: 24 },
} as const;
