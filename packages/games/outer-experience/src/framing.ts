import type { Rectangle } from '@pocket-arcade/core';

/** An upright frame is centred on where a course leaves its world, with the caption above and the thumbs below. */
export const TALL: Rectangle = { x: 230, y: -115, width: 480, height: 725 };
