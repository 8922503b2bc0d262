import type { Rectangle } from '@pocket-arcade/core';
import { drawSprite, once, onceInSteps, type Context, type Sprite, type Steps } from '@pocket-arcade/stage';
import { castleSprite } from '../art/castle.ts';
import { makeGrounds, makeNearHedges } from '../art/grounds.ts';
import { LANDSCAPES, type Shape } from '../art/landscape.ts';
import { logoSprite } from '../art/logo.ts';
import { CHASE, makeTableau, type Plan, type Tableau } from '../art/tableaux.ts';
import { COVER, SKY } from '../palette.ts';
import { SCENE, TALL } from './cameras.ts';
import { hopAt } from './motion.ts';

/** Scenery is made larger by steps of this, so that a frame that is being resized seldom needs more. */
const MARGIN_PIXELS = 16;
const MOST_KEPT_SCENERIES = 4;

/** What is in view, in whole units of the scene. */
export interface Picture extends Rectangle {
  shape: Shape;
  /** How many units of the scene each of its pixels is then enlarged to, from its top left corner. */
  zoom: number;
}

type Scenery = Record<'sky' | 'grounds' | 'hedges', Sprite>;

const sceneries = new Map<string, () => Scenery>();
const tableaux = new Map<Plan, () => Tableau>();
const logo = once(logoSprite);

function* makeScenery(area: Rectangle, shape: Shape): Steps<Scenery> {
  const landscape = LANDSCAPES[shape];
  const sky = castleSprite(area, landscape);
  yield;
  const grounds = yield* makeGrounds(area, landscape);
  yield;
  return { sky, grounds, hedges: yield* makeNearHedges(area, landscape) };
}

function sceneryOf(picture: Picture): Scenery & Rectangle {
  const x = MARGIN_PIXELS * Math.floor(picture.x / MARGIN_PIXELS);
  const y = MARGIN_PIXELS * Math.floor(Math.min(picture.y, 0) / MARGIN_PIXELS);
  const area = { x, y, width: SCENE.width - 2 * x, height: SCENE.height - 2 * y };
  const key = [x, y, picture.shape].join();
  if (!sceneries.has(key) && sceneries.size >= MOST_KEPT_SCENERIES) sceneries.clear();
  const scenery = sceneries.get(key) ?? onceInSteps(() => makeScenery(area, picture.shape));
  sceneries.set(key, scenery);
  return { ...scenery(), ...area };
}

/** Paints a cast in the garden, with its moving part `hop` pixels up. `paintAir` comes behind the faces. */
export function paintPoster(
  context: Context,
  picture: Picture,
  plan: Plan,
  hop: number,
  paintAir?: () => void,
): void {
  const { x, y, sky, grounds, hedges } = sceneryOf(picture);
  const tableau = tableaux.get(plan) ?? onceInSteps(() => makeTableau(plan, SCENE));
  tableaux.set(plan, tableau);
  const { hiding, standing, moving } = tableau();
  drawSprite(context, sky, SKY, x, y);
  drawSprite(context, grounds, COVER, x, y);
  drawSprite(context, hiding, COVER, 0, 0);
  drawSprite(context, hedges, COVER, x, y);
  paintAir?.();
  drawSprite(context, standing, COVER, 0, 0);
  drawSprite(context, moving, COVER, 0, -hop);
}

export function paintChase(context: Context, picture: Picture, ticks: number): void {
  paintPoster(context, picture, CHASE[picture.shape], hopAt(ticks / 1.5));
}

/** In an upright frame it rises into whatever sky there is to spare. */
export function paintLogo(context: Context, { shape, y }: Picture): void {
  if (shape === 'tall') drawSprite(context, logo(), COVER, TALL.x + 11, (TALL.y + y) / 2 + 8);
  else drawSprite(context, logo(), COVER, 111, 10);
}
