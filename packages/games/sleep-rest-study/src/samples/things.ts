import type { OwnThing } from '@pocket-arcade/core/sleep-rest-study';

export const SAMPLE_THINGS: readonly OwnThing[] = [
  {
    id: 'pizza',
    name: 'Pizza',
    caught: { health: 40, joy: 40 },
    later: { health: -20 },
    fromWeek: 6,
    icon: 'M4 6Q12 1 20 6L12 22zM6 9Q12 6 18 9M11 12h.1M13 15h.1',
  },
  { id: 'flu', name: 'Flu', caught: { health: -120 }, fromWeek: 6 },
  { id: 'letter', name: 'Letter from home', caught: { joy: 90 }, subject: 'rest', fromWeek: 6 },
];
