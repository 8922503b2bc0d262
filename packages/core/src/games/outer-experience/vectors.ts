import { atan2, cos, length, sin } from '../../index.ts';
import type { Offset, Vector } from './types.ts';

export const ORIGIN: Vector = { x: 0, y: 0, z: 0 };

/** `from`, moved by `times` a step. */
export function moved(from: Vector, step: Vector, times = 1): Vector {
  return { x: from.x + step.x * times, y: from.y + step.y * times, z: from.z + step.z * times };
}

export function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function separation(a: Vector, b: Vector): number {
  const between = moved(a, b, -1);
  return Math.sqrt(dot(between, between));
}

/** A bearing of 0 is along z and grows anticlockwise, seen from above. Up is y. */
export function direction(bearing: number, elevation: number): Vector {
  const level = cos(elevation);
  return { x: sin(bearing) * level, y: sin(elevation), z: cos(bearing) * level };
}

export function offsetOf(point: Vector, centre: Vector): Offset {
  const { x, y, z } = moved(point, centre, -1);
  return { bearing: atan2(x, z), elevation: atan2(y, length(x, z)), distance: separation(point, centre) };
}
