import type { Chase } from '@pocket-arcade/core/granny-maze';
import type { Context, Surface } from '@pocket-arcade/stage';
import { paintMist } from '../art/mist.ts';
import { MIST, NIGHT } from '../palette.ts';
import type { Shot } from '../scene/round.ts';
import { liftOf } from './lift.ts';

/** How much shows through the curtain, from 0 to 1. */
export function openingOf({ flame }: Shot): number {
  return Math.min(1, 2 * flame);
}

/** Mist closes over the close view as the whole maze appears, and darkness falls between two rounds. */
export function paintCurtain(context: Context, shot: Shot, surface: Surface<Chase>): void {
  const { picture, cameras, ticks, still } = shot;
  const { fade } = liftOf(shot, surface);
  context.save();
  context.translate(picture.x, picture.y);
  context.fillStyle = NIGHT;
  if (fade > 0) {
    context.globalCompositeOperation = 'destination-out';
    context.globalAlpha = fade;
    context.fillRect(0, 0, picture.width, picture.height);
    context.globalAlpha = 1;
    paintMist(context, picture, cameras.kitty, still ? 0 : ticks, MIST);
  }
  context.globalAlpha = 1 - openingOf(shot);
  context.fillRect(0, 0, picture.width, picture.height);
  context.restore();
}
