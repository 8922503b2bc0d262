// What shows who can be talked to, and where a walk leads. The grids are in the figures' inks.
import { branchNow, timesHeard } from '@pocket-arcade/core/adventure';
import { inked } from '../art/sprites.ts';
import { sign } from '../art/things.ts';
import { FIGURES, drained } from '../palette.ts';
import { FEET_PIXELS, hover, placeAt } from '../scene/cast.ts';
import type { Scene } from '../scene/layer.ts';
import { canSpeak, pictureOfActor } from './folk.ts';
import { guideOf } from './guide.ts';

const BUBBLE = `
  .wwwwwww.
  wwwwwwwww
  wwswswsww
  wwwwwwwww
  .WWwwWWW.
  ...wW....
  ...W.....`;
const CALL = `
  .lllllll.
  lllyRyyyy
  llyyRyyyy
  lyyyRyyyy
  yyyyyyyyY
  yyyyRyyYY
  .YYyyYYY.
  ...yY....
  ...Y.....`;
const GLINT = `
  ..w..
  ..l..
  wlwlw
  ..l..
  ..w..`;
const AIM = `
  ww...ww
  w.....w
  .......
  w.....w
  ww...ww`;
/** A mark stays by the door of anything taller than this. */
const TALLEST_MARKED = 44;
const DOOR_PIXELS = 22;
const HEARD_OPACITY = 0.55;

/** `listener` is the entity that a press would speak to. */
export function paintMarks({ context, state, shown, moment, view }: Scene, listener: string | null): void {
  const { blend, ticks, drain } = moment;
  const palette = drained(FIGURES, drain);
  const aim = guideOf(state).walk?.aim;
  if (aim) hover(context, inked(AIM), palette, aim.x, aim.y + 4);
  for (const actor of shown) {
    if (!canSpeak(state, actor)) continue;
    const { x, y } = placeAt(actor, blend);
    const { height } = pictureOfActor(state, actor)?.sprite ?? sign();
    const top = y + FEET_PIXELS - (height > TALLEST_MARKED ? DOOR_PIXELS : height);
    const isNews = timesHeard(state, actor.id, branchNow(state, actor.id)) === 0;
    const isListening = actor.entity === listener;
    const mark = isListening ? CALL : actor.kind === 'person' ? BUBBLE : GLINT;
    const bob = isNews || isListening ? Math.round(Math.sin(ticks / 14 + actor.id)) : 0;
    context.globalAlpha = isNews || isListening ? 1 : HEARD_OPACITY;
    const sprite = inked(mark);
    // The mark of what reaches over the top of the frame comes down into it.
    const highest = y > view.y ? view.y + sprite.height + 1 : -Infinity;
    hover(context, sprite, palette, x, Math.max(top + (mark === GLINT ? 4 : 0), highest) + bob);
  }
  context.globalAlpha = 1;
}
