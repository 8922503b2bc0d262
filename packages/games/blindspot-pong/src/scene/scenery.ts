import { clamp } from '@pocket-arcade/core';
import { bake, type Baked, type Context, type Layout } from '@pocket-arcade/stage';
import { FLOOR, MIDDLE, paintGround, paintStripes } from '../art/court.ts';
import { negative, type Inks } from '../palette.ts';

const BAND_WEIGHT = 0.33;

/** The same stripes twice, so that they run on through the band's edge. */
export interface Scenery {
  /** Thin, and gone before they reach the paddles, so that the ball is easy to follow. */
  court: Baked;
  /** Bold and in negative: a ground of ink, on which a ball of ink is lost. */
  band: Baked;
  release(): void;
}

function courtWeight(distanceFromEye: number): number {
  return clamp(0.36 - distanceFromEye / 900, 0, 0.17);
}

/** `strength` is the stripes' opacity, and the band stays within `bandSpan` of mid-court. */
export function createScenery(
  inks: Inks,
  { scale, visible }: Layout,
  strength: number,
  bandSpan: number,
): Scenery {
  function stripes(colours: Inks, span: number, weightAt: (distance: number) => number): Baked {
    // A backdrop shows only the middle of the floor.
    const [width, height] = [Math.min(2 * span, visible.width), Math.min(FLOOR.height, visible.height)];
    return bake({ x: MIDDLE.x - width / 2, y: MIDDLE.y - height / 2, width, height }, scale, (sheet) => {
      paintGround(sheet, colours);
      sheet.globalAlpha = strength;
      paintStripes(sheet, colours.ink, span, weightAt);
    });
  }
  const court = stripes(inks, MIDDLE.x, courtWeight);
  const band = stripes(negative(inks), bandSpan, () => BAND_WEIGHT);
  return {
    court,
    band,
    release() {
      court.release();
      band.release();
    },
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
