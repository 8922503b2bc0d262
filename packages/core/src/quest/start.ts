// What makes a world unplayable at a glance. A game checks only this much, as it needs no search.
import type { Cell } from '../grid/grid.ts';
import type { Problem } from '../grid/level.ts';
import { wrap } from '../math/numbers.ts';
import type { Atlas } from './atlas.ts';
import { entitiesOf, isBridge, type Entity, type Quest } from './quest.ts';
import { holds } from './story.ts';

/** Ends a sentence with the room and the cell that it is about. */
export function placed({ roomSize: [width, height] }: Quest, what: string, place: Cell | null): string {
  if (!place) return `${what}.`;
  const [x, y] = place;
  return `${what} (room ${Math.floor(x / width)}, ${Math.floor(y / height)} at ${wrap(x, width)}, ${wrap(y, height)}).`;
}

export function problemAt(
  quest: Quest,
  severity: Problem['severity'],
  what: string,
  place: Cell | null,
): Omit<Problem, 'steps'> {
  return { severity, message: placed(quest, what, place), place };
}

export function canStart(quest: Quest, atlas: Atlas, player: Entity): boolean {
  const start = atlas.cellOf(player);
  const isUnderfoot = (entity: Entity): boolean =>
    atlas.cellOf(entity).join() === start.join() && holds(entity.when, () => 0);
  const hasGround = !atlas.blocksMove(...start) || quest.entities.filter(isBridge).some(isUnderfoot);
  return hasGround && !entitiesOf(quest, 'door').some(isUnderfoot);
}

export function startErrors(quest: Quest, atlas: Atlas): Omit<Problem, 'steps'>[] {
  const error = (what: string, entity?: Entity): Omit<Problem, 'steps'> =>
    problemAt(quest, 'error', what, entity ? atlas.cellOf(entity) : null);
  const [player, ...others] = entitiesOf(quest, 'player');
  if (!player) return [error('There is no player')];
  const errors = others.map((other) => error('There is a second player', other));
  if (!canStart(quest, atlas, player))
    errors.push(error('The player starts inside a wall or a door', player));
  if (player.speed === 0) errors.push(error("The player's speed is 0, so they cannot move", player));
  return errors;
}
