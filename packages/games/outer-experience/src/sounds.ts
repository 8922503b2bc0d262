import { phrase, trackMusic, type Soundtrack, type Voice } from '@pocket-arcade/audio';
import type { Outer } from '@pocket-arcade/core/outer-experience';
import { DRIFT, GLASS, KEY } from './music.ts';

const CHIME: Voice = { ...GLASS, attackSeconds: 0.006, decaySeconds: 0.25, releaseSeconds: 0.4 };
const TICK: Voice = { wave: 'triangle', decaySeconds: 0.06, releaseSeconds: 0.06 };

const MUSIC = trackMusic<Outer>(DRIFT);
const QUIET = { decibelsAboveMusic: 3.2 };

// The effects keep to E, F sharp, A and B, which sit well with most of the chords.
export const soundtrack: Soundtrack<Outer> = {
  tracks: { drift: DRIFT },
  effects: {
    depart: { notes: phrase(CHIME, KEY, '2 5 6', 0.12), ...QUIET },
    arrive: { notes: phrase(CHIME, KEY, "5 2' 5+3' -", 0.16), ...QUIET },
    bump: { notes: phrase(CHIME, KEY, '3 6,', 0.14), ...QUIET },
    tick: { notes: phrase(TICK, KEY, '6', 0.08), ...QUIET },
  },

  cue(event) {
    switch (event.type) {
      case 'time':
        return { effect: 'tick', semitones: 5 * Math.sign(event.timeScale) };
      case 'tour':
      case 'labels':
        return { effect: 'tick', semitones: event.on ? 5 : 0 };
      default:
        return { effect: event.type };
    }
  },

  music: () => MUSIC,
};
