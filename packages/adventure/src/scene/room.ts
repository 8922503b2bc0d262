// The picture of a room, from the deck up.
import type { Point } from '@pocket-arcade/core';
import type { State } from '@pocket-arcade/core/adventure';
import type { Context } from '@pocket-arcade/stage';
import { isInView, paintCast, placeAt } from './cast.ts';
import { paintDeck } from './deck.ts';
import type { Moment, SceneLayer } from './layer.ts';
import { HEADROOM, makingWay, panOf, type Lens } from './lens.ts';
import { paintGlows, paintLight } from './light.ts';
import { paintGloom, paintMotes, paintSurround } from './overlays.ts';
import { paintLeaves, type Scenery } from './scenery.ts';

const HERO_LIGHT_DOTS = [60, 36];

export interface Take {
  lens: Lens;
  layers: readonly SceneLayer[];
  scenery: Scenery;
  /** How far the deck has risen under speech, from 0 to 1. */
  speechShare: number;
}

/** Gives the hero's place in the scene. */
export function paintScene(context: Context, state: State, moment: Moment, take: Take): Point {
  const { layers, scenery } = take;
  const lens = makingWay(take.lens, take.speechShare);
  const { frame } = lens;
  const { camera, blend, drain } = moment;
  const hero = placeAt(state.player, blend);
  const place = { x: hero.x - camera.x, y: hero.y - camera.y };
  const focus = { ...place };
  for (const layer of layers) {
    const { x = 0, y = 0 } = layer.lean?.(state, blend) ?? {};
    focus.x += x;
    focus.y += y + (layer.jolt?.() ?? 0);
  }
  const pan = panOf(state, frame, focus, lens.hasDeck ? HEADROOM : 0);
  const view = { ...frame, x: camera.x + pan.x, y: camera.y + pan.y };
  const shown = state.actors.filter((actor) => isInView(actor, camera));
  const scene = { context, state, shown, moment, view };

  paintDeck(context, lens, drain);
  context.beginPath();
  context.rect(0, 0, frame.width, frame.height);
  context.clip();
  context.clearRect(0, 0, frame.width, frame.height);
  context.translate(-view.x, -view.y);
  const showsBeyond = pan.y < 0 && !layers.some((layer) => layer.sky?.(scene));
  scenery(context, moment, showsBeyond ? -pan.y : 0);
  for (const layer of layers) layer.walls?.(scene);
  paintLight(context, hero, HERO_LIGHT_DOTS, drain);
  paintGlows(scene);
  for (const layer of layers) layer.floor?.(scene);
  paintCast(scene, layers);
  paintLeaves(context, state, moment);
  for (const layer of layers) layer.air?.(scene);
  context.translate(camera.x, camera.y);
  paintSurround(context, state);
  paintMotes(context, state, moment);
  context.translate(pan.x, pan.y);
  paintGloom(context, state, take.lens.frame, moment);
  for (const layer of layers) layer.front?.(scene);
  return place;
}
