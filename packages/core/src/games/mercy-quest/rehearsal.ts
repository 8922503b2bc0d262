// Opens a game part of the way through, as it would be for someone who had walked there.
import {
  barrierAt,
  centreOf,
  homeOf,
  isFree,
  isGround,
  isPresent,
  spread,
  worldOf,
  type Routes,
} from '../../adventure/index.ts';
import { SIDE_STEPS, isGoal, type Cell, type Entity, type Point } from '../../index.ts';
import type { PlayedOptions, State } from './types.ts';

const STEPS_FROM_THE_END = 3;
const STEPS_INTO_A_ROOM = 2;

/** Whether an option opens the game part of the way through. */
export function isRehearsal({ startRoom, startKills, startEnding }: Omit<PlayedOptions, 'level'>): boolean {
  return startRoom !== null || startKills > 0 || startEnding !== null;
}

function killsAsked({ options: { startEnding, startKills, level } }: State): number {
  const all = worldOf(level).creatures.length;
  if (startEnding === 'mercy' || level.peaceful) return 0;
  if (startEnding === 'regret') return Math.min(startKills || Math.ceil(all / 4), Math.max(all - 1, 0));
  return startEnding ? all : startKills;
}

/** Takes every key in reach and opens one door, and says whether there was one to open. */
function openNextDoor(state: State, routes: Routes): boolean {
  const { atlas, level, doors } = worldOf(state.options.level);
  const { gone, player } = state;
  const isReached = (entity: Entity, across = 0, down = 0): boolean => {
    const [x, y] = atlas.cellOf(entity);
    return routes.has(atlas.indexAt(x + across, y + down));
  };
  for (const [id, key] of level.entities.entries()) {
    if (key.kind !== 'key' || !isPresent(state, id) || !isReached(key)) continue;
    player.keys[key.colour] += 1;
    gone[id] = true;
  }
  for (const [id, door] of level.entities.entries()) {
    if (door.kind !== 'door' || !isPresent(state, id) || player.keys[door.colour] === 0) continue;
    if (!SIDE_STEPS.some(([across, down]) => isReached(door, across, down))) continue;
    player.keys[door.colour] -= 1;
    for (const tile of doors.get(id) ?? []) gone[tile] = true;
    return true;
  }
  return false;
}

function walkToOpening(state: State, starts: readonly Cell[]): Cell | undefined {
  const { startRoom, startEnding } = state.options;
  const { atlas, level, goals } = worldOf(state.options.level);
  const checkpoints = new Map(
    level.entities.flatMap((entity, id) =>
      entity.kind === 'checkpoint' ? [[atlas.indexAt(...atlas.cellOf(entity)), id] as const] : [],
    ),
  );
  const isInside = (cell: Cell): boolean => atlas.roomAt(...cell)?.name === startRoom;

  let routes: Routes;
  do {
    routes = spread(
      atlas,
      starts,
      (cell) => isGround(state, cell) && barrierAt(state, ...cell)?.kind !== 'door',
    );
    const found = routes;
    const back = (cell: Cell, steps: number): Cell =>
      steps > 0 ? back(found.get(atlas.indexAt(...cell))?.from ?? cell, steps - 1) : cell;
    for (const [index, { cell }] of routes) {
      state.checkpoint = checkpoints.get(index) ?? state.checkpoint;
      if (startRoom !== null) {
        if (
          isFree(state, cell) &&
          !goals.has(index) &&
          isInside(cell) &&
          isInside(back(cell, STEPS_INTO_A_ROOM))
        )
          return cell;
      } else if (startEnding && goals.has(index)) {
        return back(cell, STEPS_FROM_THE_END);
      }
    }
  } while (openNextDoor(state, routes));
  return undefined;
}

/** No errand is run for it, so what lies past a warp or a missing bridge is walked to from whatever stands there. */
function findOpening(state: State): Cell {
  const { level, start, hasStory } = worldOf(state.options.level);
  const elsewhere = hasStory
    ? level.entities.flatMap((entity, id) => (isGoal(entity) ? [] : [homeOf(state, id)]))
    : [];
  const cell = walkToOpening(state, [start]) ?? walkToOpening(state, elsewhere);
  if (cell) return cell;
  const option = state.options.startRoom === null ? 'startEnding' : 'startRoom';
  throw new Error(`${option} names a place that cannot be reached.`);
}

/** Does the killing and the unlocking that the options ask for, and returns where the player stands. */
export function rehearse(state: State): Point {
  const { startRoom, startEnding } = state.options;
  const { atlas, level, creatures, bosses, start } = worldOf(state.options.level);
  for (const id of creatures.slice(0, killsAsked(state))) {
    const victim = level.entities[id];
    if (victim) state.kills.push({ id, ...centreOf(atlas.cellOf(victim)) });
    state.gone[id] = true;
  }
  if (startEnding === 'reckoning' && !level.peaceful) for (const id of bosses) state.gone[id] = true;
  return centreOf(startRoom === null && startEnding === null ? start : findOpening(state));
}
