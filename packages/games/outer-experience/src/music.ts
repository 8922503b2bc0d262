import type { Key, Track, Voice } from '@pocket-arcade/audio';

/** D Lydian: major, with a raised fourth that keeps it afloat. */
export const KEY: Key = { root: 62, scale: [0, 2, 4, 6, 7, 9, 11] };

const PAD: Voice = { wave: 'triangle', attackSeconds: 1.1, releaseSeconds: 1.4, lowpassHz: 1100 };
const DEEP: Voice = { wave: 'sine', attackSeconds: 0.4, decaySeconds: 3, sustain: 0.4, releaseSeconds: 0.7 };
const HARP: Voice = {
  wave: 'pluck',
  attackSeconds: 0.012,
  decaySeconds: 0.7,
  releaseSeconds: 1.4,
  lowpassHz: 1500,
};
export const GLASS: Voice = {
  wave: 'sine',
  attackSeconds: 0.02,
  decaySeconds: 1.3,
  releaseSeconds: 1.6,
  fm: { ratio: 2, depth: 0.5, decaySeconds: 0.5 },
};

/** Two eight-bar sentences. The second begins higher, and ends on the dominant to lead back. */
const MELODY = `
  .  .  5  -  -  -  3  5  | 6  -  -  -  4  -  2  -  | 3  -  -  -  -  -  .  .  | .  .  2  3  4  -  -  -
  3  -  -  -  6  -  1' -  | 7  -  -  -  5  -  3  -  | 4  -  -  -  6  -  4  -  | 2  -  -  -  -  -  .  .
  .  .  1' -  -  -  2' 3' | 2' -  -  -  7  -  5  -  | 7  -  -  -  -  -  5  6  | 4  -  -  -  -  -  .  .
  .  .  6  -  1' -  3' -  | 2' -  -  -  7  -  6  -  | 6  -  -  -  4  -  6  -  | 5  -  -  -  -  -  .  .`;

export const DRIFT: Track = {
  key: KEY,
  beatsAMinute: 62,
  chords: [1, 2, 1, 2, 6, 3, 2, 5, 6, 5, 3, 2, 1, 5, 2, 5],
  parts: [
    { voice: DEEP, pattern: '1 - - - - - - .', gain: 0.5, octave: -2, followsChords: true },
    { voice: PAD, pattern: '3+5+8 - - - - - - -', gain: 0.17, octave: -1, followsChords: true },
    {
      voice: HARP,
      pattern: '1 5 8 10 . 8 . . | 1 5 8 . 10 . 12 .',
      gain: 0.36,
      octave: -1,
      followsChords: true,
    },
    { voice: GLASS, pattern: MELODY, gain: 0.5 },
  ],
  gain: 0.1,
};
