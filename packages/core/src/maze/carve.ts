// Lays out corridors between the junctions of a lattice. The maze grows from one ring, and each new
// corridor leaves it at one junction and rejoins it at another. So no junction is ever a chokepoint.
import { openNeighbours, type Grid } from '../grid/grid.ts';
import type { Random } from '../math/random.ts';

/** How many junctions a corridor wanders through before it heads back. */
const WANDER = { least: 3, most: 11 } as const;
/** The chance that a corridor which fills a pocket stops there as a dead end. */
const DEAD_END_CHANCE = 0.65;

/** Two neighbouring junctions with a path between them. */
export type Link = readonly [from: number, to: number];

interface Works {
  lattice: Grid;
  joined: Uint8Array;
}

/** The shortest way on from a corridor's end to the maze, other than where it began. Empty if it is shut in. */
function wayBack({ lattice, joined }: Works, corridor: readonly number[]): number[] {
  const ways = [corridor.slice(-1)];
  const seen = new Set(corridor);
  for (const way of ways) {
    for (const next of openNeighbours(lattice, way.at(-1) ?? 0)) {
      if (seen.has(next)) continue;
      if (joined[next]) return [...way.slice(1), next];
      seen.add(next);
      ways.push([...way, next]);
    }
  }
  return [];
}

function digCorridor(works: Works, start: number, random: Random): number[] {
  const corridor = [start];
  const freeBeside = (junction: number): number[] =>
    openNeighbours(works.lattice, junction).filter((next) => !works.joined[next] && !corridor.includes(next));

  for (let steps = random.integer(WANDER.least, WANDER.most); steps > 0; steps--) {
    const free = freeBeside(corridor.at(-1) ?? start);
    if (free.length > 0) corridor.push(random.pick(free));
  }
  // No later corridor can begin in a filled pocket, so a dead end there costs no route.
  const fillsPocket = corridor.slice(1).every((junction) => freeBeside(junction).length === 0);
  if (fillsPocket && random.chance(DEAD_END_CHANCE)) return corridor;

  let rest = wayBack(works, corridor);
  while (rest.length === 0 && corridor.length > 2) {
    corridor.pop();
    rest = wayBack(works, corridor);
  }
  return [...corridor, ...rest];
}

/** Joins every open junction that can be reached from the first ring, whose top left one is `corner`. */
export function carve(lattice: Grid, corner: number, random: Random): Link[] {
  const { width, open } = lattice;
  const works = { lattice, joined: new Uint8Array(open.length) };
  const links: Link[] = [];
  const frontier: number[] = [];

  function add(corridor: readonly number[]): void {
    for (const [place, junction] of corridor.entries()) {
      if (place > 0) links.push([corridor[place - 1] ?? 0, junction]);
      if (!works.joined[junction]) frontier.push(junction);
      works.joined[junction] = 1;
    }
  }

  add([corner, corner + 1, corner + 1 + width, corner + width, corner]);
  while (frontier.length > 0) {
    const place = random.integer(0, frontier.length - 1);
    const start = frontier[place] ?? 0;
    if (openNeighbours(lattice, start).some((next) => !works.joined[next]))
      add(digCorridor(works, start, random));
    else frontier.copyWithin(place, -1).pop();
  }
  return links;
}
