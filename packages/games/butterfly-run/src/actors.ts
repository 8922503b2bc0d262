import type { Point } from '@pocket-arcade/core';
import { SIZES, isReward, type State, type Thing } from '@pocket-arcade/core/butterfly-run';
import { drawSprite, type Context, type Sprite } from '@pocket-arcade/stage';
import { FEET } from './art/girl.ts';
import { GIRL_X, GROUND_Y, SCENE, UNITS_A_PIXEL } from './frame.ts';
import { KIT, flapOf, frameOf } from './kit.ts';
import { ACTORS, PAINT } from './palette.ts';

const TRACK = { left: 124, width: 72, y: 12 } as const;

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

export function paintThings(context: Context, things: readonly Thing[], run: number, ticks: number): void {
  for (const thing of things) {
    const { x, y } = placeOf(thing, run);
    const isPrize = isReward(thing.kind);
    if (x < -30 || x > SCENE.width + 30 || (isPrize && thing.spent)) continue;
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

/** `startle` runs from 0, when the butterfly rides on her back, to 1, when it has fluttered up. */
export function paintRunner(
  context: Context,
  sprite: Sprite,
  height: number,
  startle: number,
  ticks: number,
): void {
  const feetY = GROUND_Y - height / UNITS_A_PIXEL;
  paintShadow(context, GIRL_X, 9 - height / 45);
  drawSprite(context, sprite, ACTORS, GIRL_X - FEET.x, feetY - FEET.y + 1);
  const wings =
    startle > 0.3 ? flapOf(KIT.butterfly(), ticks / 4) : frameOf(KIT.rider(), ticks / (height > 0 ? 5 : 14));
  const bob = height === 0 ? Math.sin(((ticks - 2) * Math.PI) / 6) * 0.8 : 0;
  drawSprite(
    context,
    wings,
    ACTORS,
    GIRL_X - 12 + 5 * startle * Math.sin(ticks / 9),
    feetY - 22 + bob - 22 * startle,
  );
}

/** Her hearts, and how far it is to the flowers. */
export function paintGauges(context: Context, { options, hearts, girl, course }: State): void {
  const { full, empty } = KIT.hearts();
  for (let heart = 0; heart < options.hearts; heart++)
    drawSprite(context, heart < hearts ? full : empty, ACTORS, 6 + heart * 12, 6);
  const done = Math.round((TRACK.width * girl.x) / course.length);
  setInk(context, PAINT.edge);
  context.fillRect(TRACK.left - 1, TRACK.y - 1, TRACK.width + 2, 4);
  setInk(context, PAINT.metal.charAt(0));
  context.fillRect(TRACK.left, TRACK.y, TRACK.width, 2);
  setInk(context, PAINT.white);
  context.fillRect(TRACK.left, TRACK.y, done, 2);
  drawSprite(context, KIT.flower(), ACTORS, TRACK.left + TRACK.width, TRACK.y - 4);
  drawSprite(context, frameOf(KIT.butterfly(), 1), ACTORS, TRACK.left + done - 8, TRACK.y - 5);
}
