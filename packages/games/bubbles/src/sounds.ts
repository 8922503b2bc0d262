import { phrase, semitonesTo, trackMusic, type Soundtrack, type Voice } from '@pocket-arcade/audio';
import type { Bubbles } from '@pocket-arcade/core/bubbles';
import { KEY, TIDE } from './music.ts';

const GLASS: Voice = {
  wave: 'sine',
  decaySeconds: 0.16,
  releaseSeconds: 0.2,
  fm: { ratio: 2, depth: 0.7, decaySeconds: 0.08 },
};
const BLOOP: Voice = { wave: 'sine', decaySeconds: 0.05, glideSemitones: 7 };

/** Three phrases of ten, one for each round of the usual game. The last comes home. */
const TUNE = [1, 2, 3, 4, 3, 4, 5, 6, 5, 4, 3, 4, 6, 5, 4, 5, 6, 8, 7, 7, 8, 9, 8, 7, 6, 5, 4, 5, 7, 6];

export const soundtrack: Soundtrack<Bubbles> = {
  tracks: { tide: TIDE },

  effects: {
    note: { notes: phrase(GLASS, KEY, '1', 0.3), decibelsAboveMusic: 7 },
    round: { notes: phrase(BLOOP, KEY, '1 4 2 5', 0.08), decibelsAboveMusic: 4 },
    clear: { notes: phrase(GLASS, KEY, ". . . 1 3 4 1' - -", 0.09) },
    win: { notes: phrase(GLASS, KEY, ". . . 1 3 4 1' 4 1' 3' 1+4+4' - - -", 0.1), decibelsAboveMusic: 7 },
  },

  cue(event) {
    switch (event.type) {
      case 'note':
        return { effect: 'note', semitones: semitonesTo(KEY, TUNE[event.index % TUNE.length] ?? 1) };
      case 'clear':
        return { effect: event.last ? 'win' : 'clear' };
      case 'round':
        return { effect: 'round' };
      default:
        return null;
    }
  },

  music: () => trackMusic(TIDE),
};
