import { leaveContext, wakeContext, type Player, type Soundtrack } from '@pocket-arcade/audio';
import type { Types } from '@pocket-arcade/core';
import { part, type Part } from '../part.ts';
import type { Session } from '../session/session.ts';
import { playedOf } from '../title.ts';

export const PLAYER: Part<typeof import('./player.ts')> = part(() => import('./player.ts'));

/** A session's sound. It is silent until a gesture has come, and the player and the soundtrack have loaded. */
export interface Speaker<T extends Types> {
  /** Lets sound play. Call it from a gesture. */
  unlock: () => void;
  cue(events: T['event'][]): void;
  /** Brings the music and the volume into line with the session. */
  sync(visible: boolean): void;
}

export function createSpeaker<T extends Types>(session: Session<T>, signal: AbortSignal): Speaker<T> {
  /** Holds the page's sound context open from the first gesture, which is gone by the time a player has loaded. */
  const gesture = {};
  let isUnlocked = false;
  let sound: { player: Player<T>; soundtrack: Soundtrack<T> } | undefined;
  /** The state whose music is loaded. */
  let heard: unknown;
  signal.addEventListener('abort', () => {
    sound?.player.dispose();
    leaveContext(gesture);
  });

  /** An ending is not quiet: its tune rings out, even over the keys that are still being pressed. */
  const isQuiet = (): boolean => !['playing', 'ended'].includes(session.phase());

  function connect(): void {
    if (sound || !isUnlocked) return;
    const [{ soundtrack }, loaded] = [playedOf(session.title), PLAYER.get()];
    if (!soundtrack || !loaded) return;
    sound = { player: loaded.createPlayer<T>(soundtrack.effects, session.send), soundtrack };
    sound.player.unlock();
    leaveContext(gesture);
  }

  return {
    unlock() {
      isUnlocked = true;
      connect();
      if (sound) sound.player.unlock();
      else wakeContext(gesture);
      // With nothing to play yet, the context goes back to sleep.
      if (isQuiet()) sound?.player.silence();
    },
    cue(events) {
      if (!sound || session.runs()?.pilot().kind === 'demo') return;
      const { player, soundtrack } = sound;
      for (const cue of events.map((event) => soundtrack.cue(event))) if (cue) player.cue(cue);
    },
    sync(visible) {
      connect();
      if (!sound) return;
      const { player, soundtrack } = sound;
      const runs = session.runs();
      const state = runs?.pilot().run.state;
      if (state !== heard || session.phase() === 'ended') player.music(null);
      heard = state;
      player.setVolume(!runs || session.shown.getState().muted ? 0 : session.settings().volume);
      if (isQuiet() || !visible) player.silence();
      else if (runs && session.phase() === 'playing')
        player.music(soundtrack.music?.(state, runs.options()) ?? null);
    },
  };
}
