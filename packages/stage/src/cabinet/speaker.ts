import { leaveContext, wakeContext } from '@pocket-arcade/audio';
import type { Types } from '@pocket-arcade/core';
import { part, type Part } from '../part.ts';
import type { Session } from '../session/session.ts';
import { playedOf } from '../title.ts';
import type { Speaker } from './sound.ts';

export const PLAYER: Part<typeof import('./player.ts')> = part(() => import('./player.ts'));

/** It is silent until a gesture has come, and the player and the soundtrack have loaded. */
export function createSpeaker<T extends Types>(session: Session<T>, signal: AbortSignal): Speaker<T> {
  /** Holds the page's sound context open from the first gesture, which is gone by the time a player has loaded. */
  const gesture = {};
  let isUnlocked = false;
  let sound: Speaker<T> | undefined;
  signal.addEventListener('abort', () => leaveContext(gesture));

  function connect(): void {
    if (sound || !isUnlocked) return;
    const { soundtrack } = playedOf(session.title);
    sound = soundtrack && PLAYER.get()?.createSound(session, soundtrack, signal);
    if (sound) leaveContext(gesture);
  }

  return {
    unlock() {
      isUnlocked = true;
      connect();
      if (sound) sound.unlock();
      else wakeContext(gesture);
    },
    cue: (events) => sound?.cue(events),
    sync(visible) {
      connect();
      sound?.sync(visible);
    },
  };
}
