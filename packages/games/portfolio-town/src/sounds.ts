import { BELL, BRIGHT, EFFECTS, areaOf, cueOf, isIndoors } from '@pocket-arcade/adventure';
import { phrase, trackMusic, type Soundtrack } from '@pocket-arcade/audio';
import type { Town } from '@pocket-arcade/core/portfolio-town';
import { BROWSING, STROLL } from './music.ts';

export const soundtrack: Soundtrack<Town> = {
  effects: {
    ...EFFECTS,
    farewell: {
      notes: phrase(BELL, BRIGHT, '3 - 4 5 - 7 5 3 - 4 2 - 1+3+8 - - -', 0.2),
      decibelsAboveMusic: 6,
    },
  },
  tracks: { stroll: STROLL, browsing: BROWSING },
  cue: (event) => (event.type === 'end' ? { effect: 'farewell' } : cueOf(event)),
  music: (state) => trackMusic(isIndoors(areaOf(state)) ? BROWSING : STROLL),
};
