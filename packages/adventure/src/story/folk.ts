// The people and things of a world of version 2, as they stand in a room.
import { isBridge, isSpeaker, type Point, type Rectangle, type Size } from '@pocket-arcade/core';
import { CELL, branchNow, entityOf, type Actor, type State } from '@pocket-arcade/core/adventure';
import { BEAT_TICKS } from '../art/land.ts';
import { stepOf } from '../scene/cast.ts';
import { pictureOfEntity, type Posed } from './looks.ts';

/** Nothing for an actor that keeps the game's usual picture. */
export function pictureOfActor(state: State, actor: Actor, ticks: number = 0): Posed | undefined {
  if (actor.id < 0) return undefined;
  const frame = actor.kind === 'person' ? stepOf(actor) : Math.floor(ticks / BEAT_TICKS);
  return pictureOfEntity(state.options.level, entityOf(state, actor.id), {
    facing: actor.transform.facing,
    frame,
  });
}

/** What a picture covers, with the middle of its lower edge on that of the cell round a place. */
export function coverOf({ x, y }: Point, { width, height }: Size): Rectangle {
  return { x: x - Math.floor(width / 2), y: y + CELL / 2 - height, width, height };
}

export function canSpeak(state: State, { id }: Actor): boolean {
  return id >= 0 && isSpeaker(entityOf(state, id)) && branchNow(state, id) >= 0;
}

/** Whether it lies on the ground, so that everyone walks over it. */
export function isFlat(state: State, { id, kind, box }: Actor, { height }: Size): boolean {
  if (kind === 'warp' || kind === 'trigger') return true;
  return kind === 'thing' && !box?.solid && (height <= CELL || isBridge(entityOf(state, id)));
}
