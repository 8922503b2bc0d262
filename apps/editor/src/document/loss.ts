// What an edit takes away, so that it can be said.
import type { Cell } from '@pocket-arcade/core';
import { count, type Level } from '@pocket-arcade/levels';
import type { Stack, Thing } from './board.ts';
import { boardOf } from './board-of.ts';
import { inList } from './lists.ts';
import { nameOfThing, ownNameOf } from './names.ts';
import { isSameStack } from './quest-tiles.ts';

export interface Loss {
  /** One for each cell. Bare cells are no loss. */
  stacks: readonly Stack[];
  things: readonly Thing[];
}

/** The things that are gone from anywhere, and the tiles that are gone from these cells. */
export function lossBetween(before: Level, after: Level, cells: readonly Cell[] = []): Loss {
  const [was, now] = [boardOf(before), boardOf(after)];
  const kept = new Set(now.things().map(({ id }) => id));
  return {
    stacks: cells.flatMap((cell) => {
      const stack = was.stackAt(cell);
      return stack.length === 0 || isSameStack(stack, now.stackAt(cell)) ? [] : [stack];
    }),
    things: was.things().filter(({ id }) => !kept.has(id)),
  };
}

export function isNothing({ stacks, things }: Loss): boolean {
  return stacks.length + things.length === 0;
}

function describeAlike(thing: Thing, amount: number): string {
  const name = nameOfThing(thing);
  if (typeof thing.what === 'string') return thing.what === 'bear' ? 'the Bear' : name;
  if (ownNameOf(thing)) return amount === 1 ? `“${name}”` : `${amount} named “${name}”`;
  const noun = name.toLowerCase();
  if (amount === 1) return `the ${noun}`;
  return `${amount} ${noun}${noun.endsWith('ss') ? 'es' : noun.endsWith('s') ? '' : 's'}`;
}

/** A phrase for each sort of thing among them. */
export function describeThings(things: readonly Thing[]): string[] {
  const alike = new Map<string, [Thing, number]>();
  for (const thing of things)
    alike.set(nameOfThing(thing), [thing, 1 + (alike.get(nameOfThing(thing))?.[1] ?? 0)]);
  return [...alike.values()].map((each) => describeAlike(...each));
}

/** Such as "the knight, 2 blue keys and 35 tiles". */
export function describeLoss({ stacks, things }: Loss): string {
  const noun = stacks[0]?.[0]?.look === 'hedge' ? 'hedge' : 'tile';
  return inList([...describeThings(things), ...(stacks.length > 0 ? [count(stacks.length, noun)] : [])]);
}
