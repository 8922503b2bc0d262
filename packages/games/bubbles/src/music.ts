import { PENTATONIC, type Key, type Track, type Voice } from '@pocket-arcade/audio';

export const KEY: Key = { root: 67, scale: PENTATONIC };

const SWELL: Voice = { wave: 'sine', attackSeconds: 1, sustain: 1, releaseSeconds: 1.2 };

/** Only slow chords, as the tune is the player's. */
export const TIDE: Track = {
  key: KEY,
  beatsAMinute: 60,
  stepsABeat: 1,
  chords: [1, 0, 1, 2, 0, -1, 2, 1],
  parts: [
    { voice: SWELL, gain: 0.7, octave: -1, followsChords: true, pattern: '1 - - .' },
    { voice: SWELL, gain: 0.7, pattern: '3 - - 4 - - 2 - | - 1 - - 5, - 2 -' },
  ],
  gain: 0.075,
};
