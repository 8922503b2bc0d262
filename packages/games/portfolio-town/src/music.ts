import { BASS, BELL, BRIGHT, BRUSH, FLUTE, HARP } from '@pocket-arcade/adventure';
import type { Track } from '@pocket-arcade/audio';

/** An amble round the square, in three. */
export const STROLL: Track = {
  key: BRIGHT,
  beatsAMinute: 104,
  beatsABar: 3,
  swing: 0.12,
  chords: [1, 3, 4, 1, 2, 6, 4, 5, 1, 3, 4, 6, 2, 5, 1, 1],
  parts: [
    {
      voice: FLUTE,
      gain: 1,
      pattern: `3 - - 4 5 - | 7 - 5 - 3 - | 4 - - 5 6 - | 5 - - - . . | 4 - - 3 2 - | 3 - 1 - 6, - | 1 - 4 - 3 1 | 2 - - - . . |
        3 - - 4 5 - | 7 - 8 7 5 - | 6 - - 8 6 4 | 3 - - - 1 - | 2 - 4 - 6 - | 5 - - 4 2 - | 1 - - - - - | . . . . 1 2`,
    },
    { voice: HARP, gain: 0.6, octave: -1, followsChords: true, pattern: '. . 3+5 . 5+8 .' },
    { voice: BASS, gain: 0.7, octave: -2, followsChords: true, pattern: '1 - - . . . | 1 - - . 5, .' },
    { voice: BRUSH, gain: 0.25, pattern: '. . 1 . 1 .' },
  ],
  gain: 0.085,
};

/** For rooms where people read: a few chimes, with space between them. */
export const BROWSING: Track = {
  key: BRIGHT,
  beatsAMinute: 76,
  chords: [1, 3, 4, 1, 6, 2, 4, 5, 4, 3, 2, 1],
  parts: [
    {
      voice: BELL,
      gain: 1,
      pattern: `5 - - - 3 - - 2 | 3 - - - 7 - - - | 6 - - - 4 - 3 - | 5 - - - . . . . |
        3 - - - 1 - 3 - | 4 - - - 6 - - - | 8 - - 6 4 - 1 - | 2 - - - . . 3 5 |
        6 - - - 8 - - - | 7 - - - 5 - 3 - | 4 - - - 2 - - - | 1 - - - . . . .`,
    },
    { voice: HARP, gain: 0.55, octave: -1, followsChords: true, pattern: '1 5 8 10 . 5 8 .' },
    { voice: BASS, gain: 0.55, octave: -2, followsChords: true, pattern: '1 - - - - - . .' },
  ],
  gain: 0.128,
};
