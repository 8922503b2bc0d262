import { PLACES, TIME } from './tuning.ts';
import type { Place, TimeScale } from './types.ts';

export const OPTIONS = {
  /** Where the flight begins. */
  start: { type: 'choice', choices: PLACES as readonly Place[], initial: 'jupiter' },
  /** Begins with the guided tour, which lasts until the visitor steers. */
  tour: { type: 'flag', initial: false },
  /** How fast the worlds orbit and spin at first. */
  timeScale: { type: 'choice', choices: TIME.scales as readonly TimeScale[], initial: 1 },
  /** Shows the names of the worlds and the orbits of the moons at first. */
  labels: { type: 'flag', initial: true },
  /** How many stars there are. */
  stars: { type: 'whole', lowest: 0, highest: 50_000, initial: 9000, presentation: true },
} as const;
