import {
  PENTATONIC,
  fileMusic,
  phrase,
  trackMusic,
  type Key,
  type Note,
  type Soundtrack,
  type Voice,
} from '@pocket-arcade/audio';
import { currentTrack, type Cafe, type Command } from '@pocket-arcade/core/cozy-cafe';
import { TRACKS } from './music.ts';

/** These five notes lie in or beside the key of every track. */
const KEY: Key = { root: 65, scale: PENTATONIC };

const KNUCKLE: Voice = { wave: 'triangle', decaySeconds: 0.028, glideSemitones: -4 };
const BELL: Voice = {
  wave: 'sine',
  decaySeconds: 0.3,
  releaseSeconds: 0.5,
  fm: { ratio: 2, depth: 0.6, decaySeconds: 0.15 },
};
const HARP: Voice = { wave: 'pluck', decaySeconds: 0.35, releaseSeconds: 0.6, lowpassHz: 2600 };
const TAP: Voice = { wave: 'sine', decaySeconds: 0.03 };
const PAPER: Voice = {
  wave: 'noise',
  attackSeconds: 0.02,
  decaySeconds: 0.07,
  lowpassHz: 2400,
  highpassHz: 700,
};
const CRUNCH: Voice = { wave: 'noise', decaySeconds: 0.06, sustain: 0.25, lowpassHz: 1300, highpassHz: 250 };
const HISS: Voice = {
  wave: 'noise',
  attackSeconds: 0.02,
  decaySeconds: 0.9,
  releaseSeconds: 0.4,
  lowpassHz: 2000,
  highpassHz: 600,
};
const BUBBLE: Voice = { wave: 'sine', decaySeconds: 0.04, glideSemitones: 7 };
const TRILL: Voice = {
  wave: 'triangle',
  attackSeconds: 0.012,
  decaySeconds: 0.3,
  releaseSeconds: 0.08,
  glideSemitones: 5,
  vibrato: { hz: 24, semitones: 1.2 },
};
const RUMBLE: Voice = { wave: 'pluck', decaySeconds: 0.02, lowpassHz: 900 };

/** A track goes round this often before the next comes on by itself. */
const LAPS = 3;
const NEXT: Command = { type: 'skip', by: 1 };

function softly(gain: number, notes: Note[]): Note[] {
  return notes.map((note) => ({ ...note, gain }));
}

export const soundtrack: Soundtrack<Cafe> = {
  tracks: TRACKS,
  effects: {
    knock: { notes: phrase(KNUCKLE, KEY, '1+1, . 1+1,', 0.075), decibelsAboveMusic: 7, gapSeconds: 0.2 },
    door: {
      notes: [
        ...phrase(KNUCKLE, KEY, '4,', 0.06),
        ...softly(0.6, phrase(BELL, KEY, ". 4' 2' 4' 2' -", 0.09)),
      ],
    },
    secret: { notes: phrase(HARP, KEY, "1 2 3 4 5 1' 2' 3'", 0.06) },
    bloom: { notes: phrase(HARP, KEY, "5, 2 4 5 2' -", 0.12), decibelsAboveMusic: 4, gapSeconds: 0.3 },
    notice: { notes: phrase(TAP, KEY, "2'", 0.06), decibelsAboveMusic: 3, gapSeconds: 0.08 },
    scene: { notes: phrase(TAP, KEY, "4 2'", 0.07), decibelsAboveMusic: 3 },
    button: {
      notes: [...phrase(KNUCKLE, KEY, '4 1', 0.05), ...softly(0.5, phrase(PAPER, KEY, '1', 0.03))],
      decibelsAboveMusic: 4,
    },
    page: { notes: phrase(PAPER, KEY, '1 2 -', 0.09), decibelsAboveMusic: 3 },
    purr: {
      notes: [
        ...phrase(TRILL, KEY, '4 - -', 0.09),
        ...softly(
          0.7,
          phrase(RUMBLE, KEY, `${'. '.repeat(9)}${'2, '.repeat(14)}. . . ${'1, '.repeat(16)}`, 0.04),
        ),
      ],
      decibelsAboveMusic: 4,
      gapSeconds: 1,
    },
    grind: { notes: phrase(CRUNCH, KEY, '1 2 3 - 4 5 6 - 2 4 1 - 5 3', 0.1), decibelsAboveMusic: 3 },
    brew: {
      notes: [
        ...phrase(HISS, KEY, '1', 1.7),
        ...softly(0.2, phrase(BUBBLE, KEY, '. . . 1 . 2 1 . 3 2 . 4 3 . 5 4 . 5', 0.11)),
      ],
      decibelsAboveMusic: 3,
    },
    pour: {
      notes: phrase(BUBBLE, KEY, ". . . . 1 2 1 3 2 3 4 3 5 4 5 1' 5 2'", 0.085),
      decibelsAboveMusic: 3,
    },
    serve: {
      notes: [
        ...phrase(BELL, KEY, "4' - - -", 0.1),
        ...softly(0.7, phrase(HARP, KEY, ". . . . 2 4 5 2' - -", 0.1)),
      ],
      decibelsAboveMusic: 6,
    },
    notYet: { notes: phrase(KNUCKLE, KEY, '4 2', 0.1), decibelsAboveMusic: 4, gapSeconds: 0.2 },
  },

  cue(event) {
    if (event.type === 'missing') return null;
    // A hand passing over things is only just heard.
    return event.type === 'notice' ? { effect: 'notice', gain: 0.3 } : { effect: event.type };
  },

  music(state) {
    const paused = !state.boombox.playing;
    const { index, own } = currentTrack(state);
    if (own) {
      // A host's file is not fetched until someone comes in.
      if (state.visited.every((scene) => scene === 'street')) return null;
      return fileMusic(own.src, {
        paused,
        whenMissing: { type: 'missing', src: own.src },
        whenOver: NEXT,
      });
    }
    const track = Object.values(TRACKS)[index];
    return track ? trackMusic(track, { paused, after: { laps: LAPS, command: NEXT } }) : null;
  },
};
