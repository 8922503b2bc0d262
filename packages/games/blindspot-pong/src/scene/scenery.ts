import { bake, type Baked, type Layout } from '@pocket-arcade/stage';
import { paintGround, paintStripes } from '../art/court.ts';
import { negative, type Inks } from '../palette.ts';
import { LONGEST_COURT } from './frame.ts';

const BAND_WEIGHT = 0.3;
/** Stripes gain nothing from more pixels than this to one of CSS. */
const DENSEST = 2;

function courtWeight(distanceFromEye: number): number {
  return Math.min(Math.abs(0.35 - distanceFromEye / 1000), 0.17);
}

/**
 * The same stripes twice about the origin, so that they run on through the band's edge. The court's are thin, and
 * thinnest at the paddles. The band's are bold and in negative, so that a ball of ink is lost on them.
 */
export function createScenery(inks: Inks, { scale, density, visible }: Layout): [court: Baked, band: Baked] {
  const { width } = visible;
  const height = Math.min(visible.height, LONGEST_COURT);
  const stripes = (colours: Inks, weightAt: (distance: number) => number): Baked =>
    bake(
      { x: -width / 2, y: -height / 2, width, height },
      scale * Math.min(1, DENSEST / density),
      (sheet) => {
        paintGround(sheet, colours);
        paintStripes(sheet, colours.ink, width / 2, weightAt);
      },
    );
  return [stripes(inks, courtWeight), stripes(negative(inks), () => BAND_WEIGHT)];
}
