import type { Rectangle } from '@pocket-arcade/core';
import { SCENE } from '@pocket-arcade/core/zen-garden';
import { drawSprite, imageOf, once, type Context, type Palette, type Sprite } from '@pocket-arcade/stage';
import { BEAM, POST, makeBough } from '../art/house.ts';
import { openKit } from './kit.ts';

/** Further than any frame shows. */
const FAR = 3900;

/** Repeats a sprite from a corner. A negative width or height goes to the left or up. */
function tile(context: Context, sprite: Sprite, palette: Palette, { x, y, width, height }: Rectangle): void {
  context.translate(x, y);
  context.fillStyle = context.createPattern(imageOf(sprite, palette), 'repeat') ?? '';
  context.fillRect(0, 0, width, height);
  context.translate(-x, -y);
}

/** A strip across any frame. */
function band(y: number, height: number): Rectangle {
  return { x: -FAR, y, width: 2 * FAR, height };
}

export function paintFloor(context: Context, palette: Palette, y: number): void {
  tile(context, BEAM, palette, band(y, BEAM.height));
  tile(context, openKit().boards, palette, band(y + BEAM.height, FAR));
}

/** The room behind the cover and the keepsake. */
export function paintWall(context: Context, palette: Palette): void {
  tile(context, openKit().waves, palette, band(-FAR, 2 * FAR));
}

const bough = once(makeBough);

/** Cherry blossom in a top corner of the frame. */
export function paintBough(
  context: Context,
  palette: Palette,
  { x, y, width }: Rectangle,
  isLeft: boolean,
): void {
  drawSprite(context, bough(), palette, isLeft ? x - 1 : x + width - bough().width + 1, y - 1, isLeft);
}

/** The doors that stand open on the garden and the transom over it, for a frame that shows more than the scene. */
export function paintDoors(context: Context, palette: Palette): void {
  const { paper } = openKit();
  for (const [x, side] of [
    [0, -1],
    [SCENE.width, 1],
  ] as const) {
    tile(context, paper, palette, { x, y: 0, width: side * FAR, height: FAR });
    tile(context, POST, palette, { x, y: 0, width: side * POST.width, height: FAR });
  }
  tile(context, paper, palette, band(0, -FAR));
  tile(context, BEAM, palette, band(0, -BEAM.height));
}
