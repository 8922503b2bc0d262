import { activity, halt, placeOf } from '../actors.ts';
import type { State } from '../types.ts';

export function standsStill({ talk, fadeTicks }: State): boolean {
  return talk !== null || fadeTicks > 0;
}

/** What passes in place of the other systems during a conversation or a fade. */
export function hold(state: State): void {
  state.ticks += 1;
  state.fadeTicks = Math.max(state.fadeTicks - 1, 0);
  if (state.talk) state.talk.ticks += 1;
  for (const actor of [state.player, ...state.actors, ...state.ghosts]) {
    actor.transform.before = placeOf(actor);
    if (actor.state?.mode !== 'walk' || !actor.round) continue;
    halt(actor);
    actor.state = activity('idle');
  }
}
