// Shrinks a world to a graph: the regions in which the player walks freely, and the doors between them.
import type { Cell } from '../grid/grid.ts';
import { SIDE_STEPS, groupDoors, type Atlas } from './atlas.ts';
import type { Colour } from './kinds.ts';
import { entitiesOf, isGoal, type Entity, type Quest } from './quest.ts';

export interface Region {
  /** Set for a door, which takes a key to enter. */
  lock: Colour | null;
  /** The game ends on a goal, so nothing lies beyond one. */
  isGoal: boolean;
  keys: Colour[];
  neighbours: Set<Region>;
  /** One of its cells. */
  place: Cell;
}

export interface Regions {
  start: Region;
  /** Those that could be reached if every door were open. */
  all: Region[];
  at(cell: Cell): Region | undefined;
}

/** `barriers` are entities whose cells cannot be entered. */
export function findRegions(quest: Quest, atlas: Atlas, from: Cell, barriers: readonly Entity[]): Regions {
  const indexOf = (entity: Entity): number => atlas.indexAt(...atlas.cellOf(entity));
  const barred = new Set(barriers.map(indexOf));
  const goals = new Set(quest.entities.filter(isGoal).map(indexOf));
  const doors = new Map(
    groupDoors(quest, atlas).flatMap((door) => door.map((tile) => [indexOf(tile), door] as const)),
  );
  const regions = Array.from<Region | undefined>({ length: atlas.cellCount });
  const all: Region[] = [];
  const borders: [Region, Cell][] = [];

  /** Neighbouring cells are one region when this is the same for both. */
  const natureOf = (index: number): unknown => doors.get(index) ?? goals.has(index);

  function flood(place: Cell): Region {
    const first = atlas.indexAt(...place);
    const nature = natureOf(first);
    const region: Region = {
      lock: doors.get(first)?.[0]?.colour ?? null,
      isGoal: false,
      keys: [],
      neighbours: new Set(),
      place,
    };
    const queue = [place];
    regions[first] = region;
    all.push(region);
    for (const [x, y] of queue) {
      if (goals.has(atlas.indexAt(x, y))) region.isGoal = true;
      for (const [across, down] of SIDE_STEPS) {
        const next: Cell = [x + across, y + down];
        const index = atlas.indexAt(...next);
        if (regions[index] === region || atlas.blocksMove(...next) || barred.has(index)) continue;
        if (natureOf(index) === nature) {
          regions[index] = region;
          queue.push(next);
        } else if (nature !== true) {
          borders.push([region, next]);
        }
      }
    }
    return region;
  }

  const at = (cell: Cell): Region | undefined => regions[atlas.indexAt(...cell)];
  const start = flood(from);
  for (const [region, beyond] of borders) region.neighbours.add(at(beyond) ?? flood(beyond));
  for (const key of entitiesOf(quest, 'key')) at(atlas.cellOf(key))?.keys.push(key.colour);
  return { start, all, at };
}
