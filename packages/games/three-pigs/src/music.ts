import { MAJOR, type Key, type Track, type Voice } from '@pocket-arcade/audio';

export const KEY: Key = { root: 65, scale: MAJOR };

export const WHISTLE: Voice = { wave: 'triangle', decaySeconds: 0.25, sustain: 0.35, releaseSeconds: 0.08 };
export const HARP: Voice = { wave: 'pluck', decaySeconds: 0.25, releaseSeconds: 0.08, lowpassHz: 2600 };
export const BASSOON: Voice = { wave: 'square', decaySeconds: 0.14, sustain: 0.2, lowpassHz: 900 };

/** A tiptoeing jig of sixteen bars. */
export const TUNE: Track = {
  key: KEY,
  beatsAMinute: 104,
  stepsABeat: 3,
  beatsABar: 2,
  chords: [1, 1, 4, 1, 2, 5, 1, 5, 6, 3, 4, 1, 2, 5, 1, 1],
  parts: [
    {
      voice: WHISTLE,
      gain: 1,
      pattern: `1 . 3 5 . 3 | 5 6 5 3 - . | 4 . 6 8 . 6 | 5 - 3 1 - . | 2 . 4 6 . 4 | 5 4 3 2 - 5, | 1 2 3 5 . 3 | 2 - - . . 5
        | 6 . 6 8 7 6 | 5 . 3 5 - . | 4 . 4 6 5 4 | 3 . 1 3 - . | 2 3 4 6 . 4 | 5 . 7, 2 . 7, | 1 - 3 5 . 3 | 1 - - . . .`,
    },
    { voice: BASSOON, gain: 0.5, octave: -1, followsChords: true, pattern: '1 . . 5, . .' },
    { voice: HARP, gain: 0.4, followsChords: true, pattern: '. . 3,+5, . . 3,+5,' },
  ],
  gain: 0.1,
};
