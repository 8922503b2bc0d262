/**
 * One game's part of localStorage. Each record has a key of its own, so damage to one costs no other
 * and two tabs never write the same list. What storage refuses is kept for as long as the game is.
 */
export interface Shelf {
  read(name: string): string | null;
  /** Null removes the record. */
  write(name: string, text: string | null): void;
  /** The names that begin with `start`. */
  names(start: string): string[];
}

export function createShelf(namespace: string | false, game: string): Shelf {
  const prefix = `pocket-arcade:${encodeURIComponent(namespace)}:${game}:`;
  const unstored = new Map<string, string | null>();

  /** Gives undefined where storage is switched off, denied or full. */
  function attempt<Value>(task: (storage: Storage) => Value): Value | undefined {
    try {
      return namespace === false ? undefined : task(localStorage);
    } catch {
      return undefined;
    }
  }

  return {
    read: (name) =>
      (unstored.has(name) ? unstored.get(name) : attempt((storage) => storage.getItem(prefix + name))) ??
      null,
    write(name, text) {
      unstored.set(name, text);
      attempt((storage) => {
        if (text === null) storage.removeItem(prefix + name);
        else storage.setItem(prefix + name, text);
        unstored.delete(name);
      });
    },
    names(start) {
      const keys = attempt((storage) => Object.keys(storage)) ?? [];
      const stored = keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
      return [...new Set([...stored, ...unstored.keys()])].filter((name) => name.startsWith(start));
    },
  };
}

/** Null for a missing or damaged record. */
export function parseRecord(text: string | null): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return null;
  }
}
