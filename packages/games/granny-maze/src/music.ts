import { MINOR, type Key, type Track, type Voice } from '@pocket-arcade/audio';

export const KEY: Key = { root: 69, scale: MINOR };

export const LEAD: Voice = {
  wave: 'square',
  decaySeconds: 0.16,
  sustain: 0.3,
  releaseSeconds: 0.04,
  lowpassHz: 2800,
};
export const BLIP: Voice = { wave: 'square', decaySeconds: 0.05, lowpassHz: 2200 };
export const BRUSH: Voice = { wave: 'noise', decaySeconds: 0.025, lowpassHz: 2400, highpassHz: 700 };
const BASS: Voice = { wave: 'triangle', decaySeconds: 0.2, sustain: 0.4 };

/** A tune on tiptoe in A minor, whose second half opens out into the major. */
export const TIPTOE: Track = {
  key: KEY,
  beatsAMinute: 132,
  swing: 0.12,
  chords: [1, 1, 6, 7, 1, 4, 5, 1, 3, 7, 6, 3, 4, 1, 5, 5],
  parts: [
    {
      voice: LEAD,
      gain: 1,
      pattern: `1 . 3 . 5 . 3 4 | 5 - 8 . 5 . . . | 6 . 5 . 3 . 1 3 | 4 - 2 . 7, . . . |
        1 . 3 . 5 . 3 5 | 6 - 8 . 6 . 4 . | 5 . 7 5 4 . 2 . | 1 - - . . . 1 2 |
        3 - 5 . 7 - 5 . | 9 - 7 . 4 - . . | 8 - 6 . 3 . 6 8 | 7 - 5 . 3 - . . |
        4 . 6 . 8 . 6 4 | 3 . 5 . 8 . 5 3 | 2 . 5 . 7 . 5 4 | 5 - - . 5, . 7, .`,
    },
    { voice: BLIP, gain: 0.42, octave: -1, followsChords: true, pattern: '. 3 . 5 . 3 8 5' },
    { voice: BASS, gain: 1.15, octave: -2, followsChords: true, pattern: '1 . 5, . 1 . 5, 1' },
    { voice: BRUSH, gain: 0.7, pattern: '. . 1 . . . 1 . | . . 1 . . . 1 1' },
  ],
  gain: 0.085,
};
