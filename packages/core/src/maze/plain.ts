// A maze without words. The game imports only this, so that it does not carry the lettering.
import { cellAt } from '../grid/grid.ts';
import type { Size } from '../math/geometry.ts';
import { createRandom, type Random } from '../math/random.ts';
import { carve } from './carve.ts';
import { placeFairStarts } from './fair-starts.ts';
import { HEDGE, PATH, createMaze, type Maze } from './maze.ts';

export const FEWEST_GENERATED_CELLS_A_SIDE = 11;

/** Where the lanes run along one side. An even side has a cell to spare, and one hedge is made thick. */
function lanes(cells: number, random: Random): number[] {
  const count = Math.floor((cells - 1) / 2);
  const thickBefore = cells % 2 === 0 ? random.integer(1, count - 1) : count;
  return Array.from({ length: count }, (_, lane) => 1 + 2 * lane + Number(lane >= thickBefore));
}

function layOut({ width, height }: Size, random: Random): string[] {
  const columns = lanes(width, random);
  const rows = lanes(height, random);
  const open = new Uint8Array(columns.length * rows.length).fill(1);
  const lattice = { width: columns.length, height: rows.length, open };
  const corner = random.integer(0, rows.length - 2) * columns.length + random.integer(0, columns.length - 2);
  const cells = Array.from({ length: height }, () => Array.from({ length: width }, () => HEDGE));
  for (const link of carve(lattice, corner, random)) {
    const [left, top] = cellAt(lattice, Math.min(...link));
    const [right, bottom] = cellAt(lattice, Math.max(...link));
    for (const row of cells.slice(rows[top], (rows[bottom] ?? 0) + 1))
      row.fill(PATH, columns[left], (columns[right] ?? 0) + 1);
  }
  return cells.map((row) => row.join(''));
}

/** A fair maze of exactly this size, in which Granny is at least (width + height) / 2 steps from Kitty. */
export function generatePlainMaze(seed: number, size: Size): Maze {
  const random = createRandom(seed);
  let maze: Maze | null = null;
  while (!maze)
    maze = placeFairStarts(
      createMaze(`Maze ${seed}`, layOut(size, random)),
      random,
      (size.width + size.height) / 2,
    );
  return maze;
}
