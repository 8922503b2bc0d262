// Only the player's room and the eight around it have actors, so a tick costs the same in a world of any size.
import { TURN, around, cos, sin, type Cell, type Point, type Tick } from '../index.ts';
import { actorFor, sourceOf, spawn, standingAt } from './actors.ts';
import { snapCamera } from './systems/film.ts';
import { GHOST, SLIDE_TICKS } from './tuning.ts';
import type { Adventure, Kill, State } from './types.ts';
import { entityOf, isInRoom, isPresent, roomOf, roomUnder, worldOf } from './world.ts';

export function areAllDead({ options, kills }: State): boolean {
  return kills.length === worldOf(options.level).creatures.length;
}

export function spillBlood(state: State, kill: Kill, ageTicks: number): void {
  const victim = state.options.level.entities[kill.id];
  if (victim?.kind === 'creature')
    spawn(
      state,
      'pool',
      { ...kill, entity: victim.id },
      { species: victim.species, animation: { frame: 0, ticks: ageTicks } },
    );
}

/** Brings in the level's actors that are near and missing, and lets go of those that are far or absent. */
export function populate(state: State): void {
  const { level, residents } = worldOf(state.options.level);
  const near = around(state.room).flatMap((room) => residents.get(room.join()) ?? []);
  const present = new Map(state.actors.map((actor) => [actor.id, actor]));
  const made = state.actors.filter(({ id }) => id < 0);
  state.actors = near.flatMap((id) => {
    const { kind } = entityOf(state, id);
    if (kind === 'player' || !isPresent(state, id)) return [];
    if (level.peaceful ? kind === 'boss' || kind === 'heart' : kind === 'boss' && !areAllDead(state))
      return [];
    return present.get(id) ?? actorFor(state, id);
  });
  state.actors.push(...made);
}

/** Old enough to be drawn at its full size. */
const OLD_POOL_TICKS = 600;

function enterRoom(state: State, room: Cell): void {
  state.room = room;
  if (!state.seen.includes(room.join())) state.seen.push(room.join());
  state.actors = state.actors.filter(({ id, kind }) => id >= 0 || kind === 'sword');
  populate(state);
  for (const kill of state.kills) {
    const [x, y] = roomUnder(state.options.level, kill);
    if (Math.abs(x - room[0]) <= 1 && Math.abs(y - room[1]) <= 1) spillBlood(state, kill, OLD_POOL_TICKS);
  }
}

/** A ghost's place in the coil that they make round the player. */
export function placeInCoil({ x, y }: Point, place: number, ticks: number): Point {
  const { nearest, gap, turn } = GHOST;
  const radius = Math.sqrt(nearest * nearest + (2 * place * gap * gap) / TURN);
  const angle = (TURN * (radius - nearest)) / gap + ticks * turn;
  return { x: x - cos(angle) * radius, y: y - sin(angle) * radius };
}

/** Puts the player down somewhere else, with the ghosts, and with every living creature back at home. */
export function arrive(state: State, place: Point): void {
  state.player.transform = standingAt(place);
  for (const [order, ghost] of state.ghosts.entries())
    ghost.transform = standingAt(placeInCoil(place, order, state.ticks));
  state.actors = [];
  enterRoom(state, roomUnder(state.options.level, place));
  snapCamera(state);
}

/** Tells of the room that the player has just come into. `roomsBefore` is how many had been seen till then. */
export function announceRoom(state: State, roomsBefore: number, { emit }: Tick<Adventure>): void {
  const { name = '', area = 'meadow' } = roomOf(state) ?? {};
  emit({ type: 'room', name, area, isNew: state.seen.length > roomsBefore, ...sourceOf(state.player) });
}

/** Makes the room that the player has walked into theirs. */
export function crossThreshold(state: State, tick: Tick<Adventure>): void {
  if (!roomOf(state) || isInRoom(state, state.player.transform)) return;
  const roomsBefore = state.seen.length;
  enterRoom(state, roomUnder(state.options.level, state.player.transform));
  state.camera.slideTicks = SLIDE_TICKS;
  // The intro has no speaker, and belongs to the first room.
  if (state.speech?.speaker === null) state.speech = null;
  announceRoom(state, roomsBefore, tick);
}
