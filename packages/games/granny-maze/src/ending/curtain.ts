import type { Context } from '@pocket-arcade/stage';
import { NIGHT } from '../palette.ts';
import type { Shot } from '../scene/round.ts';

/** Darkness falls between two rounds. */
export function paintCurtain(context: Context, { picture, flame }: Shot): void {
  context.fillStyle = NIGHT;
  context.globalAlpha = 1 - Math.min(1, 2 * flame);
  context.fillRect(picture.x, picture.y, picture.width, picture.height);
  context.globalAlpha = 1;
}
