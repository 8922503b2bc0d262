import type { Tick } from '../../index.ts';
import { begin, halt, isAtEase, placeOf, sourceOf, spawn, square } from '../actors.ts';
import { SWORD } from '../tuning.ts';
import type { Adventure, State } from '../types.ts';
import { placeSword } from './carry.ts';

/** Attack: the player stands still and swings. */
export function attack(state: State, { emit }: Tick<Adventure>): void {
  const { player } = state;
  if (player.input.swordTicks === 0 || !isAtEase(player) || state.options.level.peaceful) return;
  const ticksLeft = SWORD.frames * SWORD.frameTicks;
  player.input.swordTicks = 0;
  halt(player);
  begin(player, 'attack', ticksLeft);
  const sword = spawn(state, 'sword', sourceOf(player), {
    owner: player.id,
    damage: SWORD.damage,
    box: square(SWORD.size),
    lifespan: { ticksLeft },
  });
  placeSword(sword, player);
  sword.transform.before = placeOf(sword);
  emit({ type: 'swing', ...sourceOf(player) });
}
