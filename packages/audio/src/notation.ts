import { wrap } from '@pocket-arcade/core';
import type { Note, Voice } from './synth.ts';

export const MAJOR = [0, 2, 4, 5, 7, 9, 11] as const;
export const MINOR = [0, 2, 3, 5, 7, 8, 10] as const;
export const PENTATONIC = [0, 2, 4, 7, 9] as const;

export interface Key {
  /** The MIDI number of the first degree. */
  root: number;
  /** Semitones above the root. */
  scale: readonly number[];
}

/** The MIDI number of a scale degree, counted from 1. Degrees run on into other octaves. */
export function pitchOf({ root, scale }: Key, degree: number): number {
  const octave = Math.floor((degree - 1) / scale.length);
  return root + 12 * octave + (scale[wrap(degree - 1, scale.length)] ?? 0);
}

/** How far a degree is above the key's root, to play an effect up the scale. */
export function semitonesTo(key: Key, degree: number): number {
  return pitchOf(key, degree) - key.root;
}

export interface WrittenNote {
  step: number;
  steps: number;
  degree: number;
  octave: number;
}

/**
 * Reads notes written as scale degrees, one token a step. `.` is a rest, `-` holds what came
 * before, `1+3+5` is a chord, `5,` is an octave down and `5'` an octave up. `|` is only for the eye.
 */
export function readPattern(pattern: string): { notes: WrittenNote[]; steps: number } {
  const tokens = pattern.split(/[\s|]+/).filter(Boolean);
  const notes = tokens.flatMap((token, step) => {
    if (token === '.' || token === '-') return [];
    let steps = 1;
    while (tokens[step + steps] === '-') steps += 1;
    return token.split('+').map((written) => {
      const [, degree, up = '', down = ''] = /^(\d+)('*)(,*)$/.exec(written) ?? [];
      if (!degree) throw new Error(`"${token}" at step ${step + 1} is not a note.`);
      return { step, steps, degree: Number(degree), octave: up.length - down.length };
    });
  });
  return { notes, steps: tokens.length };
}

/** A few notes for an effect, in the notation of `readPattern`. */
export function phrase(voice: Voice, key: Key, pattern: string, stepSeconds: number): Note[] {
  return readPattern(pattern).notes.map(({ step, steps, degree, octave }) => ({
    voice,
    pitch: pitchOf(key, degree) + 12 * octave,
    startSeconds: step * stepSeconds,
    seconds: steps * stepSeconds,
  }));
}
