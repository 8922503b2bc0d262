import type { Rectangle, Size } from '@pocket-arcade/core';

/** The picture, in its own pixels: three by two. */
export const SCENE: Size = { width: 320, height: 213 };
/** An upright frame is closer to her, with the sky above and room for a thumb below. */
export const TALL: Rectangle = { x: 40, y: -20, width: 200, height: 290 };
/** How far above and below the top of the scene the scenery reaches. */
export const ZENITH = -130;
export const DEPTH = 340;
export const GROUND_Y = 168;
export const GIRL_X = 72;
/** At this scale the ground moves by exactly two pixels a tick, so it never judders. */
export const UNITS_A_PIXEL = 2.5;
