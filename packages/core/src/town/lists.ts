import type { Random } from '../math/random.ts';

/** A plain loop, which is several times faster than `Array.from` until the engine has warmed up. */
export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}

/** Shares things out in order, as evenly as can be. */
export function shared<Item>(items: readonly Item[], count: number): Item[][] {
  const edge = (index: number): number => Math.ceil((index * items.length) / count);
  return times(count, (index) => items.slice(edge(index), edge(index + 1)));
}

/** The item for a turn, going round a list that is not empty. */
export function inTurn<Item>(items: readonly Item[], turn: number): Item {
  return items[turn % items.length] as Item;
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random.integer(0, left.length - 1), 1));
}
