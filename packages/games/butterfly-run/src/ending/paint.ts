import type { Point } from '@pocket-arcade/core';
import { isLevel, rules, type State } from '@pocket-arcade/core/butterfly-run';
import { drawSprite, imageOf, type Context, type Sprite } from '@pocket-arcade/stage';
import { ACTORS, LETTERS, MORNING } from '../palette.ts';
import { frame, shiftOf } from '../scene/camera.ts';
import { drawCentred } from '../scene/lamp.ts';
import { paintTrack } from '../scene/overlays.ts';
import type { Telling } from '../scene/story.ts';
import { ENDING_KIT, HEADINGS } from './kit.ts';
import { makeScore } from './lettering.ts';
import { paintRest } from './rest.ts';
import { paintReunion } from './reunion.ts';

/** The signpost's top left corner. */
export const SIGNPOST: Record<'wide' | 'tall', Point> = { wide: { x: 206, y: 72 }, tall: { x: 124, y: 132 } };
/** The city's share of the way home. */
const CITY_SHARE = 0.45;

const scores = new WeakMap<State, Sprite>();

function shareOfWay({ scene, girl, course }: State): number {
  if (!isLevel(scene)) return 1;
  const share = girl.x / course.length;
  return scene === 'city' ? CITY_SHARE * share : CITY_SHARE + (1 - CITY_SHARE) * share;
}

/** It bears the score, and shows how far she came. */
function paintSignpost(context: Context, state: State, { x, y }: Point): void {
  const score = scores.get(state) ?? makeScore(rules.snapshot(state).score);
  scores.set(state, score);
  drawSprite(context, ENDING_KIT.signpost(), ACTORS, x, y);
  drawCentred(context, score, { x: x + 55, y: y + 44 }, LETTERS);
  paintTrack(context, { x: x + 17, y: y + 65 }, shareOfWay(state));
}

export function paintEnding(context: Context, state: State, telling: Telling, isTall: boolean): void {
  const { scene } = state;
  frame(context, telling.area, shiftOf('reunion', isTall), (area) =>
    isLevel(scene)
      ? paintRest(context, scene, { ...telling, area })
      : paintReunion(context, { ...telling, area }),
  );
  paintSignpost(context, state, SIGNPOST[isTall ? 'tall' : 'wide']);
}

/** Makes the endings' art ahead of the frame that needs it. */
export function prepareEndings(): void {
  for (const sprite of [ENDING_KIT.signpost(), ENDING_KIT.bench(), ...ENDING_KIT.sleeper()])
    imageOf(sprite, ACTORS);
  imageOf(ENDING_KIT.dream(), MORNING);
  for (const make of Object.values(HEADINGS).flatMap((shapes) => Object.values(shapes))) make();
}
