import { MAJOR, type Key, type Track, type Voice } from '@pocket-arcade/audio';

export const KEY: Key = { root: 67, scale: MAJOR };

export const KEYS: Voice = {
  wave: 'sine',
  decaySeconds: 0.35,
  sustain: 0.15,
  releaseSeconds: 0.1,
  fm: { ratio: 2, depth: 0.9, decaySeconds: 0.15 },
};
export const UKULELE: Voice = { wave: 'pluck', decaySeconds: 0.2, releaseSeconds: 0.06, lowpassHz: 2300 };
const BASS: Voice = { wave: 'triangle', decaySeconds: 0.3, sustain: 0.3, releaseSeconds: 0.06 };
export const TICK: Voice = {
  wave: 'sine',
  decaySeconds: 0.03,
  fm: { ratio: 5, depth: 0.6, decaySeconds: 0.02 },
};

/** A stroll across the campus, in sixteen bars. */
export const TERM: Track = {
  key: KEY,
  beatsAMinute: 108,
  swing: 0.22,
  chords: [1, 3, 4, 5, 1, 6, 2, 5, 4, 5, 3, 6, 2, 5, 1, 1],
  parts: [
    {
      voice: KEYS,
      gain: 1,
      pattern: `3 - 5 - 1 2 3 . | 5 - 7 - 5 - 3 . | 4 - 6 - 8 7 6 . | 5 - - 2 - - . . | 3 - 5 - 1 2 3 . | 6 - 8 - 6 5 3 . | 4 3 2 - 6 - 4 . | 2 - - - . 5 6 7
        | 8 - - 6 - 4 6 . | 7 - - 5 - 2 5 . | 7 - 5 - 3 5 7 . | 8 7 6 - - - . . | 4 - 6 - 2 3 4 . | 5 - 4 - 2 - 7, . | 1 - 3 5 - 3 2 . | 1 - - - . . . .`,
    },
    { voice: BASS, gain: 0.6, octave: -2, followsChords: true, pattern: '1 - . 1 5 - 3 .' },
    { voice: UKULELE, gain: 0.4, octave: -1, followsChords: true, pattern: '. . 3+5 . . 3+5 . 3+5' },
  ],
  gain: 0.085,
};

/** Exams begin in the relative minor, with a clock ticking. */
export const EXAMS: Track = {
  key: KEY,
  beatsAMinute: 138,
  chords: [6, 6, 4, 3, 6, 2, 4, 3],
  parts: [
    {
      voice: KEYS,
      gain: 1,
      pattern: `6 . 6 3 6 7 8 . | 7 6 3 - . 3 5 . | 6 . 6 4 6 7 8 . | 7 - 5 - 3 - . . | 6 . 6 3 6 7 8 . | 9 8 6 - . 4 6 . | 8 7 6 - 4 - 6 . | 7 - 3 - 5 - 7 .`,
    },
    { voice: BASS, gain: 0.6, octave: -2, followsChords: true, pattern: '1 1 5 1 1 1 5 1' },
    { voice: TICK, gain: 0.45, pattern: "3' . 6 . 3' . 6 ." },
  ],
  gain: 0.073,
};
