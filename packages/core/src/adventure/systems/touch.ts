import type { Tick } from '../../index.ts';
import { HEADINGS, remove, sourceOf, touches } from '../actors.ts';
import { pickUp } from '../effects.ts';
import { populate } from '../rooms.ts';
import { HEART_HEALS } from '../tuning.ts';
import type { Actor, Adventure, State } from '../types.ts';
import { cellUnder, isPresent, worldOf } from '../world.ts';
import { settle } from './tread.ts';

const DOOR_REACH = 1;
/** A locked door rattles no more often than this. */
const RATTLE_TICKS = 45;

function mend(state: State, heart: Actor, { emit }: Tick<Adventure>): void {
  const { health } = state.player;
  if (health.now === health.most) return;
  health.now = Math.min(health.now + HEART_HEALS, health.most);
  emit({ type: 'heart', ...sourceOf(heart) });
  remove(state, heart.id);
}

/** A key is spent only on a door that the player walks into, never on one that they brush past. */
function tryDoor(state: State, door: Actor, tick: Tick<Adventure>): void {
  const { keys, transform, input } = state.player;
  const { doors, hasStory } = worldOf(state.options.level);
  const { colour } = door;
  const [x, y] = cellUnder(transform);
  const [doorX, doorY] = cellUnder(door.transform);
  const isPushed = Object.values(HEADINGS).some(
    (way) => x + way.x === doorX && y + way.y === doorY && way.x * input.move.x + way.y * input.move.y > 0.3,
  );
  if (!colour || !isPushed || !isPresent(state, door.id)) return;
  if (keys[colour] > 0) {
    keys[colour] -= 1;
    for (const id of doors.get(door.id) ?? []) remove(state, id);
    tick.emit({ type: 'unlock', colour, ...sourceOf(door) });
    if (!hasStory) return;
    populate(state);
    settle(state, tick);
  } else if (!door.invincibility) {
    door.invincibility = { ticksLeft: RATTLE_TICKS };
    tick.emit({ type: 'locked', colour, ...sourceOf(door) });
  }
}

/** What the player does with a door, a heart or a key that they touch. In version 2 a key is trodden on. */
export function handle(state: State, actor: Actor, tick: Tick<Adventure>): void {
  const { kind } = actor;
  if (!touches(state.player, actor, kind === 'door' ? DOOR_REACH : 0)) return;
  if (kind === 'door') tryDoor(state, actor, tick);
  else if (kind === 'heart') mend(state, actor, tick);
  else if (kind === 'key' && !worldOf(state.options.level).hasStory) pickUp(state, actor.id, tick);
}

/** Collision, where nothing fights. */
export function touch(state: State, tick: Tick<Adventure>): void {
  for (const actor of state.actors) handle(state, actor, tick);
}
