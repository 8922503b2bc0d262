import { PLACES, TIME } from './tuning.ts';
import type { Place, TimeScale } from './types.ts';

export const OPTIONS = {
  start: {
    type: 'choice',
    choices: PLACES as readonly Place[],
    initial: 'jupiter',
    about: 'Where the flight begins.',
  },
  tour: {
    type: 'flag',
    initial: false,
    about: 'Begins with the guided tour, which lasts until the visitor steers.',
  },
  timeScale: {
    type: 'choice',
    choices: TIME.scales as readonly TimeScale[],
    initial: 1,
    about: 'How fast the worlds orbit and spin at first.',
  },
  labels: {
    type: 'flag',
    initial: true,
    about: 'Shows the names of the worlds and the orbits of the moons at first.',
  },
  stars: {
    type: 'whole',
    lowest: 0,
    highest: 50_000,
    initial: 9000,
    presentation: true,
    about: 'How many stars there are.',
  },
} as const;
