import type { Tick } from '../../../index.ts';
import { begin, halt, placeOf, spawn, square } from '../actors.ts';
import { SWORD } from '../tuning.ts';
import type { Mercy, State } from '../types.ts';
import { placeSword } from './carry.ts';

/** Attack: the player stands still and swings. */
export function attack(state: State, { emit }: Tick<Mercy>): void {
  const { player } = state;
  const { mode } = player.state;
  if (player.input.swordTicks === 0 || (mode !== 'idle' && mode !== 'walk')) return;
  const ticksLeft = SWORD.frames * SWORD.frameTicks;
  player.input.swordTicks = 0;
  halt(player);
  begin(player, 'attack', ticksLeft);
  const sword = spawn(state, 'sword', player.transform, {
    owner: player.id,
    damage: SWORD.damage,
    box: square(SWORD.size),
    lifespan: { ticksLeft },
  });
  placeSword(sword, player);
  sword.transform.before = placeOf(sword);
  emit({ type: 'swing', ...placeOf(player) });
}
