import {
  anything,
  checkOrNull,
  playedPart,
  wholeNumber,
  type Recording,
  type Replay,
  type Rules,
  type Types,
} from '@pocket-arcade/core';
import * as v from 'valibot';
import { openJournal } from './journal.ts';
import { parseRecord, type Shelf } from './shelf.ts';

const RECORD = v.object({ version: wholeNumber(1, Infinity), data: anything() });

/** What has become of a run elsewhere: another tab or copy has taken it further, or has ended it. */
export type Elsewhere = 'further' | 'over' | null;

export interface SaveSlot<T extends Types> {
  /** What was stored when the slot was opened, and the input that earned it, where that is known. */
  take(): { save: T['save'] | null; earlier: Recording | null };
  /** The slot refuses to write over a run that has gone further. */
  elsewhere(): Elsewhere;
  write(state: T['state'], replay: Replay | null): void;
}

/** Null for a title that saves nothing, and where a later release's save must be left as it is. */
export function openSaveSlot<T extends Types>(
  rules: Rules<T>,
  shelf: Shelf,
  options: T['options'],
): SaveSlot<T> | null {
  const { save: saving } = rules;
  if (!saving) return null;
  const slot = saving.slot?.(options) ?? 'main';
  const name = `save:${slot}`;
  const journal = openJournal(shelf, slot, [rules.version, playedPart(rules.options, options)]);
  let seen = shelf.read(name);

  function open(text: string | null): { save: T['save'] | null; isLater: boolean } {
    const stored = checkOrNull(RECORD, parseRecord(text));
    if (!saving || !stored) return { save: null, isLater: false };
    const isLater = stored.version > saving.version;
    return { save: isLater ? null : saving.read(stored.data, stored.version), isLater };
  }

  function elsewhere(): Elsewhere {
    const now = shelf.read(name);
    if (now === seen) return null;
    if (now === null) return rules.endless ? null : 'over';
    // A damaged record is nobody's progress, and giving way to it would cost the run that is in play.
    const { save, isLater } = open(now);
    return save !== null || isLater ? 'further' : null;
  }

  const { save, isLater } = open(seen);
  if (isLater) return null;
  return {
    take: () => ({ save, earlier: save !== null && seen !== null ? journal.read(seen) : null }),
    elsewhere,
    write(state, replay) {
      const data = saving.write(state);
      const text = data === null ? null : JSON.stringify({ version: saving.version, data });
      if (text === seen || elsewhere() === 'further') return;
      seen = text;
      // The progress matters more than its proof, which makes room for it if need be.
      if (!shelf.write(name, text)) {
        journal.drop();
        shelf.retry();
      } else if (text === null) journal.clear();
      else if (replay) journal.write(text, replay);
    },
  };
}
