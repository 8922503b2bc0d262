// Draws the actors that stand on the ground or fly over it, from the back to the front.
import { LARGEST_DRAWING, lerp, type Point } from '@pocket-arcade/core';
import { CELL, SCENE, type Actor, type ActorKind } from '@pocket-arcade/core/adventure';
import { drawSprite, isBlinking, type Context, type Palette, type Sprite } from '@pocket-arcade/stage';
import { fallenHero, hero } from '../art/hero.ts';
import { oval, plain } from '../art/sprites.ts';
import { bell, door, heart, key, lamp, sign } from '../art/things.ts';
import { FIGURES, INK, drained, flash, shocked } from '../palette.ts';
import type { Posed } from '../story/looks.ts';
import type { Moment, Pose, Scene, SceneLayer } from './layer.ts';

/** From the middle of an actor's box down to where it stands. */
export const FEET_PIXELS = 6;
const MARGIN_PIXELS = 32;
const WALK_FRAME_TICKS = 8;
export const STAR = `
  .y.
  yly
  .y.`;
export function placeAt({ transform: { x, y, before } }: Actor, blend: number): Point {
  return { x: Math.round(lerp(before.x, x, blend)), y: Math.round(lerp(before.y, y, blend)) };
}

/** Draws a sprite by the middle of its bottom edge. */
export function hover(
  context: Context,
  sprite: Sprite,
  palette: Palette,
  x: number,
  bottom: number,
  mirrored = false,
): void {
  drawSprite(context, sprite, palette, x - Math.floor(sprite.width / 2), bottom - sprite.height, mirrored);
}

/** Draws a figure by its feet, over its shadow. */
export function stand(
  context: Context,
  sprite: Sprite,
  palette: Palette,
  { x, y }: Point,
  lift = 0,
  mirrored = false,
): void {
  hover(context, oval(Math.min(sprite.width, 26) - (lift > 3 ? 6 : 2), 5, INK.shadow), palette, x, y + 2);
  hover(context, sprite, palette, x, y - lift, mirrored);
}

function paintKey({ context, actor: { colour = 'blue' }, feet, palette, moment }: Pose, lift: number): void {
  stand(context, key(colour), palette, feet, lift);
  const side = (moment.ticks >> 5) % 2 ? 1 : -1;
  hover(context, plain(STAR), palette, feet.x + 7 * side, feet.y - 10 + 4 * side);
}

/** The frame of a figure that a world has drawn, which may have more of them than ours. */
export function stepOf({ state, animation }: Actor): number {
  return state?.mode === 'walk' ? Math.floor(animation.ticks / WALK_FRAME_TICKS) : 0;
}

function ourHero({ actor: { state, transform, animation } }: Pose): Posed {
  const { facing } = transform;
  const { mode = 'idle' } = state ?? {};
  if (mode === 'fallen') return { sprite: fallenHero(), palette: FIGURES, mirrored: false };
  const isLeaning = mode === 'attack' || mode === 'dash' || mode === 'hurt';
  const stance = isLeaning ? 'lean' : isBlinking(animation.ticks, 0) ? 'blink' : 'walk';
  const sprite = hero(facing, isLeaning ? 1 : mode === 'walk' ? animation.frame : 0, stance);
  return { sprite, palette: FIGURES, mirrored: facing === 'left' };
}

export function paintHero(pose: Pose): void {
  const { context, actor, feet, moment } = pose;
  const { velocity } = actor.transform;
  const { mode = 'idle', ticks = 0 } = actor.state ?? {};
  const { sprite, palette, mirrored } = moment.ownHero?.(actor) ?? ourHero(pose);
  const colours = drained(mode === 'hurt' ? flash(palette) : palette, moment.drain);
  for (let echo = mode === 'dash' ? Math.min(ticks >> 1, 3) : 0; echo > 0; echo--) {
    context.globalAlpha = 0.6 - 0.15 * echo;
    hover(context, sprite, colours, feet.x - 2 * echo * velocity.x, feet.y - 2 * echo * velocity.y, mirrored);
  }
  const isFaint = actor.invincibility && mode !== 'hurt' && mode !== 'fallen';
  context.globalAlpha = isFaint ? 0.65 + 0.2 * Math.sin(moment.ticks / 4) : 1;
  stand(context, sprite, colours, feet, 0, mirrored);
  context.globalAlpha = 1;
}

/** How high what can be picked up floats. */
export function bobOf({ ticks }: Moment): number {
  return 2 + 1.4 * Math.sin(ticks / 16);
}

function paintActor(pose: Pose): void {
  const { context, actor, feet, palette, moment } = pose;
  const { kind, colour = 'blue', state, trigger } = actor;
  const put = (sprite: Sprite): void => hover(context, sprite, palette, feet.x, feet.y + 2);
  if (kind === 'player') paintHero(pose);
  else if (kind === 'key') paintKey(pose, bobOf(moment));
  else if (kind === 'heart') stand(context, heart(2), palette, feet, bobOf(moment));
  else if (kind === 'door') put(door(colour));
  else if (kind === 'sign') put(sign());
  else if (kind === 'checkpoint') put(lamp(state?.mode === 'lit' ? 1 + ((moment.ticks >> 4) % 2) : 0));
  else if (kind === 'goal' || trigger?.goal) put(bell(Math.round(Math.sin(moment.ticks / 25))));
}

/** What a world has drawn may reach far from its place. */
export function isInView({ transform: { x, y }, look }: Actor, camera: Point): boolean {
  const margin = look ? LARGEST_DRAWING.thing[1] : MARGIN_PIXELS;
  return (
    Math.abs(x - camera.x - SCENE.width / 2) < SCENE.width / 2 + margin &&
    Math.abs(y - camera.y - SCENE.height / 2) < SCENE.height / 2 + margin
  );
}

/** What can be walked through must not hide whoever stands in it. */
function depthOf({ kind, box, transform: { y } }: Actor): number {
  return kind === 'sign' || kind === 'checkpoint' || (kind === 'thing' && !box?.solid) ? y - CELL / 2 : y;
}

/** The boss keeps its colours to the last, as does whatever can hurt or has to be matched. */
const COLOURFAST: readonly ActorKind[] = ['boss', 'shot', 'key', 'door'];

export function paintCast({ context, state, shown, moment }: Scene, layers: readonly SceneLayer[]): void {
  for (const actor of [...shown, state.player].toSorted((one, other) => depthOf(one) - depthOf(other))) {
    const { x, y } = placeAt(actor, moment.blend);
    const palette = (COLOURFAST.includes(actor.kind) ? shocked : drained)(FIGURES, moment.drain);
    const pose = { context, actor, feet: { x, y: y + FEET_PIXELS }, palette, moment };
    if (!layers.some((layer) => layer.actor?.(pose, state))) paintActor(pose);
  }
}
