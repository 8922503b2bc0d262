import type { Point } from '@pocket-arcade/core';
import { createContext, drawSprite, type Context, type Palette, type Sprite } from '@pocket-arcade/stage';
import { ACTORS, LAMP_MASK } from '../palette.ts';
import { KIT } from './kit.ts';

/** The butterfly's light. `paintLit` draws its surroundings in warm colours, of which only a pool shows. */
export type Lamp = (
  context: Context,
  middle: Point,
  strength: number,
  paintLit: (pool: Context) => void,
) => void;

export function drawCentred(
  context: Context,
  sprite: Sprite,
  { x, y }: Point,
  palette: Palette = ACTORS,
): void {
  drawSprite(context, sprite, palette, x - (sprite.width >> 1), y - (sprite.height >> 1));
}

export function createLamp(): Lamp {
  const pool = createContext(1, 1);
  return (context, { x, y }, strength, paintLit) => {
    const mask = KIT.pool();
    const [left, top] = [Math.round(x) - (mask.width >> 1), Math.round(y) - (mask.height >> 1)];
    // Sizing it clears it, and undoes whatever an interrupted painter left set.
    Object.assign(pool.canvas, { width: mask.width, height: mask.height });
    pool.translate(-left, -top);
    paintLit(pool);
    pool.globalCompositeOperation = 'destination-in';
    drawSprite(pool, mask, LAMP_MASK, left, top);
    context.globalAlpha = strength;
    context.drawImage(pool.canvas, left, top);
    context.globalAlpha = 1;
  };
}
