import { WEEKS } from './tuning.ts';

export const OPTIONS = {
  things: {
    type: 'data',
    shape: 'things',
    most: 5,
    initial: [],
    presentation: ['name', 'icon'],
    about: "Things of your own, which fall among the game's seven.",
  },
  weekSeconds: {
    type: 'number',
    lowest: 2,
    highest: 30,
    initial: 8,
    about: 'How long each of the twelve weeks lasts.',
  },
  startWeek: {
    type: 'whole',
    lowest: 1,
    highest: WEEKS.length as number,
    initial: 1,
    skips: true,
    about: 'The week to begin in.',
  },
} as const;
