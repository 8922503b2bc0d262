import { clamp } from '@pocket-arcade/core';
import type { Chase } from '@pocket-arcade/core/granny-maze';
import { easeOut, type Surface } from '@pocket-arcade/stage';
import type { Moment } from '../scene/cast.ts';

/** In ticks of a round's closing: the hug is seen from close by, the dark lifts, and the view rises. */
const TICKS = { hug: 32, fade: 8, rise: 26 } as const;

/** How far the whole maze has taken the place of the close view, from 0 to 1. */
export interface Lift {
  fade: number;
  rise: number;
}

/** A backdrop stays dark, since a host's words are read against it. */
export function liftOf({ round, winner, still }: Moment, surface: Surface<Chase>): Lift {
  const ticks = winner && !surface.isBackdrop() ? round.ticks - TICKS.hug : 0;
  return {
    fade: clamp(ticks / TICKS.fade, 0, 1),
    rise: still ? 1 : easeOut(clamp((ticks - TICKS.fade / 2) / TICKS.rise, 0, 1)),
  };
}
