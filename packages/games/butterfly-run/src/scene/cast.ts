import type { Point, Rectangle } from '@pocket-arcade/core';
import { SIZES, isReward, type Thing } from '@pocket-arcade/core/butterfly-run';
import { drawSprite, type Context, type Sprite } from '@pocket-arcade/stage';
import { FEET } from '../art/girl.ts';
import { GIRL_X, GROUND_Y, UNITS_A_PIXEL } from '../art/frame.ts';
import { KIT, frameOf } from './kit.ts';
import { drawCentred } from './lamp.ts';
import { ACTORS, PAINT } from '../palette.ts';

export function setInk(context: Context, ink: string): void {
  context.fillStyle = ACTORS[ink] ?? '';
}

/** Where the middle of a thing is in the picture, when she has run so far. */
export function placeOf({ kind, x, y }: Thing, run: number): Point {
  return {
    x: GIRL_X + Math.round(x / UNITS_A_PIXEL) - Math.round(run / UNITS_A_PIXEL),
    y: GROUND_Y - (y + SIZES[kind].height / 2) / UNITS_A_PIXEL,
  };
}

function paintShadow(context: Context, x: number, radius: number): void {
  const half = Math.round(radius);
  setInk(context, PAINT.shadow);
  context.fillRect(x - half, GROUND_Y, 2 * half, 2);
  context.fillRect(x - half + 2, GROUND_Y + 2, 2 * half - 4, 1);
}

export function paintThings(
  context: Context,
  area: Rectangle,
  things: readonly Thing[],
  run: number,
  ticks: number,
): void {
  for (const thing of things) {
    const { x, y } = placeOf(thing, run);
    const isPrize = isReward(thing.kind);
    if (x < area.x - 30 || x > area.x + area.width + 30 || (isPrize && thing.spent)) continue;
    const isFlyer = !isPrize && thing.y > 0;
    const sprite = frameOf(KIT.things()[thing.kind], ticks / (isFlyer ? 3 : 22));
    const top =
      thing.y > 0
        ? y - sprite.height / 2 + 1.4 * Math.sin(ticks / 11 + thing.x)
        : GROUND_Y + 2 - sprite.height;
    if (!isPrize) paintShadow(context, x, sprite.width / 2 + (isFlyer ? -4 : 2));
    context.globalAlpha = thing.spent ? 0.55 : 1;
    drawSprite(context, sprite, ACTORS, x - (sprite.width >> 1), top, isFlyer);
    context.globalAlpha = 1;
  }
}

/** The girl and her butterfly. */
export interface Pair {
  sprite: Sprite;
  /** Of her feet above the ground, in the rules' units. */
  height: number;
  /** From 0, when the butterfly rides on her back, to 1, when it has fluttered up. */
  startle: number;
}

export function butterflyOf({ height, startle }: Omit<Pair, 'sprite'>, ticks: number): Point {
  const bob = height === 0 ? Math.sin(((ticks - 2) * Math.PI) / 6) * 0.8 : 0;
  return {
    x: GIRL_X - 13 + startle * (9 + 5 * Math.sin(ticks / 9)),
    y: GROUND_Y - height / UNITS_A_PIXEL - 17 + bob - 28 * startle,
  };
}

export function paintPair(context: Context, pair: Pair, ticks: number): void {
  const { sprite, height, startle } = pair;
  paintShadow(context, GIRL_X, 9 - height / 45);
  const wings = frameOf(KIT.rider(), ticks / (startle > 0.3 ? 4 : height > 0 ? 6 : 12));
  drawCentred(context, wings, butterflyOf(pair, ticks));
  drawSprite(context, sprite, ACTORS, GIRL_X - FEET.x, GROUND_Y - height / UNITS_A_PIXEL - FEET.y + 1);
}
