// Where the room, the desk's edge and the rules' places fall in the picture.
import { clamp, type Rectangle } from '@pocket-arcade/core';
import { CATCH_Y, ROOM } from '@pocket-arcade/core/sleep-rest-study';
import type { Layout } from '@pocket-arcade/stage';

export const TALL: Rectangle = { x: 120, y: -150, width: 600, height: 910 };
/** The room is drawn this far up the scene, so that the meters lie below all that falls. */
export const LIFT = 96;
/** The edge of the desk that the meters lie on, in the scene. */
export const DESK_Y = 524;
/** In play an upright frame has the room and the desk this much lower, for a longer fall. */
const TALL_SINK = 56;
/** The track that a thumb slides along in an upright frame. */
export const RULER_Y = 718;
export const MIDDLE: number = ROOM.width / 2;
export const FEET_Y = 612;

/** How far Arti can walk, and how wide she is with her basket. */
const WALK = 650;
const GIRTH = 180;
/** How far a thing falls to her basket, and how far above the picture it is hidden. */
const FALL = 525;
const HIDDEN = 56;

export interface Framing {
  /** How much of its width the rules' room is shown at, so that all of it is in a narrow picture. */
  spread: number;
  /** Where the meters' own origin is, across the scene. */
  deskX: number;
  /** From one meter to the next. */
  pitch: number;
  /** How much lower than their own places the room and the desk are in play. */
  sink: number;
  across(x: number): number;
  /** A height of the rules in the room's drawing. A fall always begins just above the picture. */
  down(y: number): number;
}

export function framingOf({ visible, tall }: Pick<Layout, 'visible' | 'tall'>): Framing {
  const spread = clamp((visible.width - GIRTH) / WALK, 0.01, 1);
  const sink = tall ? TALL_SINK : 0;
  const stretch = (CATCH_Y - LIFT + sink - visible.y + HIDDEN) / FALL;
  return {
    spread,
    deskX: tall ? 118 : 0,
    pitch: tall ? 296 : 268,
    sink,
    across: (x) => MIDDLE + spread * (x - MIDDLE),
    down: (y) => (y < CATCH_Y ? CATCH_Y - stretch * (CATCH_Y - y) : y),
  };
}
