import { MAJOR, MINOR, type Key, type Track, type Voice } from '@pocket-arcade/audio';

/** A minor and C major have the same notes, so every effect suits every track. */
const NIGHT_KEY: Key = { root: 57, scale: MINOR };
const DAY_KEY: Key = { root: 60, scale: MAJOR };

export const BELL: Voice = {
  wave: 'sine',
  decaySeconds: 0.35,
  releaseSeconds: 0.4,
  fm: { ratio: 4, depth: 0.5, decaySeconds: 0.15 },
};
const SYNTH: Voice = {
  wave: 'square',
  attackSeconds: 0.01,
  decaySeconds: 0.3,
  sustain: 0.4,
  releaseSeconds: 0.1,
  lowpassHz: 1900,
  vibrato: { hz: 5.5, semitones: 0.08 },
};
const FLUTE: Voice = {
  wave: 'triangle',
  attackSeconds: 0.025,
  decaySeconds: 0.5,
  sustain: 0.5,
  releaseSeconds: 0.12,
  lowpassHz: 2600,
  vibrato: { hz: 5, semitones: 0.08 },
};
const BASS: Voice = { wave: 'triangle', decaySeconds: 0.16, sustain: 0.2, releaseSeconds: 0.04 };
const HARP: Voice = { wave: 'pluck', decaySeconds: 0.3, releaseSeconds: 0.25, lowpassHz: 2400 };
const BRUSH: Voice = {
  wave: 'noise',
  attackSeconds: 0.006,
  decaySeconds: 0.03,
  lowpassHz: 3200,
  highpassHz: 900,
};

/** The butterfly's tune, which rises by three notes and flutters down, on a music box. */
export const LULLABY: Track = {
  key: DAY_KEY,
  beatsAMinute: 92,
  beatsABar: 3,
  chords: [1, 6, 4, 5, 1, 3, 4, 1],
  parts: [
    {
      voice: BELL,
      gain: 0.6,
      octave: 1,
      pattern:
        '1 - 3 - 5 - | 6 - - 5 3 - | 4 - 6 - 8 - | 7 - 6 5 - - | 1 - 3 - 5 - | 7 - - 5 3 - | 6 - 4 - 2 - | 1 - - - . .',
    },
    { voice: HARP, gain: 0.4, octave: -1, followsChords: true, pattern: '1 5 8 10 8 5' },
  ],
  gain: 0.185,
};

/** The same three rising notes in the minor, over a bass that runs in octaves. */
export const CITY: Track = {
  key: NIGHT_KEY,
  beatsAMinute: 132,
  chords: [1, 6, 3, 7, 1, 6, 4, 5, 6, 7, 1, 3, 6, 7, 4, 5],
  parts: [
    {
      voice: SYNTH,
      gain: 0.42,
      octave: 1,
      pattern: `1 - - 3 - - 5 - | 6 - 5 - 3 - 1 - | 3 - - 5 - - 7 - | 4 - - - 2 - . . |
                1 - - 3 - - 5 - | 8 - 7 - 6 - 5 - | 4 - - 6 - 5 4 3 | 2 - - - - - . . |
                . 6 6 8 - 6 5 - | . 7 7 9 - 7 4 - | 8 - - 7 - - 5 - | 5 - 3 - 5 7 - - |
                8 - - 6 - - 3 - | 9 - - 7 - - 4 - | 6 - 5 - 4 - 3 - | 2 - - - 7, - . .`,
    },
    { voice: BASS, gain: 0.5, octave: -1, followsChords: true, pattern: '1 8 1 8 1 8 5 8' },
    {
      voice: BELL,
      gain: 0.16,
      octave: 1,
      followsChords: true,
      pattern: '. 5 . 8 . . 3 . | . 5 . 8 . 10 . .',
    },
    { voice: BRUSH, gain: 0.3, pattern: '. . 1 . . . 1 . | . . 1 . . . 1 1' },
  ],
  gain: 0.173,
};

/** The tune in the major and at a gallop, on a flute. */
export const FOREST: Track = {
  key: DAY_KEY,
  beatsAMinute: 144,
  swing: 0.18,
  chords: [1, 6, 4, 5, 1, 3, 4, 1, 4, 5, 3, 6, 2, 4, 5, 5],
  parts: [
    {
      voice: FLUTE,
      gain: 0.6,
      octave: 1,
      pattern: `1 - 3 - 5 - - 3 | 6 - 5 6 3 - - . | 4 - 6 - 8 - - 6 | 7 8 7 6 5 - . . |
                1 - 3 - 5 - - 3 | 7 - 5 7 3 - - . | 6 5 4 - 2 - 3 2 | 1 - - - . . 3 5 |
                6 - - 8 6 - 4 - | 5 - - 7 9 - 7 - | 7 - 5 - 3 - 5 7 | 8 - - - 6 - . . |
                4 5 6 - 4 - 2 - | 6 7 8 - 6 - 4 - | 5 - 7 - 9 - 8 - | 7 - 5 - 2 - . .`,
    },
    { voice: HARP, gain: 0.34, followsChords: true, pattern: '. 3 5 3 . 3 5 8' },
    { voice: BASS, gain: 0.5, octave: -1, followsChords: true, pattern: '1 - . 1 5, - . 5,' },
    { voice: BRUSH, gain: 0.22, pattern: '. . 1 . . . 1 1' },
  ],
  gain: 0.14,
};
