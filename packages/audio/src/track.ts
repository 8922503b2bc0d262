import { pitchOf, readPattern, type Key } from './notation.ts';
import type { Note, Voice } from './synth.ts';

export interface Part {
  voice: Voice;
  /** In the notation of `readPattern`. It repeats to fill the track, so it must divide it evenly. */
  pattern: string;
  gain: number;
  octave?: number;
  /** Counts degrees from the root of the bar's chord, and not from that of the key. */
  followsChords?: boolean;
}

/** A loop of music. */
export interface Track {
  key: Key;
  beatsAMinute: number;
  /** The default is 2. */
  stepsABeat?: number;
  /** The default is 4. */
  beatsABar?: number;
  /** How late every second step comes, as a share of a step. */
  swing?: number;
  /** The scale degree of each bar's chord. There are as many bars as chords. */
  chords: readonly number[];
  parts: readonly Part[];
  /** Brings the whole track to `MUSIC_DECIBELS`. */
  gain: number;
}

export interface Sequence {
  /** In order of their start. */
  notes: Note[];
  seconds: number;
}

export function sequence(track: Track): Sequence {
  const { key, chords, stepsABeat = 2, beatsABar = 4, swing = 0 } = track;
  const stepsABar = stepsABeat * beatsABar;
  const allSteps = stepsABar * chords.length;
  const stepSeconds = 60 / track.beatsAMinute / stepsABeat;
  const notes: Note[] = [];
  for (const [index, part] of track.parts.entries()) {
    const written = readPattern(part.pattern);
    if (allSteps % written.steps !== 0) {
      throw new Error(`Part ${index + 1} has ${written.steps} steps, which do not divide ${allSteps}.`);
    }
    for (let first = 0; first < allSteps; first += written.steps) {
      for (const note of written.notes) {
        const step = first + note.step;
        const chord = (part.followsChords && chords[Math.floor(step / stepsABar)]) || 1;
        notes.push({
          voice: part.voice,
          pitch: pitchOf(key, note.degree + chord - 1) + 12 * (note.octave + (part.octave ?? 0)),
          startSeconds: (step + (step % 2) * swing) * stepSeconds,
          seconds: note.steps * stepSeconds,
          gain: part.gain * track.gain,
        });
      }
    }
  }
  return {
    notes: notes.toSorted((a, b) => a.startSeconds - b.startSeconds),
    seconds: allSteps * stepSeconds,
  };
}
