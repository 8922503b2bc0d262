// Tries every order of doors. The player can always walk back and an open door stays open, so where
// they can be and which keys they hold both follow from the doors that they have opened.
import type { Colour } from './kinds.ts';
import type { Region, Regions } from './regions.ts';

/** The search gives up after visiting this many regions, over all the orders that it tries. */
const MOST_VISITS = 1_500_000;

/** Where an order of doors leaves the player, once no other door can be opened. */
export interface Outcome {
  reached: Set<Region>;
  /** The doors at which there was a choice, in the order taken. */
  choices: Region[];
}

export interface Solution {
  outcomes: Outcome[];
  /** False when the search gave up, so that there may be outcomes it has not seen. */
  complete: boolean;
}

function tally(counts: Map<Colour, number>, colour: Colour, change: number): void {
  counts.set(colour, (counts.get(colour) ?? 0) + change);
}

/** Walks everywhere that the chosen doors allow, and lists the doors that a key in hand would open next. */
function explore(
  { start, all }: Regions,
  chosen: ReadonlySet<Region>,
): { reached: Set<Region>; options: Region[] } {
  const reached = new Set<Region>();
  const facing = new Set<Region>();
  const inHand = new Map<Colour, number>();
  const locked = new Map<Colour, number>();
  for (const region of all) {
    if (region.lock) tally(chosen.has(region) ? inHand : locked, region.lock, chosen.has(region) ? -1 : 1);
  }

  function enter(from: Region): void {
    const queue = [from];
    reached.add(from);
    facing.delete(from);
    for (const region of queue) {
      for (const colour of region.keys) tally(inHand, colour, 1);
      for (const next of region.neighbours) {
        if (next.lock && !chosen.has(next) && !reached.has(next)) facing.add(next);
        else if (!reached.has(next)) queue.push(next);
        if (!facing.has(next)) reached.add(next);
      }
    }
  }

  enter(start);
  for (;;) {
    const options = [...facing].filter(({ lock }) => lock && (inHand.get(lock) ?? 0) > 0);
    // A door is no choice when it is the only one, or when there are keys for all of its colour.
    const isFree = ({ lock }: Region): boolean =>
      lock !== null && (inHand.get(lock) ?? 0) >= (locked.get(lock) ?? 0);
    const door = options.length === 1 ? options[0] : options.find(isFree);
    if (!door?.lock) return { reached, options };
    tally(inHand, door.lock, -1);
    tally(locked, door.lock, -1);
    enter(door);
  }
}

export function solve(regions: Regions): Solution {
  const numbers = new Map(regions.all.map((region, index) => [region, index]));
  const outcomes: Outcome[] = [];
  const seen = new Set<string>();
  const waiting = [{ opened: [] as Region[], choices: [] as Region[] }];
  let visits = 0;
  // Depth first, so that a search that gives up has still seen some orders through.
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { reached, options } = explore(regions, new Set(next.opened));
    const opened = [...reached].filter(({ lock }) => lock);
    if (options.length === 0) outcomes.push({ reached, choices: next.choices });
    for (const door of options) {
      const name = [...opened, door]
        .map((each) => numbers.get(each) ?? 0)
        .toSorted((a, b) => a - b)
        .join();
      if (!seen.has(name)) waiting.push({ opened: [...opened, door], choices: [...next.choices, door] });
      seen.add(name);
    }
    visits += regions.all.length + options.length * opened.length;
    if (visits > MOST_VISITS) break;
  }
  return { outcomes, complete: waiting.length === 0 };
}
