import type { State } from '@pocket-arcade/core/butterfly-run';
import { drawSprite, shade, type Context } from '@pocket-arcade/stage';
import { ACTORS, PAINT } from '../palette.ts';
import { setInk } from './cast.ts';
import { KIT, frameOf } from './kit.ts';
import { drawCentred } from './lamp.ts';

const TRACK = { left: 124, width: 72, y: 12 } as const;

/** Her hearts, and how far it is to the flowers. */
export function paintGauges(context: Context, { options, hearts, girl, course }: State): void {
  const { full, empty } = KIT.hearts();
  for (let heart = 0; heart < options.hearts; heart++)
    drawSprite(context, heart < hearts ? full : empty, ACTORS, 6 + heart * 12, 6);
  const done = Math.round((TRACK.width * girl.x) / course.length);
  setInk(context, PAINT.edge);
  context.fillRect(TRACK.left - 1, TRACK.y - 1, TRACK.width + 2, 4);
  setInk(context, shade(PAINT.metal, 0));
  context.fillRect(TRACK.left, TRACK.y, TRACK.width, 2);
  setInk(context, PAINT.white);
  context.fillRect(TRACK.left, TRACK.y, done, 2);
  drawSprite(context, KIT.flower(), ACTORS, TRACK.left + TRACK.width, TRACK.y - 4);
  drawCentred(context, frameOf(KIT.smallButterfly(), 1), { x: TRACK.left + done, y: TRACK.y });
}
