// Ghosts touch nothing, so where they go changes no outcome.
import { distance, type Point } from '../../index.ts';
import { activity, directionOf, isOver, newActor, offset, scaled } from '../actors.ts';
import { placeInCoil } from '../rooms.ts';
import { GHOST } from '../tuning.ts';
import type { Actor, Kill, State } from '../types.ts';

export function raiseGhost(state: State, kill: Kill, riseTicks: number): void {
  const victim = state.options.level.entities[kill.id];
  if (victim?.kind !== 'creature') return;
  const { species, message } = victim;
  const ghost = { ...newActor(state.nextId--, 'ghost', { ...kill, entity: victim.id }), species, message };
  state.ghosts = [...state.ghosts, { ...ghost, state: activity('rise', riseTicks) }].slice(-GHOST.most);
}

/** The way out of the room that the player and the ghosts ahead of it need. */
function giveWay({ transform }: Actor, others: readonly Actor[]): Point {
  const way = { x: 0, y: 0 };
  for (const other of others) {
    const overlap = GHOST.berth - distance(other.transform, transform);
    if (overlap <= 0) continue;
    const { x, y } = scaled(offset(other.transform, transform), overlap);
    way.x += x;
    way.y += y;
  }
  return way;
}

/** They follow in single file, and coil round a player who stands still. All of them look at the player. */
export function haunt({ ghosts, player, ticks }: State): void {
  const isGathering = player.state.mode === 'idle' && player.state.ticks > GHOST.gatherTicks;
  const ahead: Actor[] = [player];
  for (const [place, ghost] of ghosts.entries()) {
    const { transform, state } = ghost;
    if (state?.mode === 'rise' && !isOver(state)) {
      transform.lift = (GHOST.height * state.ticks) / state.lastsTicks;
      continue;
    }
    if (state?.mode === 'rise') ghost.state = activity('chase');
    const goal = isGathering
      ? placeInCoil(player.transform, place, ticks)
      : (ahead.at(-1) ?? player).transform;
    const slack = Math.max(distance(transform, goal) - (isGathering ? 0 : GHOST.gap), 0);
    const pace = Math.min(slack * GHOST.pull, isGathering ? GHOST.gatherSpeed : GHOST.topSpeed);
    const toward = scaled(offset(transform, goal), pace);
    // On the way to its place in the coil it passes through the others, who would bar the way.
    const aside = giveWay(ghost, isGathering ? [] : ahead);
    transform.velocity = { x: toward.x + aside.x * GHOST.shove, y: toward.y + aside.y * GHOST.shove };
    transform.facing = directionOf(offset(transform, player.transform));
    transform.lift = GHOST.height;
    ahead.push(ghost);
  }
}
