import {
  MAJOR,
  phrase,
  semitonesTo,
  trackMusic,
  type Cue,
  type Effect,
  type Key,
  type Note,
  type Soundtrack,
  type Track,
  type Voice,
} from '@pocket-arcade/audio';
import { WEEKS, totalOf, type Event, type Semester } from '@pocket-arcade/core/sleep-rest-study';

const KEY: Key = { root: 67, scale: MAJOR };

const KEYS: Voice = {
  wave: 'sine',
  decaySeconds: 0.35,
  sustain: 0.15,
  releaseSeconds: 0.1,
  fm: { ratio: 2, depth: 0.9, decaySeconds: 0.15 },
};
const UKULELE: Voice = { wave: 'pluck', decaySeconds: 0.2, releaseSeconds: 0.06, lowpassHz: 2300 };
const BASS: Voice = { wave: 'triangle', decaySeconds: 0.3, sustain: 0.3, releaseSeconds: 0.06 };
const HUM: Voice = {
  wave: 'sine',
  attackSeconds: 0.008,
  decaySeconds: 0.3,
  sustain: 0.4,
  releaseSeconds: 0.16,
};
const HORN: Voice = { wave: 'square', decaySeconds: 0.1, sustain: 0.4, lowpassHz: 1900 };
const TICK: Voice = { wave: 'sine', decaySeconds: 0.03, fm: { ratio: 5, depth: 0.6, decaySeconds: 0.02 } };
const SIP: Voice = { wave: 'sine', decaySeconds: 0.05, glideSemitones: 7 };
const SPRING: Voice = { wave: 'triangle', decaySeconds: 0.09, glideSemitones: 4 };
const DROOP: Voice = { wave: 'triangle', decaySeconds: 0.25, sustain: 0.3, glideSemitones: -5 };
const BUZZ: Voice = { wave: 'square', sustain: 1, lowpassHz: 1100, vibrato: { hz: 28, semitones: 1 } };
const RUSTLE: Voice = { wave: 'noise', decaySeconds: 0.05, lowpassHz: 2400, highpassHz: 400 };

/** A stroll across the campus, in sixteen bars. */
const TERM: Track = {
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
const EXAMS: Track = {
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

const PAGE_TURN: Note = { voice: RUSTLE, pitch: 60, startSeconds: 0, seconds: 0.1 };

const CATCHES = new Map<string, Effect>([
  ['sleep', { notes: phrase(HUM, KEY, "1+5 3+1' -", 0.13) }],
  ['rest', { notes: [PAGE_TURN, ...phrase(HORN, KEY, "3 5 1' -", 0.09)] }],
  ['study', { notes: [PAGE_TURN, ...phrase(KEYS, KEY, ". 5 2'", 0.07)] }],
  ['coffee', { notes: phrase(SIP, KEY, "1 3 5 1'", 0.055) }],
  ['doomscrolling', { notes: phrase(BUZZ, KEY, '6, - . 4, - -', 0.06) }],
  ['deadline', { notes: phrase(TICK, KEY, "3' 1' 3' 1' 3' 1' 3'", 0.04) }],
  ['exercise', { notes: phrase(SPRING, KEY, '1 . 5', 0.08) }],
]);

function cueOfChange({ type, id, row, change, tired }: Extract<Event, { row: number }>): Cue {
  const total = totalOf(change);
  if (type === 'miss') return total < 0 ? { effect: 'loss' } : { effect: 'flutter', gain: 0.45 };
  if (type === 'later') return { effect: total < 0 ? 'crash' : 'glow' };
  if (tired && total < 0) return { effect: 'muddle' };
  if (CATCHES.has(id)) return { effect: id };
  // Each of a host's things has a note of the scale to itself.
  return {
    effect: total < 0 ? 'trouble' : 'treat',
    semitones: semitonesTo(KEY, row - CATCHES.size + 1),
  };
}

export const soundtrack: Soundtrack<Semester> = {
  tracks: { term: TERM, exams: EXAMS },

  effects: {
    ...Object.fromEntries(CATCHES),
    treat: { notes: phrase(UKULELE, KEY, "1 5 1' -", 0.06) },
    trouble: { notes: phrase(HORN, KEY, '1 5, -', 0.09) },
    muddle: { notes: [PAGE_TURN, ...phrase(KEYS, KEY, '. 4 7,', 0.09)] },
    loss: { notes: phrase(UKULELE, KEY, '3 6, -', 0.1), decibelsAboveMusic: 4.5 },
    flutter: { notes: [PAGE_TURN], decibelsAboveMusic: 3.2 },
    crash: { notes: phrase(DROOP, KEY, '3', 0.35) },
    glow: { notes: phrase(KEYS, KEY, "3 5 1' 3'", 0.06), decibelsAboveMusic: 4 },
    tired: { notes: phrase(DROOP, KEY, '6 - 3 - - -', 0.11), decibelsAboveMusic: 4, gapSeconds: 3 },
    week: { notes: [PAGE_TURN, ...phrase(TICK, KEY, ". 5 1'", 0.08)], decibelsAboveMusic: 3.5 },
    bell: { notes: phrase(KEYS, KEY, "3' 1' 2' 5 -", 0.16) },
    passed: {
      notes: [
        ...phrase(HORN, KEY, "5 . 5 6 7 1' - 3' - - -", 0.11),
        ...phrase(KEYS, KEY, '1 . . . . 3+5 - - - - -', 0.11),
      ],
    },
    failed: { notes: phrase(KEYS, KEY, '5 - 3 - 2 - 6,+1 - - -', 0.14) },
  },

  cue(event) {
    if ('change' in event) return cueOfChange(event);
    if (event.type === 'over') return { effect: event.ending === 'passed' ? 'passed' : 'failed' };
    return { effect: event.type === 'week' && event.exam ? 'bell' : event.type };
  },

  music: ({ week }) => trackMusic(WEEKS[week - 1]?.exam ? EXAMS : TERM),
};
