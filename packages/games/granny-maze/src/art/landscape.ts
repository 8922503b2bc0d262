// Where things stand behind the cover and the endings, in the scene's units.
import type { Point } from '@pocket-arcade/core';
import type { Placing } from '@pocket-arcade/stage';

export type Shape = 'wide' | 'tall';

export interface Landscape {
  moon: Point & { scale: number };
  castle: Placing;
  lamp: Point;
  /** The top of the tall hedge's end. */
  hedge: Point;
}

export const LANDSCAPES: Record<Shape, Landscape> = {
  wide: {
    moon: { x: 52, y: 50, scale: 1 },
    castle: { x: 299, y: 33 },
    lamp: { x: 245, y: 144 },
    hedge: { x: 94, y: 112 },
  },
  tall: {
    moon: { x: 110, y: 93, scale: 0.8 },
    castle: { x: 176, y: 74, scale: 0.5 },
    lamp: { x: 200, y: 142 },
    hedge: { x: 140, y: 129 },
  },
};

/** A placing that is given from a group's origin, as it falls once the group has been moved and scaled. */
export function within({ x, y, scale = 1 }: Placing, inner: Placing): Placing {
  return { ...inner, x: x + scale * inner.x, y: y + scale * inner.y, scale: scale * (inner.scale ?? 1) };
}
