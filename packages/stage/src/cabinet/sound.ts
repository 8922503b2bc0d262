import { createPlayer, type Soundtrack } from '@pocket-arcade/audio';
import type { Types } from '@pocket-arcade/core';
import type { Session } from '../session/session.ts';

/** A session's sound. */
export interface Speaker<T extends Types> {
  /** Lets sound play. Call it from a gesture. */
  unlock: () => void;
  cue(events: T['event'][]): void;
  /** Brings the music and the volume into line with the session. */
  sync(visible: boolean): void;
}

/** Plays a soundtrack for a session, until `signal` aborts. A gesture must have come already. */
export function createSound<T extends Types>(
  session: Session<T>,
  soundtrack: Soundtrack<T>,
  signal: AbortSignal,
): Speaker<T> {
  const player = createPlayer<T>(soundtrack.effects, session.send);
  /** The state whose music is loaded. */
  let heard: unknown;
  signal.addEventListener('abort', () => player.dispose());
  player.unlock();

  /** An ending is not quiet: its tune rings out, even over the keys that are still being pressed. */
  const isQuiet = (): boolean => !['playing', 'ended'].includes(session.phase());

  return {
    unlock() {
      player.unlock();
      // With nothing to play yet, the context goes back to sleep.
      if (isQuiet()) player.silence();
    },
    cue(events) {
      if (session.runs()?.pilot().kind === 'demo') return;
      for (const cue of events.map((event) => soundtrack.cue(event))) if (cue) player.cue(cue);
    },
    sync(visible) {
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
