import { TURN, type Point } from '@pocket-arcade/core';
import { FREEZE, type Player } from '@pocket-arcade/core/blindspot-pong';
import type { Context } from '@pocket-arcade/stage';
import type { Inks } from '../palette.ts';
import { BAT, BAT_WIDTH } from './pieces.ts';
import { ORIGIN, at, circle, fill, stroke } from './strokes.ts';

const CLEARING_RADIUS = FREEZE.flakeRadius + 7;
const FLAKE_ARM = 'M0 0h14M11-4l-4 4l4 4';
const ICICLES = 'M6-42l12 7l-12 7l22 7l-22 7l15 7l-15 7l26 7l-26 7l13 7l-13 7l19 7l-19 7z';

export function paintFlake(context: Context, inks: Inks, place: Point, scale: number, spin: number): void {
  at(context, place, scale, () => {
    fill(context, circle(ORIGIN, CLEARING_RADIUS), inks.background);
    context.rotate(spin);
    for (let arm = 0; arm < 6; arm++) {
      context.rotate(TURN / 6);
      stroke(context, new Path2D(FLAKE_ARM), inks.ink, 3);
    }
  });
}

/** For a paddle that faces right from the origin: the snowflake that it holds, or its hollow and icicles. */
export function paintFrost(context: Context, inks: Inks, { charged, frozenTicks }: Player): void {
  if (frozenTicks > 0) stroke(context, new Path2D(BAT), inks.background, BAT_WIDTH - 6);
  if (charged) paintFlake(context, inks, { x: -3, y: 0 }, 0.9, 0);
  if (frozenTicks > 0) fill(context, new Path2D(ICICLES), inks.ink);
}
