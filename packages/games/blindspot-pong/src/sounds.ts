import { PENTATONIC, phrase, semitonesTo, type Key, type Soundtrack, type Voice } from '@pocket-arcade/audio';
import type { Pong } from '@pocket-arcade/core/blindspot-pong';

const KEY: Key = { root: 69, scale: PENTATONIC };

const BLIP: Voice = { wave: 'square', decaySeconds: 0.05, lowpassHz: 2600 };
const KNOCK: Voice = { wave: 'triangle', decaySeconds: 0.035 };
const CHIME: Voice = { wave: 'square', decaySeconds: 0.16, releaseSeconds: 0.12, lowpassHz: 2200 };
const ICE: Voice = {
  wave: 'sine',
  decaySeconds: 0.1,
  releaseSeconds: 0.15,
  fm: { ratio: 3, depth: 0.7, decaySeconds: 0.05 },
};

/** Taps climb the scale as the rally grows, up to this degree. */
const HIGHEST_TAP = 8;

// Everything is mono: a pan would tell where the hidden ball is.
export const soundtrack: Soundtrack<Pong> = {
  effects: {
    tap: { notes: phrase(BLIP, KEY, '1', 0.09), decibelsAboveMusic: 6.5 },
    wall: { notes: phrase(KNOCK, KEY, '4,', 0.07), decibelsAboveMusic: 3.5 },
    serve: { notes: phrase(KNOCK, KEY, '4', 0.07), decibelsAboveMusic: 3.5 },
    point: { notes: phrase(CHIME, KEY, "3 4 1' -", 0.07) },
    miss: { notes: phrase(CHIME, KEY, '2 5, 3, -', 0.09) },
    combo: { notes: phrase(BLIP, KEY, ". . 1' 3' 4'", 0.055) },
    charge: { notes: phrase(ICE, KEY, "4 1' 3'", 0.05) },
    freeze: { notes: phrase(ICE, KEY, "5' 3' 1' 4", 0.04) },
    win: { notes: phrase(CHIME, KEY, ". . . . 1 3 4 1' . 4 3+1' - - -", 0.1), decibelsAboveMusic: 7 },
    loss: { notes: phrase(CHIME, KEY, '. . . 3 - 2 - 1 - 5, - - -', 0.13) },
  },

  cue(event) {
    switch (event.type) {
      case 'hit':
        return {
          effect: 'tap',
          semitones: semitonesTo(KEY, Math.min(Math.ceil(event.rally / 2), HIGHEST_TAP)),
        };
      case 'point':
        return { effect: event.cheer ? 'point' : 'miss' };
      case 'over':
        return { effect: event.cheer ? 'win' : 'loss' };
      default:
        return { effect: event.type };
    }
  },
};
