import type { Tick } from '../../../index.ts';
import { activity, begin, halt, isOver, placeOf } from '../actors.ts';
import { wakingPlace } from '../progress.ts';
import { arrive } from '../rooms.ts';
import { MARK, PLAYER } from '../tuning.ts';
import type { Actor, Mercy, State } from '../types.ts';
import { snapCamera } from './film.ts';

function wake(state: State, { emit }: Tick<Mercy>): void {
  const { player } = state;
  player.health.now = player.health.most;
  player.invincibility = { ticksLeft: PLAYER.invincibleTicks };
  state.speech = null;
  arrive(state, wakingPlace(state));
  snapCamera(state);
  emit({ type: 'wake', ...placeOf(player) });
}

function countDown(actor: Actor, { emit }: Tick<Mercy>): void {
  const { state, lifespan, invincibility } = actor;
  if (state) state.ticks += 1;
  if (lifespan) lifespan.ticksLeft -= 1;
  if (invincibility && --invincibility.ticksLeft <= 0) delete actor.invincibility;
  if (actor.kind === 'mark' && state?.mode === 'signal' && isOver(state)) {
    actor.state = activity('attack', MARK.burstTicks);
    emit({ type: 'burst', ...placeOf(actor) });
  }
}

/** Status: whatever lasts for a time gets a tick nearer its end. */
export function age(state: State, tick: Tick<Mercy>): void {
  const { player, speech } = state;
  state.ticks += 1;
  state.shockTicks = Math.max(state.shockTicks - 1, 0);
  player.input.windedTicks = Math.max(player.input.windedTicks - 1, 0);
  if (speech && --speech.ticksLeft <= 0) state.speech = null;
  for (const actor of [player, ...state.actors, ...state.ghosts]) countDown(actor, tick);
  state.actors = state.actors.filter(({ lifespan }) => !lifespan || lifespan.ticksLeft > 0);

  if (player.state.lastsTicks === 0 || !isOver(player.state)) return;
  if (player.state.mode === 'fallen') wake(state, tick);
  halt(player);
  begin(player, 'idle');
}
