import { cos, sin } from '../../index.ts';
import { HEADINGS } from '../actors.ts';
import { SWORD } from '../tuning.ts';
import type { Actor, Player, State } from '../types.ts';

/** The arc goes clockwise on the screen, and its middle frame is straight ahead. */
export function placeSword({ transform, animation }: Actor, player: Player): void {
  const { x, y, facing } = player.transform;
  const ahead = HEADINGS[facing];
  animation.frame = Math.floor(player.state.ticks / SWORD.frameTicks);
  const angle = (animation.frame - 1) * SWORD.sweep;
  transform.x = x + (ahead.x * cos(angle) - ahead.y * sin(angle)) * SWORD.reach;
  transform.y = y + (ahead.y * cos(angle) + ahead.x * sin(angle)) * SWORD.reach;
  transform.facing = facing;
}

/** Ownership: the sword keeps to the hand that swings it, and nothing outlives its owner. */
export function carry(state: State): void {
  const { player, gone } = state;
  state.actors = state.actors.filter(
    ({ owner }) =>
      owner === undefined || (owner === player.id ? player.state.mode === 'attack' : !gone[owner]),
  );
  for (const actor of state.actors) if (actor.owner === player.id) placeSword(actor, player);
}
