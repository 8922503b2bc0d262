import type { Point, Rectangle, Size } from '@pocket-arcade/core';

/** Where the keepsake and its words stand. An upright frame has it as a pair of screens, one over the other. */
export interface Showing {
  leaf: Size;
  cornerOf(leaf: number): Point;
  floorY: number;
  heading: Rectangle;
  tally: Rectangle;
  buttons: Rectangle;
}

export const WIDE_SHOWING: Showing = {
  leaf: { width: 50, height: 106 },
  cornerOf: (leaf) => ({ x: 10 + 50 * leaf, y: 47 }),
  floorY: 148,
  heading: { x: 20, y: 3, width: 280, height: 28 },
  tally: { x: 10, y: 32, width: 300, height: 11 },
  buttons: { x: 10, y: 182, width: 300, height: 30 },
};

export const TALL_SHOWING: Showing = {
  leaf: { width: 60, height: 86 },
  cornerOf: (leaf) => ({ x: 70 + 60 * (leaf % 3), y: leaf < 3 ? 57 : 157 }),
  floorY: 240,
  heading: { x: 68, y: 12, width: 184, height: 23 },
  tally: { x: 70, y: 35, width: 180, height: 20 },
  buttons: { x: 66, y: 268, width: 188, height: 30 },
};
