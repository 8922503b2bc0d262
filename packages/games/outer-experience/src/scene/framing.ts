import type { Point, Rectangle } from '@pocket-arcade/core';

/** Where a course leaves its world in the scene. */
export const ARRIVAL: Point = { x: 470, y: 240 };

/** An upright frame is centred on that, with the caption above and the thumbs below. */
export const TALL: Rectangle = { x: 230, y: -115, width: 480, height: 725 };
