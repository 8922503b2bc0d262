import { wrap } from '../../index.ts';
import { HOUSE } from './tuning.ts';
import type { Recording, Snapshot, State } from './types.ts';

/** The host's tracks that still work. With none, the boombox plays the cafe's own. */
function recordings({ tracks, boombox }: State): Recording[] {
  return tracks.filter(({ src }) => !boombox.missing.includes(src));
}

export function trackCount(state: State): number {
  return recordings(state).length || HOUSE.tracks;
}

export function currentTrack(state: State): Snapshot['track'] {
  const index = state.boombox.track;
  const own = recordings(state)[index];
  return { index, own: own ? { ...own } : null };
}

export function skip(state: State, by: 1 | -1): void {
  const { boombox } = state;
  boombox.track = wrap(boombox.track + by, trackCount(state));
  boombox.heading = by;
  boombox.playing = true;
}

/** Takes the current track off the playlist, and says whether `src` was that track. */
export function dropTrack(state: State, src: string): boolean {
  const { boombox } = state;
  if (currentTrack(state).own?.src !== src) return false;
  const before = recordings(state)
    .slice(0, boombox.track)
    .filter((track) => track.src !== src).length;
  boombox.missing.push(src);
  const left = recordings(state).length;
  boombox.track = left === 0 ? 0 : wrap(boombox.heading === 1 ? before : before - 1, left);
  return true;
}
