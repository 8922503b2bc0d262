import type { Size } from '@pocket-arcade/core';

/** The picture, in its own pixels: three by two. */
export const SCENE: Size = { width: 320, height: 213 };
export const GROUND_Y = 168;
export const GIRL_X = 72;
/** At this scale the ground moves by exactly two pixels a tick, so it never judders. */
export const UNITS_A_PIXEL = 2.5;
