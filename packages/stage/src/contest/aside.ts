import { text } from '@pocket-arcade/core';
import * as v from 'valibot';
import type { Shelf } from '../storage/shelf.ts';
import { openMemo } from './records.ts';

/** The rest of the storage is for the visitor's own game. */
const MOST_ASIDES = 3;

/** A corner of a shelf for the saves of one challenge or one day. Those of the last few that were played are kept. */
export function shelfAside(shelf: Shelf, id: string): Shelf {
  const prefix = `aside:${id}:`;
  const memo = openMemo(shelf, 'asides', v.object({ ids: v.array(text()) }));

  function makeRoom(): void {
    const before = memo.read()?.ids ?? [];
    if (before[0] === id) return;
    const ids = [...new Set([id, ...before])];
    for (const old of ids.splice(MOST_ASIDES))
      for (const name of shelf.names(`aside:${old}:`)) shelf.write(name, null);
    memo.write({ ids });
  }

  return {
    ...shelf,
    read: (name) => shelf.read(prefix + name),
    write(name, content) {
      makeRoom();
      return shelf.write(prefix + name, content);
    },
    jot: (name, content) => shelf.jot(prefix + name, content),
    names: (start) => shelf.names(prefix + start).map((name) => name.slice(prefix.length)),
  };
}
