import { begin, halt, isOver } from '../actors.ts';
import type { Actor, State } from '../types.ts';

function countDown(actor: Actor): void {
  const { state, lifespan, invincibility } = actor;
  if (state) state.ticks += 1;
  if (lifespan) lifespan.ticksLeft -= 1;
  if (invincibility && --invincibility.ticksLeft <= 0) delete actor.invincibility;
}

/** Status: whatever lasts for a time gets a tick nearer its end. */
export function age(state: State): void {
  const { player, speech } = state;
  state.ticks += 1;
  state.shockTicks = Math.max(state.shockTicks - 1, 0);
  player.input.windedTicks = Math.max(player.input.windedTicks - 1, 0);
  if (speech && --speech.ticksLeft <= 0) state.speech = null;
  for (const actor of [player, ...state.actors, ...state.ghosts]) countDown(actor);
  state.actors = state.actors.filter(({ lifespan }) => !lifespan || lifespan.ticksLeft > 0);
}

/** The player stands again once a dash, a swing, a knock or a fall is over. */
export function recover({ player }: State): void {
  if (player.state.lastsTicks === 0 || !isOver(player.state)) return;
  halt(player);
  begin(player, 'idle');
}
