import type { Tick } from '../../index.ts';
import { isFoe, sourceOf, touches } from '../actors.ts';
import { handle } from '../systems/touch.ts';
import type { Actor, Adventure, State } from '../types.ts';
import { barrierAt, cellUnder, worldOf } from '../world.ts';
import { hurtPlayer, isHarming, strike } from './blows.ts';

function spend(state: State, shot: Actor): void {
  state.actors = state.actors.filter((actor) => actor !== shot);
}

/** Shots fly over water and fences, and are stopped by whatever cannot be seen through. */
function hitsWall(state: State, shot: Actor): boolean {
  const cell = cellUnder(shot.transform);
  return (
    worldOf(state.options.level).atlas.blocksSight(...cell) || barrierAt(state, ...cell)?.kind === 'door'
  );
}

/** Collision: what the sword, the player and the shots have met. */
export function collide(state: State, tick: Tick<Adventure>): void {
  const { player } = state;
  if (player.state.mode === 'fallen') return;
  const sword = state.actors.find(({ kind }) => kind === 'sword');
  for (const actor of state.actors) {
    const { kind } = actor;
    const isCut = sword !== undefined && touches(sword, actor);
    if (isCut && isFoe(actor)) strike(state, actor, sword, tick);
    if (kind === 'shot' && (isCut || hitsWall(state, actor))) {
      spend(state, actor);
      if (isCut) tick.emit({ type: 'clang', ...sourceOf(actor) });
    } else if (isHarming(state, actor)) {
      hurtPlayer(state, actor, tick);
      if (kind === 'shot') spend(state, actor);
    } else {
      handle(state, actor, tick);
    }
  }
}
