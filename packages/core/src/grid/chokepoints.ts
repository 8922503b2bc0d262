import { openNeighbours, type Grid } from './grid.ts';

export interface Bottlenecks {
  /** The cells that every way between the two ends has to pass. */
  chokepoints: number[];
  /** Whether there are two ways between the ends that share no other cell. */
  twoRoutes: boolean;
}

/** Walks a shortest route once, noting how far along it the detours that began so far come out. */
export function findBottlenecks(grid: Grid, route: readonly number[]): Bottlenecks {
  const placeOnRoute = new Map(route.map((index, place) => [index, place]));
  const seen = new Uint8Array(grid.open.length);
  const chokepoints: number[] = [];
  let bypassedUpTo = 0;
  for (const [place, start] of route.slice(0, -1).entries()) {
    if (place > 0 && bypassedUpTo <= place) chokepoints.push(start);
    const queue = [start];
    for (const index of queue) {
      for (const next of openNeighbours(grid, index)) {
        const rejoins = placeOnRoute.get(next);
        if (rejoins === undefined && !seen[next]) queue.push(next);
        if (rejoins !== undefined && index !== start) bypassedUpTo = Math.max(bypassedUpTo, rejoins);
        seen[next] = 1;
      }
    }
  }
  return { chokepoints, twoRoutes: chokepoints.length === 0 && bypassedUpTo > 0 };
}
