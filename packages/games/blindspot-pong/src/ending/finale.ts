import type { State } from '@pocket-arcade/core/blindspot-pong';
import type { Context } from '@pocket-arcade/stage';
import { MIDDLE, paintGround } from '../art/court.ts';
import { at, fill } from '../art/strokes.ts';
import type { Gallery } from '../owner/gallery.ts';
import type { Inks } from '../palette.ts';
import type { Frame } from '../scene/frame.ts';
import { paintGreatEye } from './great-eye.ts';
import { wavesOf } from './waves.ts';

/** How far the pupil is above the middle of the frame, here and in the ending's styles. */
const LIFT = 30;
const WIDTH = { wide: 322, upright: 250 } as const;

/** The eye that fills the frame behind the result, and the waves that radiate from it. */
export function paintFinale(
  context: Context,
  inks: Inks,
  { tall }: Frame,
  { winner, options }: State,
  time: number,
  gallery?: Gallery,
): void {
  const pupil = { x: MIDDLE.x, y: MIDDLE.y - LIFT };
  const width = tall ? WIDTH.upright : WIDTH.wide;
  const isLost = winner === 'right' && options.opponent !== 'human';
  paintGround(context, inks);
  at(context, pupil, 1, () => {
    for (const wave of wavesOf(width, isLost)) fill(context, wave, inks.ink);
    paintGreatEye(context, inks, { width, isLost, spin: time / (isLost ? 1200 : 400) });
  });
  gallery?.paintOnlookers(context, pupil, tall);
}
