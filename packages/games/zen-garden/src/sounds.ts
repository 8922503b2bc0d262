import {
  PENTATONIC,
  phrase,
  semitonesTo,
  trackMusic,
  type Key,
  type Soundtrack,
  type Voice,
} from '@pocket-arcade/audio';
import type { Garden } from '@pocket-arcade/core/zen-garden';
import { isNight, minuteOf } from './scene/clock.ts';
import { BELL, EVENING, KOTO, MORNING } from './music.ts';

const KEY: Key = { root: 74, scale: PENTATONIC };

const WOOD: Voice = { wave: 'triangle', decaySeconds: 0.035 };
const DRIP: Voice = { wave: 'sine', decaySeconds: 0.025, glideSemitones: 7 };
const PAPER: Voice = {
  wave: 'noise',
  attackSeconds: 0.015,
  decaySeconds: 0.04,
  lowpassHz: 2200,
  highpassHz: 600,
};
const EARTH: Voice = {
  wave: 'noise',
  attackSeconds: 0.01,
  decaySeconds: 0.06,
  lowpassHz: 900,
  highpassHz: 200,
};

export const soundtrack: Soundtrack<Garden> = {
  effects: {
    packet: { notes: phrase(PAPER, KEY, '1 2', 0.07), decibelsAboveMusic: 3.2 },
    tool: { notes: phrase(WOOD, KEY, '4, 1', 0.06), decibelsAboveMusic: 3.5 },
    putDown: { notes: phrase(WOOD, KEY, '1 4,', 0.06), decibelsAboveMusic: 3.2 },
    refuse: { notes: phrase(WOOD, KEY, '2, 1,', 0.1), decibelsAboveMusic: 3.5 },
    plant: {
      notes: [...phrase(EARTH, KEY, '1', 0.12), ...phrase(KOTO, KEY, '. 1, 4,', 0.09)],
      decibelsAboveMusic: 4.5,
    },
    uproot: {
      notes: [...phrase(EARTH, KEY, '1 2', 0.1), ...phrase(WOOD, KEY, '. 4, 1,', 0.1)],
      decibelsAboveMusic: 4.5,
    },
    splash: { notes: phrase(DRIP, KEY, '1', 0.06), decibelsAboveMusic: 3.2, gapSeconds: 0.09 },
    grow: { notes: phrase(KOTO, KEY, '1, 1', 0.08) },
    bloom: {
      notes: [
        ...phrase(KOTO, KEY, '1, 3, 4, 5, 1 2 3 4', 0.07),
        ...phrase(BELL, KEY, "5 . 1'+3 - -", 0.16).map((note) => ({
          ...note,
          startSeconds: note.startSeconds + 0.56,
        })),
      ],
      decibelsAboveMusic: 7.5,
    },
    rest: { notes: phrase(BELL, KEY, '4,', 0.2), decibelsAboveMusic: 3.2 },
    settle: { notes: phrase(BELL, KEY, "4 1'", 0.12), decibelsAboveMusic: 3.5 },
    befriend: { notes: phrase(BELL, KEY, "3 4 5 . 4 1' -", 0.12), decibelsAboveMusic: 6 },
  },
  tracks: { morning: MORNING, evening: EVENING },

  cue(event) {
    switch (event.type) {
      case 'take':
        return { effect: event.tool === 'can' || event.tool === 'trowel' ? 'tool' : 'packet' };
      case 'splash':
        // Where a drop lands picks its note, so that a stream babbles.
        return {
          effect: 'splash',
          semitones: semitonesTo(KEY, 1 + (Math.abs(Math.round(event.x * 7)) % 5)),
          gain: 0.45,
        };
      case 'grow':
        return { effect: 'grow', semitones: semitonesTo(KEY, event.stage) };
      default:
        return { effect: event.type };
    }
  },

  music: (_, options) => trackMusic(isNight(minuteOf(options)) ? EVENING : MORNING),
};
