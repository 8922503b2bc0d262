import {
  BELL,
  BRIGHT,
  CHIRP,
  EFFECTS,
  FLUTE,
  GUST,
  HARP,
  HORN,
  METAL,
  TAP,
  areaOf,
  cueOf,
} from '@pocket-arcade/adventure';
import { phrase, trackMusic, type Soundtrack, type Track, type Voice } from '@pocket-arcade/audio';
import type { Species } from '@pocket-arcade/core';
import { pitchOf, type Mercy, type State } from '@pocket-arcade/core/mercy-quest';
import { DARK, HAUNTED_TUNES, LAMENT, TUNES } from './music.ts';
import { uneaseOf, wakefulBoss } from './scene/mood.ts';

const YELP: Voice = { wave: 'square', decaySeconds: 0.1, glideSemitones: -7, lowpassHz: 2200 };
const SIGH: Voice = { ...FLUTE, glideSemitones: -5, vibrato: { hz: 7, semitones: 0.4 } };
const SWISH: Voice = {
  wave: 'noise',
  attackSeconds: 0.03,
  decaySeconds: 0.06,
  lowpassHz: 2200,
  highpassHz: 700,
};

/** Each creature's voice, in semitones from the effect's own. */
const VOICES: Record<Species, number> = {
  slime: -5,
  hopper: 7,
  nighthopper: 2,
  knight: -7,
  spitter: 0,
  moth: 12,
};
const BOSS_VOICE = -12;
const QUIET: Record<string, number> = { speak: 0.5, notice: 0.6, attack: 0.7 };
/** With this share of the creatures dead, the tunes turn. */
const HAUNTING_UNEASE = 0.25;

const OWN_EFFECTS: Soundtrack<Mercy>['effects'] = {
  swing: { notes: phrase(SWISH, BRIGHT, '1', 0.14), decibelsAboveMusic: 4 },
  hurt: { notes: phrase(YELP, DARK, '5 1', 0.09), decibelsAboveMusic: 7 },
  fall: { notes: phrase(FLUTE, DARK, '. 5 4 3 2 1 - 5, - -', 0.12) },
  wake: { notes: phrase(HARP, BRIGHT, '5, 1 2 5 -', 0.09) },
  heart: { notes: phrase(BELL, BRIGHT, '3 5 8', 0.06) },
  clang: { notes: phrase(METAL, BRIGHT, '8', 0.18) },
  bonk: { notes: phrase(METAL, BRIGHT, '5, . 8 5 8', 0.07) },
  burst: { notes: [...phrase(GUST, DARK, '1', 0.18), ...phrase(CHIRP, DARK, '1', 0.08)] },
  omen: { notes: phrase(BELL, DARK, '. . . 1,+5, - - 1,+6, - - 1,+5, - -', 0.25) },
  bossRise: {
    notes: phrase(HORN, DARK, '1,+5, - 2,+6, - 3,+7, - 5,+2 - - -', 0.18),
    decibelsAboveMusic: 7,
  },
  bossFall: { notes: phrase(SIGH, DARK, '8 - 5 - 3 - 1 - - -', 0.18), decibelsAboveMusic: 7 },
  notice: { notes: phrase(CHIRP, BRIGHT, '1', 0.08), decibelsAboveMusic: 3 },
  signal: { notes: phrase(CHIRP, BRIGHT, '5 5', 0.07) },
  attack: {
    notes: [...phrase(SWISH, BRIGHT, '1', 0.08), ...phrase(YELP, BRIGHT, '5', 0.07)],
    decibelsAboveMusic: 4,
  },
  hit: {
    notes: [...phrase(TAP, DARK, '1', 0.04), ...phrase(YELP, DARK, '8', 0.13)],
    decibelsAboveMusic: 6.5,
  },
  friend: { notes: phrase(FLUTE, BRIGHT, '1 3 5 3 6 - 5+8 - -', 0.075) },
  kill: {
    notes: [...phrase(SWISH, DARK, '1', 0.1), ...phrase(SIGH, DARK, '5 - - -', 0.16)],
    decibelsAboveMusic: 7.5,
  },
  whisper: { notes: phrase(SIGH, DARK, '8 - 7 - -', 0.16), decibelsAboveMusic: 3 },
  supper: { notes: phrase(BELL, BRIGHT, '8 5 3 1 - 3 5 6 5 - 1+3+8 - - -', 0.2), decibelsAboveMusic: 7 },
  knell: { notes: phrase(BELL, DARK, '1+5 - - 1+3 - - 5,+1 - - -', 0.3) },
};

export function trackFor(state: State): Track {
  if (wakefulBoss(state)) return LAMENT;
  return (uneaseOf(state) < HAUNTING_UNEASE ? TUNES : HAUNTED_TUNES)[areaOf(state)];
}

export const soundtrack: Soundtrack<Mercy> = {
  effects: {
    ...EFFECTS,
    ...OWN_EFFECTS,
  },
  tracks: {
    ...TUNES,
    ...Object.fromEntries(Object.entries(HAUNTED_TUNES).map(([area, track]) => [`${area}Haunted`, track])),
    lament: LAMENT,
  },

  cue(event) {
    const { type } = event;
    if (event.type === 'end') return { effect: event.ending === 'mercy' ? 'supper' : 'knell' };
    if (event.type === 'speak' && event.voice === 'ghost') return { effect: 'whisper', gain: 0.6 };
    const gain = QUIET[type] ?? 1;
    if (!('species' in event) || type === 'friend')
      return type in OWN_EFFECTS ? { effect: type, gain } : cueOf(event);
    return {
      effect: type,
      gain,
      semitones: event.species ? VOICES[event.species] : type === 'speak' ? 0 : BOSS_VOICE,
    };
  },

  music: (state) => trackMusic(trackFor(state), { semitones: pitchOf(state) }),
};
