import type { Point, Rectangle } from '@pocket-arcade/core';
import { SIZES, isReward, type Thing } from '@pocket-arcade/core/butterfly-run';
import { drawSprite, type Context, type Sprite } from '@pocket-arcade/stage';
import { FEET } from '../art/girl.ts';
import { GIRL_X, GROUND_Y, UNITS_A_PIXEL } from '../art/frame.ts';
import { KIT, fanOf, frameOf } from './kit.ts';
import { drawCentred } from './lamp.ts';
import { ACTORS, PAINT } from '../palette.ts';

/** She is drawn this much taller than her box, so whatever flies is drawn as much higher. */
const HEADROOM = 18;

export function setInk(context: Context, ink: string): void {
  context.fillStyle = ACTORS[ink] ?? '';
}

/** Where the middle of a thing is in the picture, when she has run so far. */
export function placeOf({ kind, x, y }: Thing, run: number): Point {
  return {
    x: GIRL_X + Math.round(x / UNITS_A_PIXEL) - Math.round(run / UNITS_A_PIXEL),
    y:
      GROUND_Y -
      (y + SIZES[kind].height / 2) / UNITS_A_PIXEL -
      (y > 0 ? HEADROOM / (isReward(kind) ? 2 : 1) : 0),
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
    if (x < area.x - 40 || x > area.x + area.width + 30 || (isPrize && thing.spent)) continue;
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

interface Flight {
  /** Of her feet above the ground, in the rules' units. */
  height: number;
  /** From 0, when the butterfly floats above her, to 1, when it has fluttered higher. */
  startle: number;
}

export function butterflyOf({ height, startle }: Flight, ticks: number): Point {
  return {
    x: GIRL_X - 14 + 3 * Math.sin(ticks / 23),
    y: GROUND_Y - height / UNITS_A_PIXEL - 76 + 2 * Math.sin(ticks / 10) - 20 * startle,
  };
}

export function paintButterfly(context: Context, place: Point, ticks: number): void {
  drawCentred(context, KIT.halo(), place);
  drawCentred(context, fanOf(KIT.companion(), 2 * ticks), place);
}

export function paintRunner(context: Context, sprite: Sprite, height: number): void {
  paintShadow(context, GIRL_X, 14 - height / 30);
  drawSprite(context, sprite, ACTORS, GIRL_X - FEET.x, GROUND_Y - height / UNITS_A_PIXEL - FEET.y + 1);
}
