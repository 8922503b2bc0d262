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
  for (let row = 0; row < onto.height; row++) {
    const level = row + 0.5;
    const crossings = edge
      .flatMap(([x, y], index) => {
        const [fromX, fromY] = edge.at(index - 1) ?? [x, y];
        return y > level === fromY > level ? [] : [x + ((fromX - x) * (level - y)) / (fromY - y)];
      })
      .toSorted((a, b) => a - b);
    for (let index = 0; index < crossings.length; index += 2) {
      const [left = 0, right = 0] = crossings.slice(index);
      fillSprite(onto, [left, row, right - left, 1], choose);
    }
  }
}
