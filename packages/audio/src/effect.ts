import { gainOf, loudnessOf, renderNotes } from './mix.ts';
import type { Note, Samples } from './synth.ts';

/** The level of every title's music at full volume, in dBFS. */
export const MUSIC_DECIBELS = -27;

/** A short sound. It is levelled when rendered, so its notes' gains only balance each other. */
export interface Effect {
  notes: readonly Note[];
  /** How far it stands above the music, from 3 to 8 dB. The default is 5.5. */
  decibelsAboveMusic?: number;
  /** The least time between two soundings, 40 ms by default. Sooner ones are dropped. */
  gapSeconds?: number;
}

export function renderEffect({ notes, decibelsAboveMusic = 5.5 }: Effect): Samples {
  const samples = renderNotes(notes);
  const gain = gainOf(MUSIC_DECIBELS + decibelsAboveMusic) / loudnessOf(samples);
  return samples.map((sample) => sample * gain);
}

const MOST_VOICES = 8;

/** Says whether an effect that lasts `seconds` may sound at the time `now`. */
export type Gate = (effect: Effect, now: number, seconds: number) => boolean;

/** Thins out a flood of effects: no quick repeats, and eight at once. */
export function createGate(): Gate {
  const lastStarts = new Map<Effect, number>();
  let ends: number[] = [];
  return (effect, now, seconds) => {
    ends = ends.filter((end) => end > now);
    const since = now - (lastStarts.get(effect) ?? -Infinity);
    if (ends.length >= MOST_VOICES || since < (effect.gapSeconds ?? 0.04)) return false;
    lastStarts.set(effect, now);
    ends.push(now + seconds);
    return true;
  };
}
