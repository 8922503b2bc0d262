import type { Tick } from '../../index.ts';
import { isFoe } from '../actors.ts';
import { actAsBoss } from './boss.ts';
import { actAsCreature } from './creatures.ts';
import { haunt } from './ghosts.ts';
import type { Adventure, State } from '../types.ts';

/** AI: creatures, the boss and the ghosts choose what to do. */
export function think(state: State, tick: Tick<Adventure>): void {
  for (const foe of state.actors.filter(isFoe)) {
    if (foe.species) actAsCreature(state, foe, foe.species, tick);
    else actAsBoss(state, foe, tick);
  }
  haunt(state);
}
