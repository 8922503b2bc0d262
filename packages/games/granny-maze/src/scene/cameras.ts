import type { Point, Rectangle, Size } from '@pocket-arcade/core';
import type { Side } from '@pocket-arcade/core/granny-maze';

export const SCENE: Size = { width: 320, height: 224 };
export const TALL: Rectangle = { x: 72, y: -16, width: 176, height: 256 };

/** How far from the middle of the picture each player is shown while the views are apart, as shares of it. */
const SPREAD = { x: 0.25, y: 0.23 } as const;
/** The views begin to part at 1 − `KNEE` of that spread, and are fully apart at 1 + `KNEE`. */
const KNEE = 0.2;
/** The views are fully parted once the cameras are this far apart. */
const PARTED_PIXELS = 40;

export interface Framing {
  /** The place in the maze at the top left of the picture, as each view shows it, in whole pixels. */
  cameras: Record<Side, Point>;
  /** Leads to the Bear's view. The divider crosses the middle of the picture, square to it. */
  towardsBear: Point;
  /** From 0, while the two views are one, to 1. */
  parted: number;
}

function cameraOn({ x, y }: Point, shownX: number, shownY: number): Point {
  return { x: x - Math.round(shownX), y: y - Math.round(shownY) };
}

/** One view, of one player, who is shown in the middle of an area at the top of the picture. */
export function follow({ width, height }: Size, player: Point): Framing {
  const camera = cameraOn(player, width / 2, height / 2);
  return { cameras: { kitty: camera, bear: camera }, towardsBear: { x: 1, y: 0 }, parted: 0 };
}

/** Two views that stay where they are, for thumbs. The Bear has the right one, or the upper. */
export function halve({ width, height }: Size, kitty: Point, bear: Point): Framing {
  const towardsBear = width < height ? { x: 0, y: -1 } : { x: 1, y: 0 };
  const camera = (player: Point, way: number): Point =>
    cameraOn(player, ((2 + way * towardsBear.x) * width) / 4, ((2 + way * towardsBear.y) * height) / 4);
  return { cameras: { kitty: camera(kitty, -1), bear: camera(bear, 1) }, towardsBear, parted: 1 };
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
export function frame({ width, height }: Size, kitty: Point, bear: Point): Framing {
  const half = { x: (bear.x - kitty.x) / 2, y: (bear.y - kitty.y) / 2 };
  const share = Math.hypot(half.x / SPREAD.x / width, half.y / SPREAD.y / height);
  const kept = share > 0 ? levelOff(share) / share : 1;
  const apart = Math.hypot(half.x, half.y);
  const camera = (player: Point, towards: number): Point =>
    cameraOn(player, width / 2 - towards * half.x * kept, height / 2 - towards * half.y * kept);
  return {
    cameras: { kitty: camera(kitty, 1), bear: camera(bear, -1) },
    towardsBear: apart > 0 ? { x: half.x / apart, y: half.y / apart } : { x: 1, y: 0 },
    parted: Math.sqrt(Math.min(1, (2 * apart * (1 - kept)) / PARTED_PIXELS)),
  };
}

/** The first column of a row, and the one after its last, that lie more than `past` pixels along `normal`. */
export function spanOf({ width, height }: Size, normal: Point, row: number, past: number): [number, number] {
  const needed = past - (row + 0.5 - height / 2) * normal.y;
  if (normal.x === 0) return [0, needed < 0 ? width : 0];
  const edge = Math.min(Math.max(Math.round(width / 2 + needed / normal.x), 0), width);
  return normal.x > 0 ? [edge, width] : [0, edge];
}
