import type { Point, Size } from '@pocket-arcade/core';
import type { Side } from '@pocket-arcade/core/granny-maze';

export const SCENE: Size = { width: 320, height: 224 };

/** How far from the middle of the scene each player is shown while the views are apart. */
const SPREAD = { x: 80, y: 52 } as const;
/** The views begin to part at 1 − `KNEE` of that spread, and are fully apart at 1 + `KNEE`. */
const KNEE = 0.2;
/** The views are fully parted once the cameras are this far apart. */
const PARTED_PIXELS = 40;

export interface Framing {
  /** The place in the maze at the top left of the scene, as each view shows it, in whole pixels. */
  cameras: Record<Side, Point>;
  /** Leads to the Bear's view. The divider crosses the middle of the scene, square to it. */
  towardsBear: Point;
  /** From 0, while the two views are one, to 1. */
  parted: number;
}

/** Follows its input at first and then levels off at 1, with no corner between. */
function levelOff(share: number): number {
  const past = Math.min(Math.max(share - 1 + KNEE, 0), 2 * KNEE);
  return Math.min(share, 1 + KNEE) - past ** 2 / (4 * KNEE);
}

/**
 * Each camera looks from its player towards the point halfway to the other, but only so far. When both
 * reach it they are the same camera. It all follows from the two places, so nothing can jump.
 */
export function frame(kitty: Point, bear: Point): Framing {
  const half = { x: (bear.x - kitty.x) / 2, y: (bear.y - kitty.y) / 2 };
  const share = Math.hypot(half.x / SPREAD.x, half.y / SPREAD.y);
  const kept = share > 0 ? levelOff(share) / share : 1;
  const apart = Math.hypot(half.x, half.y);
  const camera = ({ x, y }: Point, towards: number): Point => ({
    x: x + Math.round(towards * half.x * kept) - SCENE.width / 2,
    y: y + Math.round(towards * half.y * kept) - SCENE.height / 2,
  });
  return {
    cameras: { kitty: camera(kitty, 1), bear: camera(bear, -1) },
    towardsBear: apart > 0 ? { x: half.x / apart, y: half.y / apart } : { x: 1, y: 0 },
    parted: Math.sqrt(Math.min(1, (2 * apart * (1 - kept)) / PARTED_PIXELS)),
  };
}

/** The first column of a row, and the one after its last, that lie more than `past` pixels along `normal`. */
export function spanOf(normal: Point, row: number, past: number): [number, number] {
  const needed = past - (row + 0.5 - SCENE.height / 2) * normal.y;
  if (normal.x === 0) return [0, needed < 0 ? SCENE.width : 0];
  const edge = Math.min(Math.max(Math.round(SCENE.width / 2 + needed / normal.x), 0), SCENE.width);
  return normal.x > 0 ? [edge, SCENE.width] : [0, edge];
}
