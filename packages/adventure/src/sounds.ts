// The sounds of walking, talking and finding things, each under the type of its event.
import { phrase, type Cue, type Soundtrack } from '@pocket-arcade/audio';
import type { Adventure, GameEvent } from '@pocket-arcade/core/adventure';
import { seedOf } from '@pocket-arcade/stage';
import { BELL, BRIGHT, CHIRP, GUST, HARP, HORN, METAL, TAP } from './voices.ts';

export const EFFECTS: Soundtrack<Adventure>['effects'] = {
  step: { notes: phrase(TAP, BRIGHT, '5,', 0.04), decibelsAboveMusic: 3 },
  dash: { notes: phrase(GUST, BRIGHT, '1', 0.22), decibelsAboveMusic: 4 },
  checkpoint: { notes: phrase(BELL, BRIGHT, '1 5 8 - 5+9 - -', 0.1) },
  key: { notes: phrase(HORN, BRIGHT, '5, 1 2 3 5 - 3+8 - -', 0.075), decibelsAboveMusic: 6.5 },
  unlock: {
    notes: [...phrase(METAL, BRIGHT, '1 5,', 0.07), ...phrase(HARP, BRIGHT, '. . 1 4 5 8 -', 0.08)],
  },
  locked: { notes: phrase(METAL, BRIGHT, '5, 5,', 0.08), decibelsAboveMusic: 3, gapSeconds: 0.4 },
  speak: { notes: phrase(TAP, BRIGHT, '3 5 2 5', 0.055), decibelsAboveMusic: 3 },
  room: { notes: phrase(HARP, BRIGHT, '1 5', 0.07), decibelsAboveMusic: 3 },
  page: { notes: phrase(TAP, BRIGHT, '5 3 6 5 8', 0.045), decibelsAboveMusic: 3.5 },
  highlight: { notes: phrase(CHIRP, BRIGHT, '5', 0.05), decibelsAboveMusic: 3 },
  choose: { notes: phrase(HARP, BRIGHT, '5 8', 0.06), decibelsAboveMusic: 4 },
  give: { notes: phrase(BELL, BRIGHT, '1 3 5 8 - -', 0.07) },
  take: { notes: phrase(HARP, BRIGHT, '8 5 3 -', 0.07), decibelsAboveMusic: 4 },
  warp: {
    notes: [...phrase(GUST, BRIGHT, '1', 0.2), ...phrase(HARP, BRIGHT, '5, 2 5 9', 0.05)],
    decibelsAboveMusic: 4,
  },
};

const QUIET: Partial<Record<GameEvent['type'], number>> = {
  step: 0.2,
  room: 0.35,
  speak: 0.5,
  page: 0.6,
  highlight: 0.5,
  warp: 0.6,
};
/** In semitones. Each speaker keeps to one of them. */
const PITCHES = [-7, -5, -3, 0, 2, 4];

export function cueOf(event: GameEvent): Cue | null {
  const { type, entity } = event;
  if (!(type in EFFECTS) || ('secret' in event && event.secret)) return null;
  const cue = { effect: type, gain: QUIET[type] ?? 1 };
  return type === 'page' ? { ...cue, semitones: PITCHES[seedOf(entity) % PITCHES.length] } : cue;
}
