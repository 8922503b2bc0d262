import { clamp, lerp, type Point, type Rectangle } from '@pocket-arcade/core';
import { PAGE, PLANK, WALL } from '@pocket-arcade/core/three-pigs';
import type { Plot } from '../art/meadow.ts';

export interface Placing extends Point {
  scale: number;
}

/** How the house and the meadow are seen. */
export interface Zoom extends Placing, Plot {}

/** How play is framed, and how large those who are hard to see on a phone are drawn. */
export interface Camera {
  zoom: Zoom;
  /** The wolf's ground, by which a pointer also steers. */
  ground: Placing;
  /** Where in the picture something in flight is drawn. */
  place: (point: Point) => Point;
  wolf: number;
  apple: number;
  /** The height of the log along which a finger steers, clear of the wolf's feet. */
  lane?: number;
}

/** From trunk to trunk, with sky for the score above and room for a finger below. */
export const TALL: Rectangle = { x: 20, y: -130, width: 680, height: 1010 };

export const UNMOVED: Placing = { x: 0, y: 0, scale: 1 };
const STEPPED_BACK: Placing = { x: 45, y: -20, scale: 0.875 };
const CLOSE: Zoom = { x: -90, y: -66, scale: 1.25, inset: 64, depth: 1.5 };
const LOWERED: Placing = { x: 0, y: 166, scale: 1 };

const MIDDLE = PAGE.width / 2;
const DOORSTEP = WALL.y + WALL.height;
/** Beyond this far from the middle the apple is beside the house, where an upright frame is this much narrower. */
const BESIDE = { from: 226, scale: 0.34 } as const;
/** How much faster a missed apple is seen to fall, to land at the lowered wolf's feet. */
const FALL = 1.5;

function placedBy({ x, y, scale }: Placing, point: Point): Point {
  return { x: x + scale * point.x, y: y + scale * point.y };
}

/** The lawn is drawn out between a close house and a lowered wolf, by degrees, so that a flight has no kink. */
function overLongLawn({ x, y }: Point): Point {
  const share = clamp((y - DOORSTEP) / (PLANK.y - DOORSTEP), 0, 1);
  const before = clamp(x - MIDDLE, -BESIDE.from, BESIDE.from);
  const byHouse = MIDDLE + CLOSE.scale * before + BESIDE.scale * (x - MIDDLE - before);
  const plank = LOWERED.y + PLANK.y;
  const added = plank - CLOSE.y - CLOSE.scale * PLANK.y;
  return {
    x: lerp(byHouse, x, share),
    y: y > PLANK.y ? plank + FALL * (y - PLANK.y) : CLOSE.y + CLOSE.scale * y + added * share ** 2,
  };
}

export const CAMERAS: Record<'wide' | 'touch' | 'tall', Camera> = {
  wide: { zoom: UNMOVED, ground: UNMOVED, place: (point) => point, wolf: 0.76, apple: 1.75 },
  // A wide frame has no room under the wolf, so for a finger the camera steps back.
  touch: {
    zoom: STEPPED_BACK,
    ground: STEPPED_BACK,
    place: (point) => placedBy(STEPPED_BACK, point),
    wolf: 0.82,
    apple: 1.8,
    lane: 630,
  },
  tall: { zoom: CLOSE, ground: LOWERED, place: overLongLawn, wolf: 1.08, apple: 2.4 },
};

/** What of the scene falls in an area of the picture. */
export function shownBy({ x, y, scale }: Placing, area: Rectangle): Rectangle {
  return {
    x: (area.x - x) / scale,
    y: (area.y - y) / scale,
    width: area.width / scale,
    height: area.height / scale,
  };
}
