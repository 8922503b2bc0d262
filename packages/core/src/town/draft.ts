// A town while it is being made.
import { createRandom, type Random } from '../math/random.ts';
import type { Drawing } from '../quest/drawing.ts';
import type { Entity, TileKind } from '../quest/quest.ts';
import { standardLegend } from '../quest/tiles.ts';
import { drawingOf, type Sketch } from './art/inks.ts';
import type { Contents } from './contents.ts';
import type { Say } from './words.ts';

export interface Draft extends Contents {
  say: Say;
  random: Random;
  legend: Record<string, TileKind>;
  entities: Entity[];
  art: Map<string, Drawing>;
}

export function createDraft(contents: Contents, say: Say, seed: number): Draft {
  return {
    ...contents,
    say,
    random: createRandom(seed),
    legend: standardLegend(),
    entities: [],
    art: new Map(),
  };
}

/** Gives back the look's name. It is drawn when it is first wanted, so a town holds only the art that it shows. */
export function look({ art }: Draft, name: string, sketch: () => Sketch): string {
  if (!art.has(name)) art.set(name, drawingOf(name, sketch()));
  return name;
}

/** Goes round a list, in an order of the seed's, so that neighbours differ. */
export function deck<Item>(random: Random, items: readonly Item[]): (turn: number) => Item {
  const left = [...items];
  const order = items.flatMap(() => left.splice(random.integer(0, left.length - 1), 1));
  return (turn) => order[turn % order.length] as Item;
}
