import { length, type Point } from '../math/geometry.ts';
import type { Pointer } from './input.ts';

/** A thumbstick that appears wherever a finger or the mouse goes down. */
export interface DragStick {
  base: Point;
  /** Each axis is from -1 to 1, like a seat's `move`. */
  lean: Point;
}

/** The stick after this tick, or null while nothing is down. Its base trails the finger within `radius`. */
export function dragStick(
  before: DragStick | null,
  pointer: Pointer | null,
  radius: number,
): DragStick | null {
  if (!pointer?.down) return null;
  const from = before && !pointer.pressed ? before.base : pointer;
  const span = Math.max(radius, length(pointer.x - from.x, pointer.y - from.y));
  const lean = { x: (pointer.x - from.x) / span, y: (pointer.y - from.y) / span };
  return { base: { x: pointer.x - lean.x * radius, y: pointer.y - lean.y * radius }, lean };
}
