import { MAJOR, MINOR, type Key, type Track, type Voice } from '@pocket-arcade/audio';

/** The melodies keep to five notes that D major and B minor share, so every effect suits both. */
const DAY_KEY: Key = { root: 62, scale: MAJOR };
const NIGHT_KEY: Key = { root: 59, scale: MINOR };

export const KOTO: Voice = { wave: 'pluck', decaySeconds: 0.5, releaseSeconds: 0.9, lowpassHz: 2600 };
export const BELL: Voice = {
  wave: 'sine',
  decaySeconds: 0.6,
  releaseSeconds: 1,
  fm: { ratio: 4, depth: 0.5, decaySeconds: 0.2 },
};
const FLUTE: Voice = {
  wave: 'triangle',
  attackSeconds: 0.09,
  decaySeconds: 1.2,
  sustain: 0.45,
  releaseSeconds: 0.4,
  lowpassHz: 1900,
  vibrato: { hz: 4.6, semitones: 0.1 },
};
const DRONE: Voice = { wave: 'sine', attackSeconds: 0.25, decaySeconds: 2.5, releaseSeconds: 0.8 };

/** A flute asks twice and is answered, climbs in the second half, and comes home over a koto. */
export const MORNING: Track = {
  key: DAY_KEY,
  beatsAMinute: 66,
  chords: [1, 6, 4, 5, 1, 6, 4, 1, 4, 5, 6, 6, 4, 2, 5, 1],
  parts: [
    {
      voice: FLUTE,
      gain: 0.62,
      octave: 1,
      pattern: `. . 5, 6, 1 - 2 3 | 3 - - - 2 1 6, - | 1 - - - . 6, 1 3 | 2 - - - - - . . |
                . . 5, 6, 1 - 2 3 | 5 - - 6 3 - 2 - | 1 - 6, - 2 - 3 2 | 1 - - - - - . . |
                . . 3 5 6 - - - | 5 - 6 5 2 - - - | 3 - - 5 3 2 1 - | 6, - - - . . . . |
                . . 6, 1 3 - - - | 2 - 3 2 6, - - - | 5, - 6, - 2 - - 3 | 1 - - - - - . .`,
    },
    {
      voice: KOTO,
      gain: 0.5,
      octave: -1,
      followsChords: true,
      pattern: '1 5 8 . 10 . 8 . | 1 5 8 9 10 . . . | 1 5 8 . 10 . 12 . | 1 5 9 . 8 . 5 .',
    },
    { voice: DRONE, gain: 0.3, octave: -1, followsChords: true, pattern: '1 - - - - - - .' },
    { voice: BELL, gain: 0.16, octave: 2, pattern: `${'. '.repeat(28)} . 5 2 . ${'. '.repeat(28)} . 3 1 .` },
  ],
  gain: 0.146,
};

/** Slower and lower: bells take the tune, and the koto leaves room between its notes. */
export const EVENING: Track = {
  key: NIGHT_KEY,
  beatsAMinute: 54,
  beatsABar: 3,
  chords: [1, 6, 3, 7, 1, 6, 7, 1, 6, 3, 4, 1, 6, 7, 1, 1],
  parts: [
    {
      voice: BELL,
      gain: 0.55,
      octave: 1,
      pattern: `5 - - 4 3 - | 1 - - - 3 - | 5 - 7 - 5 - | 4 - - - . . | 5 - - 4 3 - | 1 - 3 - 5 - | 4 - - 3 7, - | 1 - - - . . |
                8 - - 7 5 - | 7 - - - 5 - | 4 - 5 - 8 - | 5 - - - . . | 3 - - 4 5 - | 4 - 3 - 7, - | 1 - - - . . | . . . . . .`,
    },
    { voice: KOTO, gain: 0.42, octave: -1, followsChords: true, pattern: '1 . 5 8 10 . | 1 . 5 . 8 .' },
    { voice: DRONE, gain: 0.26, octave: -1, followsChords: true, pattern: '1+5 - - - - .' },
  ],
  gain: 0.175,
};
