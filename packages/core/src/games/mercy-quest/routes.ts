import { SIDE_STEPS, type Atlas, type Cell } from '../../index.ts';

/** Each cell that a walk reaches, by the atlas's index and nearest first, with the cell that it came from. */
export type Routes = Map<number, { cell: Cell; from: Cell }>;

/** Walks out from the starts, over the tiles that can be walked on and that `isOpen` allows. */
export function spread(atlas: Atlas, starts: readonly Cell[], isOpen: (cell: Cell) => boolean): Routes {
  const routes: Routes = new Map(starts.map((cell) => [atlas.indexAt(...cell), { cell, from: cell }]));
  for (const { cell: from } of routes.values()) {
    for (const [across, down] of SIDE_STEPS) {
      const cell: Cell = [from[0] + across, from[1] + down];
      const index = atlas.indexAt(...cell);
      if (!routes.has(index) && !atlas.blocksMove(...cell) && isOpen(cell)) routes.set(index, { cell, from });
    }
  }
  return routes;
}
