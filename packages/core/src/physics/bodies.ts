import type { Point, Rectangle } from '../math/geometry.ts';

/** A circle, placed by its centre, with a velocity in units a tick. */
export interface Ball extends Point {
  vx: number;
  vy: number;
  radius: number;
}

/** An obstacle, where it stands as the tick begins. A paddle also says how far it moves in it. */
export interface Box extends Rectangle {
  vx?: number;
  vy?: number;
}

/** All that a box covers between two times in the tick. */
export function areaCovered(
  { x, y, width, height, vx = 0, vy = 0 }: Box,
  from: number,
  until: number,
): Rectangle {
  return {
    x: x + Math.min(vx * from, vx * until),
    y: y + Math.min(vy * from, vy * until),
    width: width + Math.abs(vx) * (until - from),
    height: height + Math.abs(vy) * (until - from),
  };
}

/** When and how a ball meets a box. The normal points from the box to the ball. */
export interface Contact {
  /** The share of the tick that has passed, from 0 to 1. */
  time: number;
  normalX: number;
  normalY: number;
}

/** Overlaps and speeds below this are rounding, not contact. */
export const TOLERANCE = 1e-9;

/** A circle that travels in a straight line from `time`, the share of the tick already gone. */
export interface Path extends Ball {
  time: number;
  /** Set by a sweep that finds the circle overlapping a box before it has moved. */
  buried: boolean;
}

/** Boxes, arranged so that the few near a path are found quickly. */
export interface Obstacles<Obstacle extends Box> {
  boxes: readonly Obstacle[];
  /** Gives exactly what `sweepAll` would give for all the boxes. */
  search(path: Path, contact: Contact): Obstacle | undefined;
}
