// Only the player's room and the eight around it have actors, so a tick costs the same in a world of any size.
import type { Cell, Point } from '../../index.ts';
import { actorFor, spawn, standingAt } from './actors.ts';
import { placeInCoil } from './ghosts.ts';
import type { Kill, State } from './types.ts';
import { roomUnder, worldOf } from './world.ts';

const AROUND = [-1, 0, 1];

export function areAllDead({ options, kills }: State): boolean {
  return kills.length === worldOf(options.level).creatures.length;
}

export function spillBlood(state: State, kill: Kill, ageTicks: number): void {
  const victim = state.options.level.entities[kill.id];
  if (victim?.kind === 'creature')
    spawn(state, 'pool', kill, { species: victim.species, animation: { frame: 0, ticks: ageTicks } });
}

/** Brings in the level's actors that are near and missing, and lets go of those that are far. */
export function populate(state: State): void {
  const { level, residents } = worldOf(state.options.level);
  const [x, y] = state.room;
  const near = AROUND.flatMap((down) =>
    AROUND.flatMap((across) => residents.get(`${x + across},${y + down}`) ?? []),
  );
  const present = new Map(state.actors.map((actor) => [actor.id, actor]));
  const made = state.actors.filter(({ id }) => id < 0);
  state.actors = near.flatMap((id) => {
    const entity = level.entities[id];
    if (!entity || state.gone[id] || entity.kind === 'player') return [];
    if (entity.kind === 'boss' && !areAllDead(state)) return [];
    return present.get(id) ?? actorFor(state, entity, id);
  });
  state.actors.push(...made);
}

/** Old enough to be drawn at its full size. */
const OLD_POOL_TICKS = 600;

export function enterRoom(state: State, room: Cell): void {
  state.room = room;
  if (!state.seen.includes(room.join())) state.seen.push(room.join());
  state.actors = state.actors.filter(({ id, kind }) => id >= 0 || kind === 'sword');
  populate(state);
  for (const kill of state.kills) {
    const [x, y] = roomUnder(state.options.level, kill);
    if (Math.abs(x - room[0]) <= 1 && Math.abs(y - room[1]) <= 1) spillBlood(state, kill, OLD_POOL_TICKS);
  }
}

/** Puts the player down somewhere else, with the ghosts, and with every living creature back at home. */
export function arrive(state: State, place: Point): void {
  state.player.transform = standingAt(place);
  for (const [order, ghost] of state.ghosts.entries())
    ghost.transform = standingAt(placeInCoil(place, order, state.ticks));
  state.actors = [];
  enterRoom(state, roomUnder(state.options.level, place));
}
