import type { Point } from '../math/geometry.ts';
import { quantise, wrap } from '../math/numbers.ts';
import type { Direction, Seat } from '../run/input.ts';
import type { CellTest } from './sight.ts';

export const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];

export const STEPS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

/** Someone a cell wide who keeps to the lanes of a grid, placed by the top left corner in pixels. */
export interface Walker extends Point {
  heading: Direction;
  moving: boolean;
}

export interface Lanes {
  cellPixels: number;
  blocks: CellTest;
}

/** The direction that was pressed last, and how much longer it counts once it is let go. */
export interface TurnBuffer {
  direction: Direction;
  ticksLeft: number;
}

/** Places are kept to a power of two, which sums exactly, so that a speed such as 1.1 cannot drift off the lanes. */
const STEPS_A_PIXEL = 1024;
/** How far a stick must lean along an axis to count. */
const LEAST_LEAN = 0.35;

function lean({ x, y }: Point, direction: Direction): number {
  return x * STEPS[direction].x + y * STEPS[direction].y;
}

/** The ways that a player wants to go this tick, best first. A tap is remembered for `bufferTicks`. */
export function readWishes(
  buffer: TurnBuffer,
  { pressed, move }: Pick<Seat, 'pressed' | 'move'>,
  bufferTicks: number,
): Direction[] {
  const tapped = DIRECTIONS.find((direction) => direction === pressed.at(-1));
  buffer.direction = tapped ?? buffer.direction;
  buffer.ticksLeft = tapped ? bufferTicks : Math.max(0, buffer.ticksLeft - 1);
  const isLatest = (direction: Direction): number => Number(direction === buffer.direction);
  const held = DIRECTIONS.filter((direction) => lean(move, direction) >= LEAST_LEAN).toSorted(
    (a, b) => lean(move, b) - lean(move, a) || isLatest(b) - isLatest(a),
  );
  return buffer.ticksLeft > 0 ? [buffer.direction, ...held] : held;
}

/**
 * Walks so many pixels, taking the first wish that is open at each cell on the way, so that no speed
 * skips an opening. While every wish is blocked it carries on, and with none it stops at the next cell.
 */
export function walk(walker: Walker, wishes: readonly Direction[], pixels: number, lanes: Lanes): void {
  const { cellPixels, blocks } = lanes;
  const [first] = wishes;
  for (let left = pixels; left > 0;) {
    if (walker.x % cellPixels === 0 && walker.y % cellPixels === 0) {
      const ways = first && walker.moving ? [...wishes, walker.heading] : wishes;
      const way = ways.find(
        (each) => !blocks(walker.x / cellPixels + STEPS[each].x, walker.y / cellPixels + STEPS[each].y),
      );
      walker.heading = way ?? first ?? walker.heading;
      walker.moving = way !== undefined;
      if (!way) return;
    } else if (first && lean(STEPS[first], walker.heading) < 0) {
      walker.heading = first;
    }
    const step = STEPS[walker.heading];
    const axis = step.x === 0 ? 'y' : 'x';
    const toNextCell = cellPixels - wrap(walker[axis] * step[axis], cellPixels);
    walker[axis] = quantise(walker[axis] + step[axis] * Math.min(left, toNextCell), STEPS_A_PIXEL);
    left -= toNextCell;
  }
}
