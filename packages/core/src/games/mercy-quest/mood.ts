// What the killing has done to the picture and the music.
import { worldOf } from '../../adventure/index.ts';
import { lerp } from '../../index.ts';
import { DRAIN, PITCH } from './tuning.ts';
import type { State } from './types.ts';

/** The share of the colour that is gone: 0 before any kill, more with each, and 1 for the second after one. */
export function drainOf({ options, kills, shockTicks }: State): number {
  if (shockTicks > 0) return 1;
  if (kills.length === 0) return 0;
  const others = Math.max(worldOf(options.level).creatures.length - 1, 1);
  return lerp(DRAIN.first, DRAIN.most, (kills.length - 1) / others);
}

/** The music's pitch in semitones from where it began: up for the second after a kill, then lower than before. */
export function pitchOf({ kills: { length }, shockTicks }: State): number {
  return shockTicks > 0 ? PITCH.lift : 0 - (PITCH.deepest * length) / (length + PITCH.halfwayKills);
}
