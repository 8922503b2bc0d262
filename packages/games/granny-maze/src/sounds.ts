import {
  MAJOR,
  MINOR,
  phrase,
  trackMusic,
  type Key,
  type Soundtrack,
  type Track,
  type Voice,
} from '@pocket-arcade/audio';
import type { Chase } from '@pocket-arcade/core/granny-maze';

const KEY: Key = { root: 69, scale: MINOR };
/** The relative major, for good news. */
const BRIGHT: Key = { root: 72, scale: MAJOR };

const LEAD: Voice = {
  wave: 'square',
  decaySeconds: 0.16,
  sustain: 0.3,
  releaseSeconds: 0.04,
  lowpassHz: 2800,
};
const BLIP: Voice = { wave: 'square', decaySeconds: 0.05, lowpassHz: 2200 };
const BASS: Voice = { wave: 'triangle', decaySeconds: 0.2, sustain: 0.4 };
const BELL: Voice = { wave: 'triangle', decaySeconds: 0.14, releaseSeconds: 0.15 };
const BRUSH: Voice = { wave: 'noise', decaySeconds: 0.025, lowpassHz: 2400, highpassHz: 700 };
const PAW: Voice = { wave: 'triangle', decaySeconds: 0.018 };
const GROWL: Voice = {
  wave: 'square',
  decaySeconds: 0.3,
  glideSemitones: -3,
  vibrato: { hz: 22, semitones: 0.8 },
  lowpassHz: 1800,
  highpassHz: 250,
};

/** A tune on tiptoe in A minor, whose second half opens out into the major. */
const TIPTOE: Track = {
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
const MUSIC = trackMusic<Chase>(TIPTOE);

export const soundtrack: Soundtrack<Chase> = {
  effects: {
    go: { notes: phrase(LEAD, KEY, '5, 1 5 -', 0.06) },
    kittyStep: { notes: phrase(PAW, KEY, '5', 0.04), decibelsAboveMusic: 3 },
    bearStep: { notes: phrase(PAW, KEY, '5,', 0.05), decibelsAboveMusic: 3 },
    bump: { notes: phrase(BRUSH, KEY, '1 1', 0.05), decibelsAboveMusic: 3, gapSeconds: 0.15 },
    glint: { notes: phrase(BELL, KEY, "1' 5'", 0.05), decibelsAboveMusic: 3 },
    spotted: { notes: phrase(BLIP, KEY, "5 6 5 6 2'", 0.05), decibelsAboveMusic: 6.5 },
    doze: { notes: phrase(BELL, BRIGHT, '5 - 3 5 - 3 2 - 1 - -', 0.13) },
    wake: { notes: phrase(GROWL, KEY, '5,', 0.25) },
    kittyRound: { notes: phrase(LEAD, BRIGHT, "1 3 5 8 . 5 8+3' - -", 0.09), decibelsAboveMusic: 6.5 },
    bearRound: {
      notes: [...phrase(GROWL, KEY, '1,', 0.3), ...phrase(LEAD, KEY, '. . . 5 4 3 2 1 - -', 0.1)],
    },
    win: { notes: phrase(LEAD, BRIGHT, '5, 1 3 5 - 3 5 - 6 - 7 - 3+8 - - -', 0.11), decibelsAboveMusic: 7 },
    loss: { notes: phrase(LEAD, KEY, '5 - 4 - 3 - 2 3 1+5, - - -', 0.15) },
  },
  tracks: { tiptoe: TIPTOE },

  cue(event) {
    switch (event.type) {
      case 'step':
        return { effect: `${event.side}Step`, gain: 0.25 };
      case 'bump':
      case 'glint':
        return { effect: event.type, gain: 0.5 };
      case 'round':
        return { effect: `${event.winner}Round` };
      case 'over':
        return { effect: event.cheer ? 'win' : 'loss' };
      default:
        return { effect: event.type };
    }
  },

  music: ({ round }) => (round.stage === 'closing' ? null : MUSIC),
};
