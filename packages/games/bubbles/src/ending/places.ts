import type { Point } from '@pocket-arcade/core';

/** Where the ending's things are in the scene. The canvas and the words over it both go by these. */
export interface Places {
  headline: Point;
  pearl: Point;
  /** The hinge of the great scallop. */
  hinge: Point;
}

export const PEARL_RADIUS = 58;

export function placesOf(tall: boolean): Places {
  const [headline, hinge] = tall ? [-12, 194] : [50, 238];
  return { headline: { x: 240, y: headline }, pearl: { x: 240, y: hinge - 56 }, hinge: { x: 240, y: hinge } };
}
