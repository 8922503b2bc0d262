import { clamp } from '@pocket-arcade/core';
import { COURT } from '@pocket-arcade/core/blindspot-pong';
import { bake, type Baked, type Context } from '@pocket-arcade/stage';
import { FLOOR, paintStripes } from '../art/court.ts';
import { negative, type Inks } from '../palette.ts';

const BAND_WEIGHT = 0.33;
const WHOLE_COURT = { x: 0, y: 0, ...COURT };

/** The same stripes twice, so that they run on through the band's edge. */
export interface Scenery {
  /** Thin, and gone before they reach the paddles, so that the ball is easy to follow. */
  court: Baked;
  /** Bold and in negative: a ground of ink, on which a ball of ink is lost. */
  band: Baked;
}

function courtWeight(distanceFromEye: number): number {
  return clamp(0.36 - distanceFromEye / 900, 0, 0.17);
}

export function bakeScenery(inks: Inks, scale: number): Scenery {
  return {
    court: bake(WHOLE_COURT, scale, (context) => paintStripes(context, inks, courtWeight)),
    band: bake(WHOLE_COURT, scale, (context) => paintStripes(context, negative(inks), () => BAND_WEIGHT)),
  };
}

export type Column = [left: number, width: number];

/** Keeps what `draw` draws to some columns of the floor. */
export function within(context: Context, columns: Column[], draw: () => void): void {
  context.save();
  context.beginPath();
  for (const [left, width] of columns) context.rect(left, FLOOR.y, width, FLOOR.height);
  context.clip();
  draw();
  context.restore();
}
