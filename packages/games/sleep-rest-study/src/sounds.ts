import {
  phrase,
  semitonesTo,
  trackMusic,
  type Cue,
  type Effect,
  type Note,
  type Soundtrack,
  type Voice,
} from '@pocket-arcade/audio';
import { WEEKS, totalOf, type Event, type Semester } from '@pocket-arcade/core/sleep-rest-study';
import { EXAMS, KEY, KEYS, TERM, TICK, UKULELE } from './music.ts';

const HUM: Voice = {
  wave: 'sine',
  attackSeconds: 0.008,
  decaySeconds: 0.3,
  sustain: 0.4,
  releaseSeconds: 0.16,
};
const HORN: Voice = { wave: 'square', decaySeconds: 0.1, sustain: 0.4, lowpassHz: 1900 };
const SIP: Voice = { wave: 'sine', decaySeconds: 0.05, glideSemitones: 7 };
const SPRING: Voice = { wave: 'triangle', decaySeconds: 0.09, glideSemitones: 4 };
const DROOP: Voice = { wave: 'triangle', decaySeconds: 0.25, sustain: 0.3, glideSemitones: -5 };
const BUZZ: Voice = { wave: 'square', sustain: 1, lowpassHz: 1100, vibrato: { hz: 28, semitones: 1 } };
const RUSTLE: Voice = { wave: 'noise', decaySeconds: 0.05, lowpassHz: 2400, highpassHz: 400 };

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
