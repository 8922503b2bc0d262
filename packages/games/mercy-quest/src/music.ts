import { BASS, BELL, BRIGHT, BRUSH, FLUTE, HARP, HORN } from '@pocket-arcade/adventure';
import { MINOR, type Key, type Track, type Voice } from '@pocket-arcade/audio';
import type { Area } from '@pocket-arcade/core';

const DORIAN = [0, 2, 3, 5, 7, 9, 10];
const HARMONIC_MINOR = [0, 2, 3, 5, 7, 8, 11];
const PHRYGIAN = [0, 1, 3, 5, 7, 8, 10];

export const DARK: Key = { root: 74, scale: MINOR };

const REED: Voice = { wave: 'triangle', attackSeconds: 0.3, releaseSeconds: 0.3 };
const HEART: Voice = { wave: 'triangle', decaySeconds: 0.06, lowpassHz: 700 };

/** A skipping tune in six-eight. */
const MEADOW: Track = {
  key: BRIGHT,
  beatsAMinute: 84,
  stepsABeat: 3,
  beatsABar: 2,
  chords: [1, 1, 4, 1, 6, 4, 2, 5, 1, 3, 4, 1, 4, 5, 1, 1],
  parts: [
    {
      voice: FLUTE,
      gain: 1,
      pattern: `5, - 1 3 - 2 | 1 - 3 5 - . | 6 - 5 4 - 6 | 5 - - 3 - . | 3 - 2 1 - 3 | 4 - 3 1 - 6, | 2 - 3 4 3 1 | 2 - - - . . |
        5, - 1 3 - 2 | 3 - 5 7 - . | 8 - 7 6 - 4 | 5 - 8 5 - 3 | 4 5 6 1 - 4 | 3 - 2 7, - 2 | 1 - - - - . | . . . . . .`,
    },
    { voice: HARP, gain: 0.6, octave: -1, followsChords: true, pattern: '1 3 5 8 5 3' },
    { voice: BASS, gain: 0.75, octave: -2, followsChords: true, pattern: '1 - . 5, - .' },
    { voice: BRUSH, gain: 0.4, pattern: '. . . 1 . 1' },
  ],
  gain: 0.08,
};

/** A slow waltz of drips. */
const MARSH: Track = {
  key: { root: 74, scale: DORIAN },
  beatsAMinute: 92,
  beatsABar: 3,
  swing: 0.15,
  chords: [1, 4, 1, 4, 3, 7, 1, 5, 1, 4, 3, 7, 4, 5, 1, 1],
  parts: [
    {
      voice: BELL,
      gain: 1,
      pattern: `5 - - 3 1 - | 6, - 1 - 4 - | 3 - - 2 1 - | 6, - - - . . | 3 - 5 - 7 - | 4 - - 3 2 - | 3 - 1 - 5, - | 7, - - - . . |
        5 - - 3 8 - | 6 - 4 - 1 - | 7 - - 5 3 - | 4 - 2 - 7, - | 1 - 4 - 6 - | 5 - - 4 2 - | 1 - - - . . | . . . . 3 4`,
    },
    { voice: HARP, gain: 0.55, octave: -1, followsChords: true, pattern: '. . 3 5 . 8' },
    { voice: REED, gain: 0.3, octave: -2, followsChords: true, pattern: '1+5 - - - - .' },
  ],
  gain: 0.099,
};

/** A march for very small knights. */
const KEEP: Track = {
  key: { root: 62, scale: HARMONIC_MINOR },
  beatsAMinute: 108,
  chords: [1, 1, 4, 5, 1, 6, 4, 5, 6, 4, 1, 5, 6, 4, 5, 1],
  parts: [
    {
      voice: HORN,
      gain: 0.9,
      pattern: `5 - . 5 8 - 5 . | 10 - 9 8 5 - . . | 6 - . 6 11 - 8 . | 9 - 7 - 5 - . . |
        5 - . 5 8 - 10 . | 13 - 10 8 6 - . . | 11 - 10 9 8 - 6 . | 5 - - - 7 - 9 - |
        10 - - 8 6 - 8 - | 11 - - 8 6 - 4 - | 5 - 8 - 10 - 12 - | 9 - - 7 5 - . . |
        10 - - 8 13 - 10 - | 11 - 10 9 8 - 6 - | 5 - 7 - 9 - 7 - | 8 - - - . . . .`,
    },
    { voice: HARP, gain: 0.6, followsChords: true, pattern: '. 3 5 3 . 3 5 8' },
    { voice: BASS, gain: 0.9, octave: -1, followsChords: true, pattern: '1 . 5, . 1 . 5, .' },
    { voice: BRUSH, gain: 0.7, pattern: '1 . . 1 1 . 1 . | 1 . . 1 1 1 1 .' },
  ],
  gain: 0.094,
};

/** A music box on the mantelpiece, in an easy four. */
const HOUSE: Track = {
  key: BRIGHT,
  beatsAMinute: 88,
  swing: 0.25,
  chords: [1, 6, 4, 5, 1, 3, 2, 5, 4, 1, 2, 6, 4, 5, 1, 1],
  parts: [
    {
      voice: BELL,
      gain: 1,
      pattern: `3 - 5 3 2 - 1 - | 1 - 3 1 6, - . . | 4 - 6 4 3 - 1 - | 2 - - - 5, - . . |
        3 - 5 3 2 - 1 - | 3 - 5 - 7 - 5 - | 6 - 4 2 4 - 3 - | 2 - - - . . 3 5 |
        6 - - 5 6 - 8 - | 5 - - 3 1 - 3 - | 4 - - 3 2 - 4 - | 3 - - 1 6, - . . |
        6, - 1 - 4 - 3 - | 2 - 5, - 7, - 2 - | 1 - - - - - . . | . . . . . . 1 2`,
    },
    { voice: HARP, gain: 0.5, octave: -1, followsChords: true, pattern: '. . 3+5 . . 1 3+5 .' },
    { voice: BASS, gain: 0.6, octave: -2, followsChords: true, pattern: '1 - - . 5, - - .' },
  ],
  gain: 0.099,
};

/** The meadow's tune, as the Mourner remembers it. */
export const LAMENT: Track = {
  key: { root: 74, scale: HARMONIC_MINOR },
  beatsAMinute: 126,
  stepsABeat: 3,
  beatsABar: 2,
  chords: [1, 1, 4, 1, 6, 4, 2, 5, 1, 6, 4, 1, 4, 5, 1, 5],
  parts: [
    {
      voice: HORN,
      gain: 0.85,
      pattern: `5, - 1 3 - 2 | 1 - 3 5 - - | 6 - 5 4 - 6 | 5 - - 3 - - | 3 - 2 1 - 3 | 4 - 3 1 - 6, | 2 - 3 4 3 1 | 7, - - - - . |
        8 - - 5 - 3 | 8 - - 6 - 3 | 8 7 6 4 - 6 | 5 - - 3 - 1 | 4 5 6 8 - 6 | 5 - 4 2 - 7, | 1 - - 3 - 5 | 7 - - 5 - .`,
    },
    { voice: HARP, gain: 0.7, octave: -1, followsChords: true, pattern: '8 5 3 8 5 3' },
    { voice: BASS, gain: 1, octave: -2, followsChords: true, pattern: '1 . 1 1 . 5,' },
    { voice: BRUSH, gain: 0.9, pattern: '1 . . 1 1 1' },
  ],
  gain: 0.07,
};

/** The same tune, slower, in a darker mode and wavering, over a heartbeat. */
function haunted(track: Track): Track {
  const { key, beatsAMinute, parts, stepsABeat = 2, beatsABar = 4 } = track;
  const sung = parts
    .slice(0, 3)
    .map((part, place) =>
      place === 0 ? { ...part, voice: { ...part.voice, vibrato: { hz: 4, semitones: 0.3 } } } : part,
    );
  const pattern = `1 1${' .'.repeat(stepsABeat * beatsABar - 2)}`;
  return {
    ...track,
    key: { ...key, scale: PHRYGIAN },
    beatsAMinute: 0.85 * beatsAMinute,
    parts: [...sung, { voice: HEART, gain: 1.2, octave: key.root > 70 ? -2 : -1, pattern }],
  };
}

export const TUNES: Record<Area, Track> = { meadow: MEADOW, marsh: MARSH, keep: KEEP, house: HOUSE };
export const HAUNTED_TUNES: Record<Area, Track> = {
  meadow: haunted(MEADOW),
  marsh: haunted(MARSH),
  keep: haunted(KEEP),
  house: haunted(HOUSE),
};
