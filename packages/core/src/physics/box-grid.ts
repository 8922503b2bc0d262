import type { Rectangle } from '../math/geometry.ts';
import { areaCovered, type Box, type Contact, type Obstacles, type Path } from './bodies.ts';
import { sweepAll } from './sweep.ts';

export interface GridLayout {
  /** Where the balls mostly fly. Balls and boxes outside it still meet, only less quickly. */
  area: Rectangle;
  /** About the size of a typical box is best, and no less than a ball. */
  cellSize: number;
}

/** The faster form of obstacles for `moveBall`, for many balls among boxes that seldom change. */
export interface BoxGrid<Obstacle extends Box> extends Obstacles<Obstacle> {
  /** Replaces the boxes. Call it whenever one is added, moved or taken away, even from a hit handler. */
  fill(boxes: readonly Obstacle[]): void;
}

const MOST_CELLS = 100_000;
/** A patch is a rectangle of cells, at most this many each way. */
const WIDEST_PATCH = 4;
/** More than rounding can add to a position, so that no box is missed at the edge of a cell. */
const SLACK = 1e-6;

/** Follows a path a cell's length at a time, and sweeps only the boxes in the cells under each stretch. */
class Grid<Obstacle extends Box> implements BoxGrid<Obstacle> {
  boxes: readonly Obstacle[] = [];
  /** The boxes in each patch, listed when a ball first passes over it. */
  private patches: (readonly Obstacle[] | undefined)[] = [];
  private readonly cells: { left: number; top: number; perUnit: number; columns: number; rows: number };

  constructor({ area, cellSize }: GridLayout) {
    const columns = Math.ceil(area.width / cellSize);
    const rows = Math.ceil(area.height / cellSize);
    if (!(columns >= 1 && rows >= 1 && columns * rows <= MOST_CELLS))
      throw new RangeError(`area and cellSize must make from 1 to ${MOST_CELLS} cells.`);
    this.cells = { left: area.x, top: area.y, perUnit: 1 / cellSize, columns, rows };
  }

  fill(boxes: readonly Obstacle[]): void {
    this.boxes = boxes;
    const count = this.cells.columns * this.cells.rows * WIDEST_PATCH * WIDEST_PATCH;
    this.patches = Array<undefined>(count).fill(undefined);
  }

  search(path: Path, contact: Contact): Obstacle | undefined {
    const { left, top, perUnit, columns, rows } = this.cells;
    // From here on, lengths are in cells.
    const x = (path.x - left) * perUnit;
    const y = (path.y - top) * perUnit;
    const vx = path.vx * perUnit;
    const vy = path.vy * perUnit;
    const reach = (path.radius + SLACK) * perUnit;
    const pace = Math.max(Math.abs(vx), Math.abs(vy));
    const end = contact.time;
    // A slow ball needs only one stretch, and one that could cross the whole grid would need too many.
    const stride = pace > 1 && pace < columns + rows ? 1 / pace : end;
    let fromX = x;
    let fromY = y;
    for (let until = path.time + stride; ; until += stride) {
      contact.time = Math.min(until, end);
      const toX = x + vx * (contact.time - path.time);
      const toY = y + vy * (contact.time - path.time);
      const boxes = this.boxesIn(
        cellAt(Math.min(fromX, toX) - reach, columns),
        cellAt(Math.min(fromY, toY) - reach, rows),
        cellAt(Math.max(fromX, toX) + reach, columns),
        cellAt(Math.max(fromY, toY) + reach, rows),
      );
      const box = boxes.length > 0 ? sweepAll(path, boxes, contact) : undefined;
      if (box || !(until < end)) return box;
      fromX = toX;
      fromY = toY;
    }
  }

  private boxesIn(left: number, top: number, right: number, bottom: number): readonly Obstacle[] {
    if (right - left >= WIDEST_PATCH || bottom - top >= WIDEST_PATCH) return this.boxes;
    const patch =
      ((top * this.cells.columns + left) * WIDEST_PATCH + right - left) * WIDEST_PATCH + bottom - top;
    return (this.patches[patch] ??= this.list(left, top, right, bottom));
  }

  /** The boxes keep their order, so that a tie goes to the same one as in an array. */
  private list(left: number, top: number, right: number, bottom: number): Obstacle[] {
    const { cells } = this;
    const columnAt = (x: number): number => cellAt((x - cells.left) * cells.perUnit, cells.columns);
    const rowAt = (y: number): number => cellAt((y - cells.top) * cells.perUnit, cells.rows);
    return this.boxes.filter((box) => {
      const { x, y, width, height } = areaCovered(box, 0, 1);
      return (
        columnAt(x) <= right && columnAt(x + width) >= left && rowAt(y) <= bottom && rowAt(y + height) >= top
      );
    });
  }
}

/** Arranges boxes in a grid, or throws if the layout makes no sense. */
export function createBoxGrid<Obstacle extends Box>(
  boxes: readonly Obstacle[],
  layout: GridLayout,
): BoxGrid<Obstacle> {
  const grid = new Grid<Obstacle>(layout);
  grid.fill(boxes);
  return grid;
}

/** The outermost cells reach out without end. */
function cellAt(position: number, count: number): number {
  return Math.max(0, Math.min(position, count - 1)) | 0;
}
