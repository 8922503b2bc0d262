import { beside, isGoal, isPickup, type Atlas, type Cell } from '../index.ts';
import type { State } from './types.ts';
import { dueAt, entityOf, homeOf, isFree, isPresent, snaresAt, worldOf } from './world.ts';

/** Each cell that a walk reaches, by the atlas's index and nearest first, with the cell that it came from. */
export type Routes = Map<number, { cell: Cell; from: Cell }>;

export type IsOpen = (cell: Cell) => boolean;

/** Walks out from the starts, over the cells that `isOpen` allows. */
export function spread(
  atlas: Atlas,
  starts: readonly Cell[],
  isOpen: IsOpen,
  mostCells: number = Infinity,
): Routes {
  const routes: Routes = new Map(starts.map((cell) => [atlas.indexAt(...cell), { cell, from: cell }]));
  for (const { cell: from } of routes.values()) {
    if (routes.size >= mostCells) break;
    for (const cell of beside(from)) {
      const index = atlas.indexAt(...cell);
      if (!routes.has(index) && isOpen(cell)) routes.set(index, { cell, from });
    }
  }
  return routes;
}

/** Where to go from a cell to come nearer to the routes' starts. A warp or a trigger must be left to be set off. */
export function nextCell(state: State, routes: Routes, cell: Cell): Cell | undefined {
  const { atlas } = worldOf(state.options.level);
  const own = routes.get(atlas.indexAt(...cell));
  const mustLeave = own && own.cell === own.from && dueAt(state, cell).some((id) => isPresent(state, id));
  return own && !mustLeave ? own.from : beside(cell).find((next) => routes.has(atlas.indexAt(...next)));
}

/** Whether nothing happens to a player who arrives in a cell. */
function isSafeLanding(state: State, cell: Cell): boolean {
  return !snaresAt(state, cell).some((id) => isGoal(entityOf(state, id)) || isPickup(entityOf(state, id)));
}

/** The warps that can be walked onto now and do nothing else, with where they lead. */
function shortcutsOf(state: State): { entrance: Cell; exit: Cell }[] {
  const { warps, ids } = worldOf(state.options.level);
  return warps.flatMap((id) => {
    const entity = entityOf(state, id);
    const target = entity.kind === 'warp' ? ids.get(entity.to) : undefined;
    const entrance = homeOf(state, id);
    const isClear = isFree(state, entrance) && snaresAt(state, entrance).join() === `${id}`;
    return isClear && target !== undefined ? { entrance, exit: homeOf(state, target) } : [];
  });
}

/**
 * Finds the origin from which an end is fewest warps away. Its routes lead to an end, or else to the first
 * warp on the way.
 */
export function findWay(
  state: State,
  origins: readonly Cell[],
  ends: readonly Cell[],
  isOpen: IsOpen,
  mostCells: number = Infinity,
): { origin: number; routes: Routes } | null {
  const { atlas } = worldOf(state.options.level);
  const unused = new Set(shortcutsOf(state));
  let cellsLeft = mostCells;
  for (let starts = ends; starts.length > 0 && cellsLeft > 0;) {
    const routes = spread(atlas, starts, isOpen, cellsLeft);
    const origin = origins.findIndex((cell) => nextCell(state, routes, cell));
    if (origin >= 0) return { origin, routes };
    cellsLeft -= routes.size + unused.size;
    const leadsOn = (exit: Cell): boolean => routes.has(atlas.indexAt(...exit)) || isSafeLanding(state, exit);
    const leading = [...unused].filter(({ exit }) => leadsOn(exit) && nextCell(state, routes, exit));
    for (const shortcut of leading) unused.delete(shortcut);
    starts = leading.map(({ entrance }) => entrance);
  }
  return null;
}
