import { MAJOR, MINOR, type Part, type Track, type Voice } from '@pocket-arcade/audio';

/** A slow waver in pitch, as of a worn tape. */
const WOW = { hz: 0.9, semitones: 0.06 };

const KEYS: Voice = {
  wave: 'sine',
  attackSeconds: 0.006,
  decaySeconds: 1.1,
  releaseSeconds: 0.25,
  lowpassHz: 2200,
  vibrato: WOW,
  fm: { ratio: 1, depth: 1.3, decaySeconds: 0.5 },
};
const GUITAR: Voice = { wave: 'pluck', decaySeconds: 0.45, releaseSeconds: 0.4, lowpassHz: 2200 };
const VIBES: Voice = {
  wave: 'sine',
  decaySeconds: 0.7,
  releaseSeconds: 0.5,
  fm: { ratio: 4, depth: 0.5, decaySeconds: 0.1 },
};
const FLUTE: Voice = {
  wave: 'triangle',
  attackSeconds: 0.012,
  decaySeconds: 0.5,
  sustain: 0.5,
  releaseSeconds: 0.2,
  lowpassHz: 1800,
  vibrato: { hz: 4.6, semitones: 0.1 },
};
const BASS: Voice = {
  wave: 'triangle',
  decaySeconds: 0.7,
  sustain: 0.2,
  releaseSeconds: 0.08,
  lowpassHz: 700,
};
const KICK: Voice = { wave: 'sine', decaySeconds: 0.07, glideSemitones: -30 };
const BRUSH: Voice = { wave: 'noise', decaySeconds: 0.06, lowpassHz: 2400, highpassHz: 500 };
const HAT: Voice = { wave: 'noise', decaySeconds: 0.018, lowpassHz: 5500, highpassHz: 4000 };

/** Close voicings of each degree's seventh or ninth chord, so that the voices move by step. */
const VOICINGS = {
  major: { 1: '3+5+7+9', 2: '4+6+8+10', 3: '3+5+7+9', 4: '5+6+8+10', 5: '4+6+8+9', 6: '3+5+6+8' },
  minor: { 1: '3+5+7+9', 3: '4+5+7+9', 4: '3+5+6+8', 5: '4+5+7+9', 6: '3+5+6+8', 7: '4+7+8+9' },
} as const;

/** Plays each bar's chord wherever the rhythm has an `x`. The rhythms take turns, a bar each. */
function comp(voicings: Record<number, string>, chords: readonly number[], ...rhythms: string[]): string {
  return chords
    .map((chord, bar) => rhythms[bar % rhythms.length]?.replaceAll('x', voicings[chord] ?? '.'))
    .join(' | ');
}

function drums(kick: string, brush: string, hat: string, gain = 1): Part[] {
  return [
    { voice: KICK, pattern: kick, gain: 1.35 * gain, octave: -1 },
    { voice: BRUSH, pattern: brush, gain: 2.6 * gain },
    { voice: HAT, pattern: hat, gain: 2 * gain },
  ];
}

function bass(pattern: string, octave = -2): Part {
  return { voice: BASS, pattern, gain: 0.75, octave, followsChords: true };
}

const AWNING = [4, 3, 2, 1, 4, 3, 6, 5, 4, 3, 2, 1, 4, 5, 1, 1];
const rainOnTheAwning: Track = {
  key: { root: 65, scale: MAJOR },
  beatsAMinute: 74,
  swing: 0.26,
  chords: AWNING,
  gain: 0.086,
  parts: [
    {
      voice: KEYS,
      pattern: comp(VOICINGS.major, AWNING, 'x - - - - x - -', 'x - - x - - - .'),
      gain: 0.42,
      octave: -1,
    },
    {
      voice: VIBES,
      gain: 0.8,
      pattern: `. . 3 5 6 - 5 3 | 5 - - - . . 2 3 | 6 - 4 2 . 6, 1 2 | 3 - - - . . . . |
        . . 3 5 6 - 8 6 | 7 - 5 - . 3 5 7 | 8 - 7 5 3 - . 1 | 2 - - - . . . . |
        . 8 10 - 9 8 6 - | 7 - - 5 . . 3 5 | 6 - 8 6 4 - 3 2 | 3 - 5 - . . . . |
        . . 3 5 6 - 5 3 | 2 - - 1 2 - 1 2 | 3 - - - - - . . | . . . . . . . .`,
    },
    bass('1 - - . . 1 5 . | 1 - - 1 - - . .'),
    ...drums('1 . . . . 1 . . | 1 . . 1 . . . .', '. . 1 . . . 1 .', '1 1 . 1 1 1 . 1'),
  ],
};

const MORNING = [2, 5, 1, 6, 2, 5, 3, 6, 4, 4, 3, 6, 2, 5, 1, 1];
const oatMilkMorning: Track = {
  key: { root: 67, scale: MAJOR },
  beatsAMinute: 88,
  swing: 0.18,
  chords: MORNING,
  gain: 0.086,
  parts: [
    {
      voice: KEYS,
      pattern: comp(VOICINGS.major, MORNING, 'x - . x - . x -', '. x - . x - - .'),
      gain: 0.36,
      octave: -1,
    },
    {
      voice: GUITAR,
      gain: 1.25,
      pattern: `6 - 4 2 . 3 4 6 | 5 - - 2 . . . . | 5 - 3 1 . 2 3 5 | 3 - - 6, . . . . |
        6 - 4 2 . 3 4 6 | 8 - 6 5 . 6 8 9 | 7 - - 5 - 3 5 6 | - - - . . . . . |
        . 6 8 10 - 8 6 . | 5 6 - 3 - - . . | . 5 7 9 - 7 5 . | 3 5 - 1 - - . . |
        6 - 4 2 . 3 4 6 | 5 - 2 - 4 - 2 1 | 3 - 2 - - - . . | . . . . . 1 3 5`,
    },
    bass('1 - - 5 5 - - 1'),
    ...drums('1 . . 1 1 . . .', '. . 1 . . . 1 . | . . 1 . . 1 . 1', '1 1 1 1 1 1 1 1', 0.8),
  ],
};

const TRAM = [1, 1, 4, 4, 6, 5, 1, 7, 6, 7, 3, 1, 4, 5, 1, 1];
const lastTramHome: Track = {
  key: { root: 62, scale: MINOR },
  beatsAMinute: 68,
  swing: 0.3,
  chords: TRAM,
  gain: 0.096,
  parts: [
    {
      voice: KEYS,
      pattern: comp(VOICINGS.minor, TRAM, 'x - - - - - - -', 'x - - - . x - -'),
      gain: 0.46,
      octave: -1,
    },
    {
      voice: FLUTE,
      gain: 0.75,
      pattern: `. . 5 7 9 - - 8 | 5 - - - . . . . | . . 4 6 8 - - 7 | 4 - - - . . 3 4 |
        5 - - 8 - - 7 5 | 4 - - 5 7 - - . | 5 - - - - - . . | . . . . . 4 5 7 |
        8 - - 10 - - 8 - | 9 - - 7 - - 4 - | 5 - 7 - 9 - 10 9 | 8 - - - . . . . |
        . 8 6 5 4 - - 3 | 4 - 5 - 2 - - . | 1 - - - - - . . | . . . . . . . .`,
    },
    bass('1 - - - - . 1 . | 1 - - . . 5 8 .'),
    ...drums('1 . . . . . . 1 | . 1 . . . 1 . .', '. . 1 . . . 1 .', '1 . . 1 1 . . 1'),
  ],
};

const WALTZ = [1, 6, 4, 5, 1, 3, 4, 5, 4, 3, 2, 6, 4, 5, 1, 1];
const waltzForASleepingCat: Track = {
  key: { root: 63, scale: MAJOR },
  beatsAMinute: 96,
  beatsABar: 3,
  swing: 0.2,
  chords: WALTZ,
  gain: 0.09,
  parts: [
    {
      voice: KEYS,
      pattern: comp(VOICINGS.major, WALTZ, '. . x - x -', '. . x - - -'),
      gain: 0.34,
      octave: -1,
    },
    {
      voice: VIBES,
      gain: 0.75,
      octave: 1,
      pattern: `3 - - 2 3 5 | 3 - 1 - . . | 1 - - 6, 1 3 | 2 - - - . . | 3 - - 2 3 5 | 7 - 5 - 3 - | 6 - - 5 3 1 | 2 - - - . . |
        6 - 8 - 6 - | 5 - - 3 2 3 | 2 - 6 - 5 - | 3 - - 1 7, 1 | 6, - 1 - 3 - | 2 - - 1 2 - | 3 - - - - - | . . . . 5, -`,
    },
    bass('1 - - - - . | 1 - - - 5 -'),
    ...drums('1 . . . . .', '. . . . 1 .', '. . 1 1 . 1', 0.65),
  ],
};

const LANTERNS = [6, 7, 5, 1, 6, 7, 1, 1, 4, 5, 6, 3, 4, 7, 1, 1];
const paperLanterns: Track = {
  key: { root: 69, scale: MINOR },
  beatsAMinute: 80,
  swing: 0.1,
  chords: LANTERNS,
  gain: 0.097,
  parts: [
    { voice: GUITAR, pattern: '1 5 8 10 - 8 5 8', gain: 0.62, octave: -2, followsChords: true },
    {
      voice: KEYS,
      gain: 0.85,
      pattern: `5 - - 3 5 - 8 - | 7 - - 4 - - . . | 4 - - 2 4 - 7 - | 5 - - 3 - - . . |
        5 - - 3 5 - 8 - | 9 - 7 - 4 - 5 7 | 5+8 - - - - - . . | . . . . 1 3 4 5 |
        4+6 - - 5 4 - 1 - | 2+5 - - 4 2 - 7, - | 1+3 - - 5 8 - 5 - | 5+7 - - - . . 5 4 |
        3 - 4 - 1 - - . | 2 - 4 - 2 - 7, - | 1+5, - - - - - . . | . . . . . . 3 4`,
    },
    bass('1 - - - - - 1 .', -3),
    ...drums('1 . . 1 . . . . | 1 . . 1 . . 1 .', '. . . . 1 . . .', '. 1 1 . . 1 1 1', 0.85),
  ],
};

/** In the order of the boombox, and of `track1` to `track5` in the text. */
export const TRACKS: Record<string, Track> = {
  rainOnTheAwning,
  oatMilkMorning,
  lastTramHome,
  waltzForASleepingCat,
  paperLanterns,
};
