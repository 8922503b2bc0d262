import { PENTATONIC, phrase, semitonesTo, type Key, type Soundtrack, type Voice } from '@pocket-arcade/audio';
import { fold } from '@pocket-arcade/core';
import type { BallzGame } from '@pocket-arcade/core/ballz';

const KEY: Key = { root: 67, scale: PENTATONIC };

const MALLET: Voice = {
  wave: 'sine',
  decaySeconds: 0.06,
  releaseSeconds: 0.05,
  fm: { ratio: 4, depth: 0.6, decaySeconds: 0.015 },
};
const BELL: Voice = {
  wave: 'sine',
  decaySeconds: 0.14,
  releaseSeconds: 0.15,
  fm: { ratio: 2, depth: 0.9, decaySeconds: 0.08 },
};
const KNOCK: Voice = { wave: 'triangle', decaySeconds: 0.03 };
const PLUCK: Voice = { wave: 'pluck', decaySeconds: 0.12, releaseSeconds: 0.08, lowpassHz: 3000 };

/** A volley's hits run up the scale to this degree, and down again. */
const HIGHEST_HIT = 9;
/** With this many balls in the air a hit is at its softest, so that a swarm is a shimmer. */
const CROWD = 150;

export const soundtrack: Soundtrack<BallzGame> = {
  effects: {
    aim: { notes: phrase(KNOCK, KEY, '1', 0.04), decibelsAboveMusic: 3.2 },
    cancel: { notes: phrase(KNOCK, KEY, '2 5,', 0.05), decibelsAboveMusic: 3.2 },
    launch: { notes: phrase({ ...PLUCK, glideSemitones: 7 }, KEY, '4,', 0.12) },
    hit: { notes: phrase(MALLET, KEY, '1', 0.1), gapSeconds: 0.06 },
    wall: { notes: phrase(KNOCK, KEY, '4,', 0.05), decibelsAboveMusic: 3.2, gapSeconds: 0.13 },
    land: { notes: phrase(KNOCK, KEY, '5,', 0.05), decibelsAboveMusic: 3.2, gapSeconds: 0.09 },
    break: { notes: phrase(PLUCK, KEY, "4 1'+3' -", 0.04), decibelsAboveMusic: 7, gapSeconds: 0.07 },
    ring: { notes: phrase(BELL, KEY, "4' 1'' -", 0.06), decibelsAboveMusic: 6.5 },
    pace: { notes: phrase(MALLET, KEY, '1 4', 0.05) },
    recall: { notes: phrase(MALLET, KEY, "1' 4 2 1", 0.04) },
    clear: { notes: phrase(BELL, KEY, ". . 1 3 4 1' 3'+4' - -", 0.07), decibelsAboveMusic: 7.5 },
    drop: { notes: phrase(PLUCK, KEY, '4, 1', 0.07), decibelsAboveMusic: 4 },
    danger: { notes: phrase(PLUCK, KEY, '5, . 5, -', 0.09), decibelsAboveMusic: 6.5 },
    loss: { notes: phrase(PLUCK, KEY, '3 - 2 - 1 - 5,+3, - - -', 0.1), decibelsAboveMusic: 7 },
  },

  cue(event) {
    switch (event.type) {
      case 'aim':
        return {
          effect: 'aim',
          gain: 0.35,
          semitones: semitonesTo(KEY, Math.round(6 - Math.abs(event.degrees - 90) / 16)),
        };
      case 'hit':
        return {
          effect: 'hit',
          semitones: semitonesTo(KEY, fold(event.volleyHits, 1, HIGHEST_HIT)),
          gain: 1 - 0.5 * Math.min(event.flying / CROWD, 1),
        };
      case 'wall':
        return { effect: 'wall', gain: 0.45 };
      case 'land':
        return { effect: 'land', gain: event.first ? 1 : 0.3 };
      case 'pace':
        return { effect: 'pace', semitones: event.fast ? 12 : 0 };
      case 'drop':
        return { effect: ['loss', 'danger'][event.dropsLeft] ?? 'drop' };
      default:
        return { effect: event.type };
    }
  },
};
