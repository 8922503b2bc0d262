import {
  phrase,
  semitonesTo,
  trackMusic,
  type Note,
  type Soundtrack,
  type Voice,
} from '@pocket-arcade/audio';
import { LAYERS, type Breakout } from '@pocket-arcade/core/space-breakout';
import { ASCENT, BELL, KEY, PLUCK, WEIGHTLESS } from './music.ts';

const WARBLE: Voice = { wave: 'triangle', decaySeconds: 0.14, vibrato: { hz: 22, semitones: 0.7 } };
const KNOCK: Voice = { wave: 'triangle', decaySeconds: 0.035 };
const BUZZ: Voice = { wave: 'square', decaySeconds: 0.2, glideSemitones: -7, lowpassHz: 2200 };
const MOO: Voice = { wave: 'pluck', attackSeconds: 0.02, releaseSeconds: 0.1, glideSemitones: -3 };
const BLAST: Voice = { wave: 'noise', decaySeconds: 0.06, lowpassHz: 1600, highpassHz: 200 };
const ROAR: Voice = { ...BLAST, decaySeconds: 0.35, releaseSeconds: 0.2, lowpassHz: 1100 };

/** A pop, and then the UFO's own call. */
function popAnd(voice: Voice, pattern: string, stepSeconds: number): Note[] {
  return [...phrase(BLAST, KEY, '1', 0.15), ...phrase(voice, KEY, pattern, stepSeconds)];
}

/** Returns sound these degrees, from the paddle's centre out to its edge. */
const RETURN_DEGREES = [1, 3, 5] as const;

export const soundtrack: Soundtrack<Breakout> = {
  effects: {
    launch: { notes: [...phrase(ROAR, KEY, '1', 0.7), ...phrase(PLUCK, KEY, '1 5 8', 0.08)] },
    return: { notes: phrase(BELL, KEY, '1+8', 0.08), decibelsAboveMusic: 6 },
    knock: { notes: phrase(KNOCK, KEY, '8', 0.07), decibelsAboveMusic: 3.5 },
    scout: { notes: popAnd(WARBLE, '5 8 10 -', 0.06) },
    rustler: { notes: [...popAnd(WARBLE, '5 8', 0.06), ...phrase(MOO, KEY, '. 6, - -', 0.14)] },
    jelly: { notes: popAnd({ ...KNOCK, decaySeconds: 0.07, glideSemitones: 5 }, '5 8 6 10', 0.07) },
    dart: { notes: popAnd(WARBLE, '8 10 12 15 -', 0.04) },
    dent: { notes: popAnd(BELL, '1+5 -', 0.1) },
    mothership: { notes: popAnd(WARBLE, '1 3 5 8 5 8 10 12 - -', 0.06), decibelsAboveMusic: 7 },
    spike: { notes: popAnd(BUZZ, '6+7 - -', 0.1), decibelsAboveMusic: 7 },
    boost: {
      notes: [...phrase(ROAR, KEY, '1', 0.4), ...phrase(PLUCK, KEY, '. . 5 6 8', 0.06)],
      decibelsAboveMusic: 4,
    },
    zone: { notes: phrase(BELL, KEY, '5 8 10 12+8 - - -', 0.11) },
    miss: { notes: phrase(WARBLE, KEY, '8 6 5 3 2 - 6, - - -', 0.11), decibelsAboveMusic: 6.5 },
  },
  tracks: { ascent: ASCENT, weightless: WEIGHTLESS },

  cue(event) {
    switch (event.type) {
      case 'return': {
        const degree = RETURN_DEGREES[Math.round(Math.abs(event.offset) * 2)] ?? 1;
        return { effect: 'return', semitones: semitonesTo(KEY, degree) };
      }
      case 'ufo':
        return { effect: event.downed ? event.kind : 'dent' };
      default:
        return { effect: event.type };
    }
  },

  music({ launchTicks, lostTicks, altitude }) {
    if (launchTicks > 0 || lostTicks > 0) return null;
    return trackMusic(altitude < LAYERS.orbit.altitude ? ASCENT : WEIGHTLESS);
  },
};
