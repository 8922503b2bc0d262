import { anything, checkOrNull, wholeNumber, type Rules, type Types } from '@pocket-arcade/core';
import * as v from 'valibot';
import { parseRecord, type Shelf } from './shelf.ts';

const RECORD = v.object({ version: wholeNumber(1, Infinity), data: anything() });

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

  function open(text: string | null): { save: T['save'] | null; isLater: boolean } {
    const stored = checkOrNull(RECORD, parseRecord(text));
    if (!saving || !stored) return { save: null, isLater: false };
    const isLater = stored.version > saving.version;
    return { save: isLater ? null : saving.read(stored.data, stored.version), isLater };
  }

  // A damaged record is nobody's progress, and giving way to it would cost the run that is in play.
  function isStale(): boolean {
    const now = shelf.read(name);
    if (now === seen) return false;
    const { save, isLater } = open(now);
    return save !== null || isLater;
  }

  const { save, isLater } = open(seen);
  if (isLater) return null;
  return {
    save,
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
