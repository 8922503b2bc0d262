// What a tap on the room means, and what there is in it to walk to.
import { beside, distance, isGoal, isNear, type Cell, type Point } from '@pocket-arcade/core';
import {
  CELL,
  cellUnder,
  centreOf,
  entityOf,
  isFree,
  roomOf,
  spread,
  worldOf,
  type Actor,
  type State,
} from '@pocket-arcade/core/adventure';
import { canSpeak, coverOf, pictureOfActor } from './folk.ts';

/** The id of an actor to speak to, or a cell to stand in. */
export type Goal = { speaker: number } | { cell: Cell };

/** A walk is planned over no more cells than this. */
export const MOST_CELLS_PLANNED = 4000;
/** A finger may miss a picture by this much. */
const MARGIN_PIXELS = 4;

/** The actors that take the player away when they are stepped on. */
export function exitsOf(state: State): Actor[] {
  return state.actors.filter(({ id }) => {
    const entity = id < 0 ? undefined : entityOf(state, id);
    return entity && (isGoal(entity) || (entity.kind === 'warp' && entity.to));
  });
}

/** Tells the cells that a walk may cross. It takes no exit that it was not sent to. */
export function openGroundOf(state: State): (cell: Cell) => boolean {
  const exits = new Set(exitsOf(state).map(({ transform }) => cellUnder(transform).join()));
  return (cell) => isFree(state, cell) && !exits.has(cell.join());
}

/** The cells that the player can walk to, nearest first. */
export function reachOf(state: State): Cell[] {
  const { atlas } = worldOf(state.options.level);
  const routes = spread(atlas, [cellUnder(state.player.transform)], openGroundOf(state), MOST_CELLS_PLANNED);
  return Array.from(routes.values(), ({ cell }) => cell);
}

export function isInReach(reach: readonly Cell[], state: State, goal: Goal): boolean {
  if ('cell' in goal)
    return reach.some(([x, y]) => Math.abs(x - goal.cell[0]) + Math.abs(y - goal.cell[1]) <= 1);
  const actor = state.actors.find(({ id }) => id === goal.speaker);
  return actor !== undefined && reach.some((cell) => isNear(cell, cellUnder(actor.transform)));
}

/** Whoever can be spoken to at a point of the world, or the door or the building's way in that is there. */
export function targetAt(state: State, { x, y }: Point): Goal | undefined {
  const exits = exitsOf(state).map(({ transform }) => cellUnder(transform).join());
  const hits = state.actors.flatMap((actor): { goal: Goal; size: number }[] => {
    const cell = cellUnder(actor.transform);
    const speaks = canSpeak(state, actor);
    const isDoor =
      actor.kind === 'door' || actor.kind === 'goal' || (actor.look && exits.includes(cell.join()));
    if (!speaks && !isDoor) return [];
    const box = coverOf(
      actor.transform,
      pictureOfActor(state, actor)?.sprite ?? { width: CELL, height: CELL },
    );
    const outside = Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height);
    return outside > MARGIN_PIXELS
      ? []
      : [{ goal: speaks ? { speaker: actor.id } : { cell }, size: box.width * box.height }];
  });
  return hits.toSorted((one, other) => one.size - other.size)[0]?.goal;
}

/** Where a tap leads: to its target, or else as near as can be, and on into the next room from the edge of this one. */
export function goalAt(state: State, point: Point): Goal {
  const reach = reachOf(state);
  const tapped = cellUnder(point);
  const isOpen = openGroundOf(state);
  const exit =
    !isOpen(tapped) && exitsOf(state).find(({ transform }) => isNear(cellUnder(transform), tapped));
  const target = targetAt(state, point) ?? (exit && { cell: cellUnder(exit.transform) });
  if (target && isInReach(reach, state, target)) return target;
  const gapOf = (cell: Cell): number => distance(centreOf(cell), point);
  const nearest = reach.reduce((best, cell) => (gapOf(cell) < gapOf(best) ? cell : best));
  const { atlas } = worldOf(state.options.level);
  const isHere = (cell: Cell): boolean => atlas.roomAt(...cell) === roomOf(state);
  return {
    cell: (isHere(nearest) && beside(nearest).find((cell) => !isHere(cell) && isOpen(cell))) || nearest,
  };
}
