import { MAJOR, type Key, type Track, type Voice } from '@pocket-arcade/audio';

export const KEY: Key = { root: 62, scale: MAJOR };

export const PLUCK: Voice = { wave: 'pluck', decaySeconds: 0.12, releaseSeconds: 0.08, lowpassHz: 3000 };
const BASS: Voice = { wave: 'triangle', decaySeconds: 0.3, sustain: 0.3, releaseSeconds: 0.06 };
export const BELL: Voice = {
  wave: 'sine',
  decaySeconds: 0.22,
  releaseSeconds: 0.2,
  fm: { ratio: 2, depth: 1.1, decaySeconds: 0.12 },
};
const THEREMIN: Voice = {
  wave: 'sine',
  attackSeconds: 0.02,
  releaseSeconds: 0.25,
  vibrato: { hz: 5.5, semitones: 0.18 },
};

export const ASCENT: Track = {
  key: KEY,
  beatsAMinute: 112,
  chords: [1, 5, 6, 4, 1, 3, 4, 5],
  parts: [
    { voice: BASS, pattern: '1 - . 1 . 1 5 .', gain: 0.7, octave: -2, followsChords: true },
    { voice: PLUCK, pattern: '1 5 8 5 10 8 5 8', gain: 0.55, octave: -1, followsChords: true },
    {
      voice: THEREMIN,
      pattern: `3 - - 5 8 - - . | 7 - - 5 2 - - . | 3 - - 6 8 - 7 - | 6 - - - - . . . |
        3 - - 5 8 - 9 - | 10 - - 9 7 - - . | 6 - - 8 11 - 10 - | 9 - - - - . . .`,
      gain: 0.34,
    },
  ],
  gain: 0.12,
};

/** Above the air the beat thins out, and bells take over. */
export const WEIGHTLESS: Track = {
  ...ASCENT,
  chords: [6, 4, 1, 5, 6, 4, 2, 5],
  parts: [
    { voice: BASS, pattern: '1 - - - - - 1 -', gain: 0.7, octave: -2, followsChords: true },
    {
      voice: BELL,
      pattern: '1 5 8 9 . 5 10 . | 1 5 8 12 . 10 8 .',
      gain: 0.36,
      octave: -1,
      followsChords: true,
    },
    {
      voice: THEREMIN,
      pattern: `10 - - - - - 9 8 | 6 - - - - - . . | 5 - - 8 10 - 12 - | 9 - - - - - . . |
        10 - - - - - 12 - | 13 - - - 11 - 10 - | 9 - - - 6 - 8 - | 7 - - - - - . .`,
      gain: 0.3,
    },
  ],
  gain: 0.12,
};
