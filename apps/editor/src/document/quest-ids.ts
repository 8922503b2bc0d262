import { MOST_ENTITIES, type Quest } from '@pocket-arcade/core';
import type { Thing } from './board.ts';
import { namedBy, renaming, rewritten } from './references.ts';

/**
 * Gives things ids for a world. One that is free is kept, so that cutting and pasting breaks no warp. A new one
 * is never what a warp still names, and copies that led to each other still do.
 */
export function withFreeIds({ entities }: Quest, things: readonly Thing[]): Thing[] {
  const taken = new Set(entities.map(({ id }) => id));
  const avoided = new Set([...taken, ...namedBy(entities, 'entity'), ...things.map(({ id }) => id)]);
  const numbers = new Map<string, number>();
  const newIds = new Map<string, string>();

  function freeId(kind: string): string {
    let number = (numbers.get(kind) ?? 0) + 1;
    while (avoided.has(`${kind}-${number}`)) number += 1;
    numbers.set(kind, number);
    return `${kind}-${number}`;
  }

  const named = things.slice(0, MOST_ENTITIES - entities.length).flatMap((thing) => {
    const { what } = thing;
    if (typeof what === 'string') return [];
    const id = thing.id && !taken.has(thing.id) ? thing.id : freeId(what.kind);
    taken.add(id);
    newIds.set(thing.id, id);
    return { ...thing, id, what };
  });
  return named.map((thing) => ({ ...thing, what: rewritten(thing.what, renaming('entity', newIds)) }));
}
