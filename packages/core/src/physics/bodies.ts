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

/** When and how a ball meets a box. The normal points from the box to the ball. */
export interface Contact {
  /** The share of the tick that has passed, from 0 to 1. */
  time: number;
  normalX: number;
  normalY: number;
}

/** Overlaps and speeds below this are rounding, not contact. */
export const TOLERANCE = 1e-9;
