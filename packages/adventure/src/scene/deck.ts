// Whatever of the frame the room does not fill: below it on a phone, and beside it on a phone's side.
import { drawSprite, type Context } from '@pocket-arcade/stage';
import { BEAM_DOTS, IVY, MASONRY_DOTS, beam, masonry } from '../art/deck.ts';
import { plain } from '../art/sprites.ts';
import { DUSK, drained } from '../palette.ts';
import type { Lens } from './lens.ts';

export function paintDeck(context: Context, { visible, frame }: Lens, drain: number): void {
  const { x, y, width, height } = visible;
  if (width < frame.width + 1 && height < frame.height + 1) return;
  const palette = drained(DUSK, drain);
  for (let top = Math.floor(y); top < y + height; top += MASONRY_DOTS) {
    for (let left = Math.floor(x); left < x + width; left += MASONRY_DOTS)
      drawSprite(context, masonry(), palette, left, top);
  }
  for (const top of [-BEAM_DOTS, frame.height])
    drawSprite(context, beam(frame.width, false), palette, 0, top);
  for (const left of [-BEAM_DOTS, frame.width])
    drawSprite(context, beam(frame.height, true), palette, left, 0);
  const ivy = plain(IVY);
  drawSprite(context, ivy, palette, 0, frame.height + 2);
  drawSprite(context, ivy, palette, frame.width - ivy.width, frame.height + 2, true);
  drawSprite(context, ivy, palette, -ivy.width, 0, true);
  drawSprite(context, ivy, palette, frame.width, 0);
}
