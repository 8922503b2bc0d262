// All that there is to walk to in a room, in words, for whoever cannot see it or would rather not steer.
import { beside, type Cell, type Room } from '@pocket-arcade/core';
import {
  cellUnder,
  entityOf,
  homeOf,
  roomOf,
  worldOf,
  type Actor,
  type State,
} from '@pocket-arcade/core/adventure';
import type { Translate } from '@pocket-arcade/stage';
import type { StoryText } from '../text.ts';
import { inWords } from '../words.ts';
import { canSpeak } from './folk.ts';
import { isInReach, reachOf, type Goal } from './goals.ts';
import { nameOf } from './wording.ts';

export interface Sight {
  label: string;
  goal: Goal;
}

function wayLabel(room: Room | undefined, t: Translate<StoryText>): string {
  return room?.name ? t('wayTo', { place: inWords(t, room.name) }) : t('wayOn');
}

function labelOf(state: State, actor: Actor, t: Translate<StoryText>): string | undefined {
  const { level, atlas, ids } = worldOf(state.options.level);
  const entity = entityOf(state, actor.id);
  if (canSpeak(state, actor))
    return nameOf({ kind: entity.kind, name: 'name' in entity ? entity.name : '' }, t);
  if (entity.kind === 'key') return t(`${entity.colour}Key`);
  if (entity.kind === 'item') return inWords(t, entity.token);
  if (entity.kind === 'sign') return t('something');
  if (entity.kind === 'door') return t('wayOn');
  if (entity.kind === 'goal') return t('theEnd');
  // Where there is danger, a warp that is not drawn may be meant as a secret.
  const target = entity.kind === 'warp' && (entity.look || level.peaceful) ? ids.get(entity.to) : undefined;
  return target === undefined ? undefined : wayLabel(atlas.roomAt(...homeOf(state, target)), t);
}

export function sightsOf(state: State, t: Translate<StoryText>): Sight[] {
  const { atlas } = worldOf(state.options.level);
  const reach = reachOf(state);
  const isHere = (cell: Cell): boolean => atlas.roomAt(...cell) === roomOf(state);
  const sights = new Map<string, Sight>();
  for (const actor of state.actors) {
    const cell = cellUnder(actor.transform);
    const label = actor.id >= 0 && isHere(cell) && labelOf(state, actor, t);
    const goal = canSpeak(state, actor) ? { speaker: actor.id } : { cell };
    // A wide doorway is several warps.
    if (label && isInReach(reach, state, goal))
      sights.set(actor.kind === 'warp' ? label : actor.entity, { label, goal });
  }
  for (const cell of reach.filter((each) => !isHere(each) && beside(each).some(isHere)).toReversed()) {
    const room = atlas.roomAt(...cell);
    sights.set(`room ${room?.at.join()}`, { label: wayLabel(room, t), goal: { cell } });
  }
  const isNameless = ({ label }: Sight): number => Number(label === t('something'));
  return [...sights.values()].toSorted((one, other) => isNameless(one) - isNameless(other));
}
