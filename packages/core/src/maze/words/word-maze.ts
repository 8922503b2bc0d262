// A maze that spells words. The letters are broad avenues, each within a thick hedge that sets it off.
// Corridors fill the rest, and doors lead from them into the letters, and from one letter to the next.
import { cellAt, indexOf, type Cell, type Grid } from '../../grid/grid.ts';
import type { Size } from '../../math/geometry.ts';
import { createRandom, type Random } from '../../math/random.ts';
import { carve } from '../carve.ts';
import { HEDGE, PATH, createMaze, type Maze } from '../maze.ts';
import { openDoors } from './doors.ts';
import { extentOf, fit, type Fit, type Wish } from './fit.ts';
import { placeRace } from './race.ts';
import { spell } from './spell.ts';
import { typeset } from './typeset.ts';

/** How thick the hedge round a letter is. */
const HEDGE_CELLS = 3;

function blankGrid({ width, height }: Size): Grid {
  return { width, height, open: new Uint8Array(width * height) };
}

/** The cells that the pen's middle passes: each dot, and the ways to the dots beside it. */
function strokesOf({ block, pen, size }: Fit): Cell[] {
  const extent = extentOf(block, pen, 0);
  const inset = (side: keyof Size): number => 2 * Math.floor((size[side] - extent[side]) / 4) + 1 + pen.reach;
  const [left, top] = [inset('width'), inset('height')];
  const dots = new Set(block.dots.map(String));
  const has = (x: number, y: number): boolean => dots.has(String([x, y]));
  return block.dots.flatMap(([x, y]) => {
    const cells: Cell[] = [[left + pen.pitch * x, top + pen.pitch * y]];
    for (const [across, down] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [-1, 1],
    ] as const) {
      // A slant that cuts across a corner would blunt it.
      const cutsCorner = across !== 0 && down !== 0 && (has(x + across, y) || has(x, y + down));
      if (!has(x + across, y + down) || cutsCorner) continue;
      for (let step = 1; step < pen.pitch; step++)
        cells.push([left + pen.pitch * x + across * step, top + pen.pitch * y + down * step]);
    }
    return cells;
  });
}

/** A grid that is open within so many cells of the strokes. */
function inked(size: Size, strokes: readonly Cell[], reach: number): Grid {
  const grid = blankGrid(size);
  for (const [x, y] of strokes) {
    for (let row = y - reach; row <= y + reach; row++)
      grid.open.fill(1, indexOf(size, [x - reach, row]), indexOf(size, [x + reach + 1, row]));
  }
  return grid;
}

/** `hedged` is the letters with the ground round them that corridors keep off. */
function layOut(letters: Grid, hedged: Grid, random: Random): string[] {
  const grid = { ...letters, open: letters.open.slice() };
  // Lanes run along the odd rows and columns. An even side's spare cell thickens the outer hedge.
  const lattice = blankGrid({
    width: Math.floor((grid.width - 1) / 2),
    height: Math.floor((grid.height - 1) / 2),
  });
  const junctions = Array.from(lattice.open, (_, junction): Cell => {
    const [x, y] = cellAt(lattice, junction);
    return [2 * x + 1, 2 * y + 1];
  });
  const cells = junctions.map((junction) => indexOf(grid, junction));
  const inLetters = junctions.filter((junction) => letters.open[indexOf(grid, junction)]);
  lattice.open.set(cells.map((index) => Number(!hedged.open[index])));

  for (const link of carve(lattice, random.integer(0, lattice.width - 2), random)) {
    const [from, to] = [cells[link[0]] ?? 0, cells[link[1]] ?? 0];
    for (const index of [from, (from + to) / 2, to]) grid.open[index] = 1;
  }
  openDoors(grid, inLetters, HEDGE_CELLS, random);
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from(grid.open.subarray(y * grid.width, (y + 1) * grid.width), (open) =>
      open ? PATH : HEDGE,
    ).join(''),
  );
}

export function generateWordMaze(seed: number, text: string, wish: Wish): Maze {
  const spelling = spell(text);
  const plan = fit(typeset(spelling), wish, spelling.name);
  const strokes = strokesOf(plan);
  const letters = inked(plan.size, strokes, plan.pen.reach);
  const hedged = inked(plan.size, strokes, plan.pen.reach + HEDGE_CELLS - 1);
  const random = createRandom(seed);
  let maze: Maze | null = null;
  while (!maze) maze = placeRace(createMaze(spelling.name, layOut(letters, hedged, random)), letters, random);
  return maze;
}
