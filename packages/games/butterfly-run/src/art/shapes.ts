// Large shapes and long strokes. Each is written as the points that it bends towards, and passes
// through those that end in `!`, with a corner.
import { fillSprite, pointOn, type Curve, type Sprite } from '@pocket-arcade/stage';

export type Corner = readonly [x: number, y: number];

const STEPS_A_BEND = 24;

function cornersOf(shape: string): Corner[] {
  return shape.split(/\s+/).flatMap((word): Corner[] => {
    const [x = 0, y = 0] = word.split(',').map((part) => Number.parseInt(part));
    return Array<Corner>(word.endsWith('!') ? 2 : 1).fill([x, y]);
  });
}

function edgeOf(shape: string): Corner[] {
  const points = cornersOf(shape);
  return points.flatMap(([x, y], index) => {
    const [fromX, fromY] = points.at(index - 1) ?? [x, y];
    const [toX, toY] = points[(index + 1) % points.length] ?? [x, y];
    const curve: Curve = [(fromX + x) / 2, (fromY + y) / 2, x, y, (x + toX) / 2, (y + toY) / 2];
    return Array.from({ length: STEPS_A_BEND }, (_, step) => pointOn(curve, step / STEPS_A_BEND));
  });
}

/** The places along a stroke that begins and ends with a corner. It does not go back to its start. */
export function traceOf(stroke: string): Corner[] {
  return edgeOf(stroke).slice(STEPS_A_BEND, -STEPS_A_BEND);
}

export function paintShape(onto: Sprite, shape: string, choose: (x: number, y: number) => string): void {
  const edge = edgeOf(shape);
  /** Where the edge crosses the middle of each row. */
  const crossings = new Map<number, number[]>();
  for (const [index, [x, y]] of edge.entries()) {
    const [fromX, fromY] = edge.at(index - 1) ?? [x, y];
    for (let row = Math.ceil(Math.min(y, fromY) - 0.5); row + 0.5 < Math.max(y, fromY); row++)
      crossings.set(row, [...(crossings.get(row) ?? []), x + ((fromX - x) * (row + 0.5 - y)) / (fromY - y)]);
  }
  for (const [row, places] of crossings) {
    places.sort((a, b) => a - b);
    for (let index = 0; index < places.length; index += 2) {
      const [left = 0, right = 0] = places.slice(index);
      fillSprite(onto, [left, row, right - left, 1], choose);
    }
  }
}
