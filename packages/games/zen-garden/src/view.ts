import { SCENE, isBlooming, type Garden, type State } from '@pocket-arcade/core/zen-garden';
import {
  createTween,
  drawSprite,
  pixelView,
  type Easel,
  type Painter,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { VERANDA_Y } from './art/grounds.ts';
import { paintButterfly, paintHand, paintWater } from './scene/cast.ts';
import { minuteOf } from './scene/clock.ts';
import { createEffects } from './scene/effects.ts';
import { openKit } from './scene/kit.ts';
import { paintCue, paintShelf, paintTeaTime } from './scene/overlays.ts';
import { paintPlanters } from './scene/planters.ts';
import { createScenery } from './scene/scenery.ts';

/** A low backdrop keeps the view from the mountain's peak to the pond. */
const SIGHT = { x: 160, y: 64 };

function createPainter(surface: Surface<Garden>, first: State, { lookAt }: Easel): Painter<Garden> {
  const sceneryAt = createScenery(!surface.isBackdrop());
  const effects = createEffects(surface);
  const hand = createTween(first.hand, 60);
  const flights = first.butterflies.map((butterfly) => createTween(butterfly));
  let ticks = 0;
  let hasTaken = false;

  function cueOf({ plants, friends, hand: { resting } }: State): 'seeds' | 'stone' | null {
    if (surface.phase() !== 'playing' || surface.pilot() !== 'person' || resting) return null;
    if (plants.includes(null)) return hasTaken ? null : 'seeds';
    return friends.length === 0 && plants.every(isBlooming) ? 'stone' : null;
  }

  return {
    event(event) {
      hasTaken ||= event.type === 'take';
      effects.event(event, first);
    },
    tick(state) {
      ticks += 1;
      effects.tick(state);
      hand.follow(state.hand);
      for (const [index, butterfly] of state.butterflies.entries()) flights[index]?.follow(butterfly);
    },
    paint(context, state, blend) {
      const scenery = sceneryAt(minuteOf(surface.options()));
      const { open, bright, lamp } = scenery.light;
      const time = surface.reducedMotion ? 0 : ticks + blend;
      const cue = cueOf(state);
      lookAt(SIGHT);
      scenery.paintBehind(context, time);
      effects.paintGround(context, open);
      paintPlanters(context, lamp, state, effects.beds, time, !surface.isBackdrop());
      scenery.paintAir(context, time);
      drawSprite(context, openKit().veranda, bright, 0, VERANDA_Y);
      if (surface.showsCover()) paintTeaTime(context, lamp);
      else if (!surface.isBackdrop()) paintShelf(context, lamp, state.hand.tool);
      if (cue) paintCue(context, lamp, cue, time);
      paintWater(context, lamp, state, blend);
      paintHand(context, lamp, state, hand.at(blend));
      for (const [index, butterfly] of state.butterflies.entries())
        paintButterfly(context, lamp, butterfly, flights[index]?.at(blend) ?? butterfly, ticks + blend);
      effects.paintAir(context, lamp, blend);
    },
  };
}

export const view: View<Garden> = pixelView(SCENE, createPainter);
