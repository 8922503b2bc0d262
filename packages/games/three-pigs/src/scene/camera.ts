import type { Point, Rectangle } from '@pocket-arcade/core';

export interface Placing extends Point {
  scale: number;
}

/** How play is framed, and how large those who are hard to see on a phone are drawn. */
export interface Camera {
  zoom: Placing;
  wolf: number;
  apple: number;
  /** The height of the lane on which a finger steers, clear of the wolf's feet. */
  lane?: number;
}

/** From trunk to trunk, with sky for the score above and the finger's lane below. */
export const TALL: Rectangle = { x: 20, y: -130, width: 680, height: 1010 };

export const UNMOVED: Placing = { x: 0, y: 0, scale: 1 };

export const CAMERAS: Record<'wide' | 'touch' | 'tall', Camera> = {
  wide: { zoom: UNMOVED, wolf: 0.76, apple: 1.45 },
  // A wide frame has no room under the wolf, so for a finger the camera steps back.
  touch: { zoom: { x: 45, y: -20, scale: 0.875 }, wolf: 0.82, apple: 1.8, lane: 630 },
  tall: { zoom: UNMOVED, wolf: 1.08, apple: 1.9, lane: 690 },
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
