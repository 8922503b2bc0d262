// What the visitor has seen on this flight. The view writes it and the screens read it: the rules know nothing of it.
import type { Outer, Place } from '@pocket-arcade/core/outer-experience';
import { useSyncExternalStore } from 'react';

/** A call at a place, and how many came before it. */
export interface Call {
  place: Place;
  number: number;
}

export interface Entries {
  visited: readonly Place[];
  /** The latest call, and the one before, whose world may still be in sight. */
  calls: readonly Call[];
  panel: 'record' | 'settings' | null;
}

export interface Logbook {
  read: () => Entries;
  write: (change: Partial<Entries>) => void;
  subscribe: (listener: () => void) => () => void;
}

type Send = (command: Outer['command']) => void;

export const BLANK: Entries = { visited: [], calls: [], panel: null };

const logbooks = new WeakMap<Send, Logbook>();

function createLogbook(): Logbook {
  const listeners = new Set<() => void>();
  let entries = BLANK;
  return {
    read: () => entries,
    write(change) {
      entries = { ...entries, ...change };
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** A game is known by its `send`, which its view and its screens share. */
export function logbookOf({ send }: { send: Send }): Logbook {
  const logbook = logbooks.get(send) ?? createLogbook();
  logbooks.set(send, logbook);
  return logbook;
}

export function useLogbook(game: { send: Send }): [Entries, Logbook['write']] {
  const { read, write, subscribe } = logbookOf(game);
  return [useSyncExternalStore(subscribe, read), write];
}
