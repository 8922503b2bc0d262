import { MAJOR, phrase, trackMusic, type Key, type Soundtrack, type Voice } from '@pocket-arcade/audio';
import type { Chase } from '@pocket-arcade/core/granny-maze';
import { BLIP, BRUSH, KEY, LEAD, TIPTOE } from './music.ts';

/** The relative major, for good news. */
const BRIGHT: Key = { root: 72, scale: MAJOR };

const BELL: Voice = { wave: 'triangle', decaySeconds: 0.14, releaseSeconds: 0.15 };
const PAW: Voice = { wave: 'triangle', decaySeconds: 0.018 };
const GROWL: Voice = {
  wave: 'square',
  decaySeconds: 0.3,
  glideSemitones: -3,
  vibrato: { hz: 22, semitones: 0.8 },
  lowpassHz: 1800,
  highpassHz: 250,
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
