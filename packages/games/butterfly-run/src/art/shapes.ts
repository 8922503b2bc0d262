// Large shapes with flat shading, lit from the right. A shape is written as the points that its edge
// bends towards. The edge passes through those that end in `!`, with a corner.
import {
  CLEAR,
  blankSprite,
  fillSprite,
  inkAt,
  limb,
  pointOn,
  type Curve,
  type Sprite,
} from '@pocket-arcade/stage';
import { CLOSE } from '../palette.ts';
import { SCENE } from './frame.ts';

/** Nothing to the left of this is near enough to the light to have a bright rim. */
const RIM_FROM_X = 96;

/** The places of the five inks in a shape's ramp. */
export const LINE = 0;
export const SHADOW = 1;
export const PLAIN = 2;
export const SHEEN = 3;
const RIM = 4;

type Corner = readonly [x: number, y: number];

function edgeOf(shape: string): Corner[] {
  const points = shape.split(/\s+/).flatMap((word): Corner[] => {
    const [x = 0, y = 0] = word.split(',').map((part) => Number.parseInt(part));
    return Array<Corner>(word.endsWith('!') ? 2 : 1).fill([x, y]);
  });
  return points.flatMap(([x, y], index) => {
    const [fromX, fromY] = points.at(index - 1) ?? [x, y];
    const [toX, toY] = points[(index + 1) % points.length] ?? [x, y];
    const curve: Curve = [(fromX + x) / 2, (fromY + y) / 2, x, y, (x + toX) / 2, (y + toY) / 2];
    return Array.from({ length: 8 }, (_, step) => pointOn(curve, step / 8));
  });
}

export function maskOf(shape: string): Sprite {
  const edge = edgeOf(shape);
  const mask = blankSprite(SCENE.width, SCENE.height + 8);
  for (let row = 0; row < mask.height; row++) {
    const level = row + 0.5;
    const crossings = edge
      .flatMap(([x, y], index) => {
        const [fromX, fromY] = edge.at(index - 1) ?? [x, y];
        return y > level === fromY > level ? [] : [x + ((fromX - x) * (level - y)) / (fromY - y)];
      })
      .toSorted((a, b) => a - b);
    for (let index = 0; index < crossings.length; index += 2) {
      const [left = 0, right = 0] = crossings.slice(index);
      fillSprite(mask, [left, row, right - left, 1], () => CLOSE.white);
    }
  }
  return mask;
}

export function paintShape(
  onto: Sprite,
  shape: string,
  ramp: string,
  shadowWidth: number,
  toneAt: (x: number, y: number) => number = () => PLAIN,
): void {
  const mask = maskOf(shape);
  const isOutside = (x: number, y: number): boolean => inkAt(mask, Math.max(0, x), y) === CLEAR;
  fillSprite(onto, [0, 0, onto.width, onto.height], (x, y) => {
    if (isOutside(x, y)) return false;
    if (isOutside(x - 1, y) || isOutside(x + 1, y) || isOutside(x, y - 1) || isOutside(x, y + 1))
      return ramp.charAt(LINE);
    if (isOutside(x + 3, y - 1) && x > RIM_FROM_X) return ramp.charAt(RIM);
    return ramp.charAt(isOutside(x - shadowWidth, y + Math.min(2, shadowWidth)) ? SHADOW : toneAt(x, y));
  });
}

export function paintStrokes(onto: Sprite, ink: string, radius: number, curves: readonly Curve[]): void {
  for (const curve of curves) limb(onto, curve, ink, radius, 0.4);
}
