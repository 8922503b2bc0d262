import type { Tick } from '../../../index.ts';
import { HEADINGS, isFoe, placeOf, remove, touches } from '../actors.ts';
import { isHarming, hurtPlayer, strike } from '../blows.ts';
import { HEART_HEALS } from '../tuning.ts';
import type { Actor, Mercy, State } from '../types.ts';
import { barrierAt, cellUnder, worldOf } from '../world.ts';

const DOOR_REACH = 1;
/** A locked door rattles no more often than this. */
const RATTLE_TICKS = 45;

function pickUp(state: State, item: Actor, { emit }: Tick<Mercy>): void {
  const { keys, health } = state.player;
  if (item.colour) {
    keys[item.colour] += 1;
    emit({ type: 'key', colour: item.colour, ...placeOf(item) });
  } else if (health.now < health.most) {
    health.now = Math.min(health.now + HEART_HEALS, health.most);
    emit({ type: 'heart', ...placeOf(item) });
  } else {
    return;
  }
  remove(state, item.id);
}

/** A key is spent only on a door that the player walks into, never on one that they brush past. */
function tryDoor(state: State, door: Actor, { emit }: Tick<Mercy>): void {
  const { keys, transform, input } = state.player;
  const { colour } = door;
  const [x, y] = cellUnder(transform);
  const [doorX, doorY] = cellUnder(door.transform);
  const isPushed = Object.values(HEADINGS).some(
    (way) => x + way.x === doorX && y + way.y === doorY && way.x * input.move.x + way.y * input.move.y > 0.3,
  );
  if (!colour || !isPushed || state.gone[door.id]) return;
  if (keys[colour] > 0) {
    keys[colour] -= 1;
    for (const id of worldOf(state.options.level).doors.get(door.id) ?? []) remove(state, id);
    emit({ type: 'unlock', colour, ...placeOf(door) });
  } else if (!door.invincibility) {
    door.invincibility = { ticksLeft: RATTLE_TICKS };
    emit({ type: 'locked', colour, ...placeOf(door) });
  }
}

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
export function collide(state: State, tick: Tick<Mercy>): void {
  const { player } = state;
  if (player.state.mode === 'fallen') return;
  const sword = state.actors.find(({ kind }) => kind === 'sword');
  for (const actor of state.actors) {
    const { kind } = actor;
    const isCut = sword !== undefined && touches(sword, actor);
    if (isCut && isFoe(actor)) strike(state, actor, sword, tick);
    if (kind === 'shot' && (isCut || hitsWall(state, actor))) {
      spend(state, actor);
      if (isCut) tick.emit({ type: 'clang', ...placeOf(actor) });
    } else if (isHarming(state, actor)) {
      hurtPlayer(state, actor, tick);
      if (kind === 'shot') spend(state, actor);
    } else if (kind === 'door' && touches(player, actor, DOOR_REACH)) {
      tryDoor(state, actor, tick);
    } else if ((kind === 'key' || kind === 'heart') && touches(player, actor)) {
      pickUp(state, actor, tick);
    }
  }
}
