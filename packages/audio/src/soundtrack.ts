import type { Types } from '@pocket-arcade/core';
import type { Effect } from './effect.ts';
import type { Music } from './player/music.ts';
import type { Track } from './track.ts';

export interface Cue {
  /** A name in the soundtrack's `effects`. */
  effect: string;
  semitones?: number;
  /** From 0 to 1. */
  gain?: number;
}

export interface Soundtrack<T extends Types> {
  effects: Record<string, Effect>;
  /** Every track that `music` may choose, for the checks and the sound board. */
  tracks?: Record<string, Track>;
  cue(event: T['event']): Cue | null;
  /** What should be playing now. As music is declared and never started, tracks cannot stack. */
  music?(state: T['state'], options: T['options']): Music<T> | null;
}
