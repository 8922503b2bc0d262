// All that answers a player: the hand, the water, the butterflies' comings and goings, and the effects.
import type { Event, Garden, State } from '@pocket-arcade/core/zen-garden';
import type { Context, Palette, Surface } from '@pocket-arcade/stage';
import { paintButterfly } from './butterfly.ts';
import { paintCue, paintHand, paintWater } from './cast.ts';
import { createEffects, type Effects } from './effects.ts';
import { watchHolds } from './holding.ts';
import { followButterfly, followHand } from './movers.ts';
import type { Plan } from './plans.ts';

export interface Action extends Pick<Effects, 'beds' | 'paintGround'> {
  event(event: Event): void;
  tick(): void;
  /** What is in front of everything. It may be painted twice. */
  paint(context: Context, palette: Palette, blend: number): void;
}

export function createAction(surface: Surface<Garden>, state: State, plan: Plan): Action {
  const effects = createEffects(surface);
  const watchHold = watchHolds(surface);
  const flights = state.butterflies.map((butterfly) => followButterfly(plan, butterfly, state.hand));
  let hand = followHand(plan, state.hand);

  return {
    beds: effects.beds,
    paintGround: (context, palette) => effects.paintGround(context, palette),
    event(event) {
      if (event.type === 'take') hand = followHand(plan, state.hand);
      effects.event(event, plan, hand.at(1));
    },
    tick() {
      for (const mover of [hand, ...flights]) mover.tick();
      effects.tick(state, flights);
      watchHold(state);
    },
    paint(context, palette, blend) {
      const time = state.ticks + blend;
      if (surface.pilot() === 'person') paintCue(context, palette, state, surface.reducedMotion ? 0 : time);
      paintWater(context, palette, plan, state, blend);
      paintHand(context, palette, state, hand.at(blend));
      for (const [index, butterfly] of state.butterflies.entries())
        paintButterfly(context, palette, butterfly, flights[index]?.at(blend) ?? butterfly, time);
      effects.paintAir(context, palette, blend);
    },
  };
}
