import {
  PENTATONIC,
  phrase,
  semitonesTo,
  trackMusic,
  type Key,
  type Soundtrack,
  type Voice,
} from '@pocket-arcade/audio';
import { isLevel, type Runner } from '@pocket-arcade/core/butterfly-run';
import { BELL, CITY, FOREST, LULLABY } from './music.ts';

const KEY: Key = { root: 72, scale: PENTATONIC };

const SPRING: Voice = { wave: 'triangle', decaySeconds: 0.08, glideSemitones: 7 };
const SCUFF: Voice = {
  wave: 'noise',
  attackSeconds: 0.006,
  decaySeconds: 0.035,
  lowpassHz: 1400,
  highpassHz: 300,
};
const BUMP: Voice = { wave: 'square', decaySeconds: 0.09, glideSemitones: -7, lowpassHz: 1600 };
const CHIME: Voice = { wave: 'triangle', decaySeconds: 0.09, releaseSeconds: 0.08 };

const TRACKS = { story: LULLABY, city: CITY, forest: FOREST };

export const soundtrack: Soundtrack<Runner> = {
  effects: {
    jump: { notes: phrase(SPRING, KEY, '4,', 0.12), decibelsAboveMusic: 4 },
    land: { notes: phrase(SCUFF, KEY, '1', 0.07), decibelsAboveMusic: 3.2 },
    pollen: { notes: phrase(CHIME, KEY, '1', 0.08), decibelsAboveMusic: 3.5 },
    heal: { notes: phrase(BELL, KEY, "1 3 4 1'", 0.07), decibelsAboveMusic: 6.5 },
    hurt: {
      notes: [...phrase(SCUFF, KEY, '1', 0.08), ...phrase(BUMP, KEY, '5, 3,', 0.09)],
      decibelsAboveMusic: 7,
    },
    fall: { notes: phrase(CHIME, KEY, '. . 3 2 1 5, -', 0.12) },
    line: { notes: phrase(CHIME, KEY, '4', 0.1), decibelsAboveMusic: 3.2 },
    enter: { notes: phrase(BELL, KEY, '1 3 4 -', 0.1) },
    lose: { notes: phrase(BELL, KEY, '1 5, 3, -', 0.2) },
    win: { notes: phrase(BELL, KEY, "1 3 4 5 - 4 1'+3 - -", 0.12), decibelsAboveMusic: 7 },
  },
  tracks: TRACKS,

  cue(event) {
    if (event.type !== 'pollen') return { effect: event.type, gain: event.type === 'land' ? 0.6 : 1 };
    return { effect: 'pollen', semitones: semitonesTo(KEY, 1 + (event.count % 6)) };
  },

  music: ({ scene, hearts }) => (hearts > 0 ? trackMusic(TRACKS[isLevel(scene) ? scene : 'story']) : null),
};
