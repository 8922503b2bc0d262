/**
 * One game's part of localStorage. Each record has a key of its own, so damage to one costs no other
 * and two tabs never write the same list. What storage refuses is kept for as long as the game is.
 */
export interface Shelf {
  read(name: string): string | null;
  /** Null removes the record. It says whether the record is now where it belongs. */
  write(name: string, text: string | null): boolean;
  /** Writes something that nobody would miss, so a refusal is not held against storage. */
  jot(name: string, text: string): void;
  /** The names that begin with `start`. */
  names(start: string): string[];
  /** Tries the refused writes again. */
  retry(): void;
  /** Whether a refused write still stands. */
  isRefused(): boolean;
}

/** As much of `localStorage` as is used. Getting it, or any call, may throw. */
export type OpenStorage = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** These hear of each record that a game in this page stores. The browser's own event tells only of other tabs'. */
export const watchers: Set<(key: string) => void> = new Set();

export function createShelf(open: OpenStorage, namespace: string | false, game: string): Shelf {
  const prefix = `pocket-arcade:${encodeURIComponent(namespace)}:${game}:`;
  /** `over` is what storage held when the write was refused. */
  const unstored = new Map<string, { text: string | null; over: string | null }>();

  /** Gives undefined where storage is switched off, denied or full. */
  function attempt<Value>(task: (storage: ReturnType<OpenStorage>) => Value): Value | undefined {
    try {
      return namespace === false ? undefined : task(open());
    } catch {
      return undefined;
    }
  }

  const stored = (name: string): string | null =>
    attempt((storage) => storage.getItem(prefix + name)) ?? null;

  function read(name: string): string | null {
    const text = stored(name);
    const own = unstored.get(name);
    if (own?.over === text) return own.text;
    // Another tab has written since, and a write that comes late must not undo that.
    unstored.delete(name);
    return text;
  }

  function write(name: string, text: string | null): boolean {
    attempt((storage) =>
      text === null ? storage.removeItem(prefix + name) : storage.setItem(prefix + name, text),
    );
    const over = stored(name);
    if (over === text) unstored.delete(name);
    else unstored.set(name, { text, over });
    for (const onWrite of watchers) onWrite(prefix + name);
    return over === text || namespace === false;
  }

  return {
    read,
    write,
    jot: (name, text) => attempt((storage) => storage.setItem(prefix + name, text)),
    names(start) {
      const keys = attempt((storage) => Object.keys(storage)) ?? [];
      const names = keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
      return [...new Set([...names, ...unstored.keys()])].filter((name) => name.startsWith(start));
    },
    retry() {
      for (const name of unstored.keys()) write(name, read(name));
    },
    isRefused: () => namespace !== false && unstored.size > 0,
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
