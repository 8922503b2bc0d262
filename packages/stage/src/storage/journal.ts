// The input that earned a save, kept beside it, so that a run that is resumed still has a whole replay.
import {
  anything,
  checkOrNull,
  hashOf,
  numberBetween,
  oneOf,
  seedNumber,
  wholeNumber,
  type Recording,
  type Replay,
  type ReplayChange,
} from '@pocket-arcade/core';
import * as v from 'valibot';
import { parseRecord, type Shelf } from './shelf.ts';

const VERSION = 1;
/** A full page is written once, so that saving costs the same late in a run as early. */
const CHANGES_A_PAGE = 500;
/** About 1.5 MB at the most. The rest of the site's storage is the host's. */
const MOST_PAGES = 60;

export interface Journal {
  /** The input that earned this save under these rules and options, if it was kept. */
  read(saveText: string): Recording | null;
  write(saveText: string, replay: Replay): void;
  clear(): void;
  /** Clears it, and keeps no more of this run. */
  drop(): void;
}

/** `rules` is whatever the input would play differently without: the rules' version and the options. */
export function openJournal(shelf: Shelf, slot: string, rules: unknown): Journal {
  const prefix = `input:${slot}:`;
  const rulesHash = hashOf(rules);
  /** How many pages of this run are stored, or null before any of it is. */
  let storedPages: number | null = null;
  let dropped = false;

  function clear(): void {
    for (const name of shelf.names(prefix)) shelf.write(name, null);
    storedPages = null;
  }

  function drop(): void {
    clear();
    dropped = true;
  }

  return {
    read(saveText) {
      const head = checkOrNull(
        v.object({
          version: oneOf([VERSION]),
          rules: oneOf([rulesHash]),
          save: oneOf([hashOf(saveText)]),
          seed: seedNumber(),
          ticks: wholeNumber(0, Infinity),
          speed: v.optional(numberBetween(0, Infinity)),
          pages: wholeNumber(0, MOST_PAGES),
          changes: v.array(anything()),
        }),
        parseRecord(shelf.read(`${prefix}head`)),
      );
      if (!head) return null;
      const pages = Array.from({ length: head.pages }, (_, page) => parseRecord(shelf.read(prefix + page)));
      if (!pages.every((page) => Array.isArray(page) && page.length === CHANGES_A_PAGE)) return null;
      storedPages = head.pages;
      // Each change is checked by whoever plays the replay. Nothing here depends on what it holds.
      const changes = [...pages, head.changes].flat() as ReplayChange[];
      return { seed: head.seed, ticks: head.ticks, speed: head.speed, changes };
    },

    write(saveText, { seed, ticks, speed, changes, save, cut }) {
      if (dropped) return;
      const pages = Math.floor(changes.length / CHANGES_A_PAGE);
      if (save || cut || pages > MOST_PAGES) return drop();
      if (storedPages === null) clear();
      const page = (index: number): ReplayChange[] =>
        changes.slice(index * CHANGES_A_PAGE, (index + 1) * CHANGES_A_PAGE);
      for (storedPages ??= 0; storedPages < pages; storedPages++) {
        if (!shelf.write(prefix + storedPages, JSON.stringify(page(storedPages)))) return drop();
      }
      const head = { version: VERSION, rules: rulesHash, save: hashOf(saveText), seed, ticks, speed, pages };
      if (!shelf.write(`${prefix}head`, JSON.stringify({ ...head, changes: page(pages) }))) drop();
    },

    clear,
    drop,
  };
}
