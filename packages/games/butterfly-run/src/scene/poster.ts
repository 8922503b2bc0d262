import type { Rectangle } from '@pocket-arcade/core';
import { grain, shade, type Context } from '@pocket-arcade/stage';
import { ZENITH } from '../art/frame.ts';
import { BACKLIT, DAWN, INK, MIDNIGHT, MOONLIGHT, PAINT, SMALL_HOURS } from '../palette.ts';
import { paintAcross } from './camera.ts';
import { setInk } from './cast.ts';
import { KIT, fanOf, frameOf } from './kit.ts';
import { drawCentred } from './lamp.ts';
import { drawIn } from './sets.ts';

const PERCH = { x: 176, y: 115 } as const;
/** The city goes on to the left, as far as the frame does. */
const BLOCKS_WIDTH = 176;
const MOTES = 16;

function paintMotes(context: Context, ticks: number): void {
  setInk(context, shade(PAINT.gold, 1));
  for (let mote = 0; mote < MOTES; mote++) {
    const age = (ticks / 260 + mote / MOTES) % 1;
    const x = Math.round(PERCH.x - 46 + 100 * grain(mote, 1) + 5 * Math.sin(7 * age + mote));
    const y = Math.round(PERCH.y + 50 - 50 * grain(mote, 2) - 44 * age);
    const arm = Number(mote % 3 === 0 && Math.abs(age - 0.5) < 0.3);
    context.fillRect(x - arm, y, 1 + 2 * arm, 1);
    context.fillRect(x, y - arm, 1, 1 + 2 * arm);
  }
}

/** She leaps between two roofs before the moon, with the city below her and the dawn ahead. */
export function paintPoster(context: Context, area: Rectangle, ticks: number): void {
  const { sky, moon, land, towers, roofs, glow, girl, butterfly } = KIT.cover();
  const draw = drawIn('cover');
  context.fillStyle = SMALL_HOURS[shade(INK.nightSky, 0)] ?? '';
  context.fillRect(area.x, area.y, area.width, area.height);
  paintAcross(context, 'cover', area, sky, SMALL_HOURS, ZENITH);
  draw(context, moon, MOONLIGHT, 0, 0);
  paintAcross(context, 'cover', area, land, DAWN);
  for (let x = 0; x + BLOCKS_WIDTH > area.x; x -= BLOCKS_WIDTH) draw(context, towers, SMALL_HOURS, x, 0);
  draw(context, roofs, MIDNIGHT, 0, 0);
  drawCentred(context, glow, PERCH);
  draw(context, frameOf(girl, ticks / 12), BACKLIT, -9, -10 + 1.4 * Math.sin(ticks / 40));
  paintMotes(context, ticks);
  drawCentred(context, fanOf(butterfly, ticks), PERCH);
}
