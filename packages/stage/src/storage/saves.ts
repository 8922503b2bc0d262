import { anything, checkOrNull, wholeNumber, type Rules, type Types } from '@pocket-arcade/core';
import * as v from 'valibot';
import { parseRecord, type Shelf } from './shelf.ts';

export interface SaveSlot<T extends Types> {
  /** What was stored when the slot was opened. */
  save: T['save'] | null;
  /** Whether someone else has written since. A stale slot refuses to write. */
  isStale(): boolean;
  write(state: T['state']): void;
}

/** Null for a title that saves nothing, and where a later release's save must be left as it is. */
export function openSaveSlot<T extends Types>(
  { save: saving }: Rules<T>,
  shelf: Shelf,
  options: T['options'],
): SaveSlot<T> | null {
  if (!saving) return null;
  const name = `save:${saving.slot?.(options) ?? 'main'}`;
  let seen = shelf.read(name);
  const stored = checkOrNull(
    v.object({ version: wholeNumber(1, Infinity), data: anything() }),
    parseRecord(seen),
  );
  if (stored && stored.version > saving.version) return null;

  function isStale(): boolean {
    const now = shelf.read(name);
    return now !== null && now !== seen;
  }

  return {
    save: stored && saving.read(stored.data, stored.version),
    isStale,
    write(state) {
      const data = saving.write(state);
      const text = data === null ? null : JSON.stringify({ version: saving.version, data });
      if (text === seen || isStale()) return;
      shelf.write(name, text);
      seen = text;
    },
  };
}
