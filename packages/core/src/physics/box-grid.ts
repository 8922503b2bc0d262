import type { Rectangle } from '../math/geometry.ts';
import { areaCovered, type Box, type Contact, type Obstacles, type Path } from './bodies.ts';
import { SLACK, sweepAll } from './sweep.ts';

export interface GridLayout {
  /** Where the balls mostly fly. Balls and boxes outside it still meet, only less quickly. */
  area: Rectangle;
  /** About the size of a typical box is best. */
  cellSize: number;
  /** The radius of the largest ball. */
  radius: number;
}

/** The faster form of obstacles for `moveBall`, for many balls among boxes that seldom change. */
export interface BoxGrid<Obstacle extends Box> extends Obstacles<Obstacle> {
  /** Replaces the boxes. Call it whenever one is added, moved or taken away, even from a hit handler. */
  fill(boxes: readonly Obstacle[]): void;
}

const MOST_CELLS = 1_000_000;

/** Each cell lists the boxes that a ball can touch while its centre is in that cell. */
class Grid<Obstacle extends Box> implements BoxGrid<Obstacle> {
  boxes: readonly Obstacle[] = [];
  private cells: Obstacle[][] = [];
  private readonly left: number;
  private readonly top: number;
  private readonly cellSize: number;
  private readonly radius: number;
  private readonly columns: number;
  private readonly rows: number;

  constructor({ area, cellSize, radius }: GridLayout) {
    this.left = area.x;
    this.top = area.y;
    this.cellSize = cellSize;
    this.radius = radius;
    this.columns = Math.ceil(area.width / cellSize);
    this.rows = Math.ceil(area.height / cellSize);
    if (!(this.columns >= 1 && this.rows >= 1 && this.columns * this.rows <= MOST_CELLS))
      throw new RangeError(`area and cellSize must make from 1 to ${MOST_CELLS} cells.`);
  }

  fill(boxes: readonly Obstacle[]): void {
    const { cellSize, columns, rows } = this;
    const reach = this.radius + SLACK;
    this.boxes = boxes;
    this.cells = Array.from({ length: columns * rows }, () => []);
    for (const box of boxes) {
      const { x, y, width, height } = areaCovered(box, 0, 1);
      const firstColumn = cellOf(x - reach - this.left, cellSize, columns);
      const lastColumn = cellOf(x + width + reach - this.left, cellSize, columns);
      const lastRow = cellOf(y + height + reach - this.top, cellSize, rows);
      for (let row = cellOf(y - reach - this.top, cellSize, rows); row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++)
          this.cells[row * columns + column]?.push(box);
      }
    }
  }

  /** Visits the cells along the path in order, and stops at the first in which there is a contact. */
  search(path: Path, contact: Contact): Obstacle | undefined {
    if (path.radius > this.radius) throw new RangeError(`This grid is for a radius of up to ${this.radius}.`);
    const { cellSize, columns, rows } = this;
    const { vx, vy, time } = path;
    const end = contact.time;
    const x = path.x - this.left;
    const y = path.y - this.top;
    let column = cellOf(x, cellSize, columns);
    let row = cellOf(y, cellSize, rows);
    for (;;) {
      const leavesColumn = time + waitInCell(x, vx, column, cellSize, columns);
      const leavesRow = time + waitInCell(y, vy, row, cellSize, rows);
      const leaves = leavesColumn < leavesRow ? leavesColumn : leavesRow;
      contact.time = leaves < end ? leaves : end;
      const box = sweepAll(path, this.cells[row * columns + column] ?? [], contact);
      if (box || !(leaves < end)) return box;
      if (leavesColumn < leavesRow) column += vx > 0 ? 1 : -1;
      else row += vy > 0 ? 1 : -1;
    }
  }
}

/** The outermost cells reach out without end. */
function cellOf(position: number, cellSize: number, count: number): number {
  const cell = position / cellSize;
  return cell >= count ? count - 1 : cell > 0 ? cell | 0 : 0;
}

function waitInCell(
  position: number,
  velocity: number,
  cell: number,
  cellSize: number,
  count: number,
): number {
  if (velocity > 0 && cell < count - 1) return ((cell + 1) * cellSize - position) / velocity;
  if (velocity < 0 && cell > 0) return (cell * cellSize - position) / velocity;
  return Infinity;
}

export function createBoxGrid<Obstacle extends Box>(
  boxes: readonly Obstacle[],
  layout: GridLayout,
): BoxGrid<Obstacle> {
  const grid = new Grid<Obstacle>(layout);
  grid.fill(boxes);
  return grid;
}
