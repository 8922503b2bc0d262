// What the player has heard, which the autopilot, the score and a view go by.
import { isSpeaker, type Entity } from '../index.ts';
import type { State } from './types.ts';
import { entityOf } from './world.ts';

/** Nothing for the entity itself, or one of its branches, or one of that branch's choices. */
type Part = [branch?: number, choice?: number];

function keyOf(state: State, id: number, part: Part): string {
  return `${part.join('.')}:${entityOf(state, id).id}`;
}

export function timesHeard(state: State, id: number, ...part: Part): number {
  return state.heard[keyOf(state, id, part)] ?? 0;
}

export function hear(state: State, id: number, ...part: Part): void {
  state.heard[keyOf(state, id, part)] = timesHeard(state, id, ...part) + 1;
}

/** A speaker is met by being spoken to, and a silent thing that shows a work by standing beside it. */
export function canBeMet(entity: Entity): boolean {
  return isSpeaker(entity) || (entity.kind === 'thing' && entity.work !== '');
}
