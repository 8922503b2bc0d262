// Cuts narrow ways through the hedge round each letter, so that the maze's routes run through the words.
import { cellAt, indexOf, openNeighbours, type Cell, type Grid } from '../../grid/grid.ts';
import { STEPS } from '../../grid/walk.ts';
import type { Random } from '../../math/random.ts';

/** Doors are at least this many steps apart, so that the letters keep their outlines. */
const DOOR_SPACING = 11;
/** A region of fewer cells than this is an accent or a dot. */
const LEAST_LETTER_CELLS = 60;

interface Door {
  /** The hedge that it takes away. */
  cells: number[];
  /** The two regions that it joins. */
  ends: [number, number];
  /** Whether it ties an accent or a dot to a letter, which would turn Ü into O. */
  blurs: boolean;
}

/** For each open cell, the first cell of the region that it is joined to. */
function regionsOf(grid: Grid): Int32Array {
  const regions = new Int32Array(grid.open.length).fill(-1);
  for (let first = 0; first < regions.length; first++) {
    if (!grid.open[first] || regions[first] !== -1) continue;
    regions[first] = first;
    const queue = [first];
    for (const index of queue) {
      for (const next of openNeighbours(grid, index)) {
        if (regions[next] === -1) queue.push(next);
        regions[next] = first;
      }
    }
  }
  return regions;
}

/** Every straight cut from a junction in a letter to another region. The maze lies all round, so each one ends. */
function possibleDoors(grid: Grid, junctions: readonly Cell[]): Door[] {
  const regions = regionsOf(grid);
  const corridors = regions[indexOf(grid, [1, 1])];
  const sizes = new Int32Array(regions.length);
  for (const region of regions) if (region >= 0) sizes[region] = (sizes[region] ?? 0) + 1;
  return junctions.flatMap((junction) =>
    Object.values(STEPS).flatMap(({ x, y }): Door[] => {
      const [from, step] = [indexOf(grid, junction), indexOf(grid, [x, y])];
      const cells: number[] = [];
      let to = from + step;
      for (; grid.open[to] === 0; to += step) cells.push(to);
      const ends: Door['ends'] = [regions[from] ?? 0, regions[to] ?? 0];
      const blurs = ends[1] !== corridors && ends.some((region) => (sizes[region] ?? 0) < LEAST_LETTER_CELLS);
      return ends[0] === ends[1] ? [] : [{ cells, ends, blurs }];
    }),
  );
}

/** Opens doors all round the letters, and then whichever more it takes to leave no region shut off. */
export function openDoors(grid: Grid, junctions: readonly Cell[], hedgeCells: number, random: Random): void {
  const doors = possibleDoors(grid, junctions)
    .map((door) => ({ door, turn: Math.max(door.cells.length, hedgeCells) + random.next() }))
    .toSorted((a, b) => Number(a.door.blurs) - Number(b.door.blurs) || a.turn - b.turn)
    .map(({ door }) => door);
  const places: Cell[] = [];
  const joinedTo = new Map<number, number>();
  const rootOf = (region: number): number =>
    joinedTo.has(region) ? rootOf(joinedTo.get(region) ?? 0) : region;

  function open({ cells, ends }: Door): void {
    for (const index of cells) grid.open[index] = 1;
    const [one, other] = [rootOf(ends[0]), rootOf(ends[1])];
    if (one !== other) joinedTo.set(one, other);
  }

  for (const door of doors.filter(({ cells, blurs }) => cells.length === hedgeCells && !blurs)) {
    const [x, y] = cellAt(grid, door.cells[0] ?? 0);
    if (places.some((place) => Math.abs(place[0] - x) + Math.abs(place[1] - y) < DOOR_SPACING)) continue;
    places.push([x, y]);
    open(door);
  }
  for (const door of doors) if (rootOf(door.ends[0]) !== rootOf(door.ends[1])) open(door);
}
