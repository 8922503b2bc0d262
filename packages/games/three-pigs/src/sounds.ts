import {
  phrase,
  semitonesTo,
  trackMusic,
  type Note,
  type Soundtrack,
  type Voice,
} from '@pocket-arcade/audio';
import type { Pigs } from '@pocket-arcade/core/three-pigs';
import { BASSOON, HARP, KEY, TUNE, WHISTLE } from './music.ts';

const BLOCK: Voice = { wave: 'sine', decaySeconds: 0.045, fm: { ratio: 3, depth: 1, decaySeconds: 0.015 } };
const BELL: Voice = {
  wave: 'sine',
  decaySeconds: 0.14,
  releaseSeconds: 0.1,
  fm: { ratio: 4, depth: 0.5, decaySeconds: 0.05 },
};
const BOING: Voice = { wave: 'triangle', decaySeconds: 0.08, glideSemitones: 5 };
const SQUEAL: Voice = { wave: 'square', decaySeconds: 0.06, glideSemitones: 3, lowpassHz: 2200 };
const HOWL: Voice = {
  wave: 'triangle',
  sustain: 1,
  releaseSeconds: 0.2,
  vibrato: { hz: 6, semitones: 0.35 },
};

function noise(seconds: number, lowpassHz: number, shape?: Partial<Voice>, startSeconds = 0): Note {
  const voice: Voice = { wave: 'noise', decaySeconds: seconds / 2, lowpassHz, highpassHz: 300, ...shape };
  return { voice, pitch: 60, startSeconds, seconds };
}

/** Hits climb the scale while the apple stays up, to this degree. */
const HIGHEST_HIT = 8;

export const soundtrack: Soundtrack<Pigs> = {
  tracks: { tune: TUNE },

  effects: {
    straw: { notes: [noise(0.14, 2600), ...phrase(HARP, KEY, "1'", 0.14)] },
    sticks: { notes: [noise(0.05, 2400), ...phrase(BLOCK, KEY, "5 1'", 0.045)] },
    brick: { notes: [noise(0.2, 1200), ...phrase(BELL, KEY, "1+1'", 0.14)], decibelsAboveMusic: 6.5 },
    crack: { notes: [noise(0.04, 1800), ...phrase(BLOCK, KEY, '1', 0.08)], decibelsAboveMusic: 4.5 },
    bounce: { notes: phrase(BOING, KEY, '1', 0.13) },
    wall: { notes: phrase(BLOCK, KEY, '2', 0.07), decibelsAboveMusic: 3.2 },
    serve: { notes: phrase(BOING, KEY, '5', 0.13), decibelsAboveMusic: 4 },
    build: { notes: phrase(BLOCK, KEY, "1 . 1 3 . 3 5 . 5 1'", 0.09), decibelsAboveMusic: 4 },
    ready: { notes: phrase(BELL, KEY, ". 5 1' 3'", 0.07), decibelsAboveMusic: 4 },
    wheeze: { notes: [noise(0.14, 1500)], decibelsAboveMusic: 3.2, gapSeconds: 0.2 },
    huff: { notes: [0, 0.3].map((start) => noise(0.22, 900 + 2000 * start, { sustain: 1 }, start)) },
    puff: { notes: [noise(0.6, 1500, { sustain: 0.3, releaseSeconds: 0.3 })], decibelsAboveMusic: 7.5 },
    loose: { notes: phrase(BLOCK, KEY, '5 6 5 6 5 6 5 6', 0.06) },
    drop: {
      notes: [
        noise(0.12, 800),
        ...phrase(BASSOON, KEY, '3 1', 0.12),
        ...phrase(SQUEAL, KEY, ". . . . 3' . 3' . 1'", 0.07),
      ],
    },
    fall: {
      notes: [noise(0.7, 900), ...phrase(HOWL, KEY, ". . 3 5 1' - - - - 7", 0.1)],
      decibelsAboveMusic: 7,
    },
    wolf: {
      notes: [
        ...phrase(WHISTLE, KEY, "1 3 5 1' . 5 1' - -", 0.13),
        ...phrase(HARP, KEY, '1, . . 3 . . 1+3+5 - -', 0.13),
      ],
    },
    pigs: { notes: phrase(BASSOON, KEY, '5 - 4 - 3 - 2 1 - -', 0.14) },
  },

  cue(event) {
    if (event.type === 'over') return { effect: event.winner };
    if (!('cause' in event)) return { effect: event.type };
    return {
      effect: event.type === 'crack' ? 'crack' : event.material,
      semitones: semitonesTo(KEY, Math.min(event.streak + 1, HIGHEST_HIT)),
      gain: event.cause === 'apple' ? 1 : 0.6,
    };
  },

  music: () => trackMusic(TUNE),
};
