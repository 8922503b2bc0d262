// Opens a game part of the way through, as it would be for someone who had walked there.
import { SIDE_STEPS, type Cell, type Entity, type Point } from '../../index.ts';
import { spread, type Routes } from './routes.ts';
import type { State } from './types.ts';
import { barrierAt, centreOf, isFree, worldOf } from './world.ts';

const STEPS_FROM_THE_END = 3;
const STEPS_INTO_A_ROOM = 2;

function killsAsked({ options: { startEnding, startKills, level } }: State): number {
  const all = worldOf(level).creatures.length;
  if (startEnding === 'mercy') return 0;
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
    if (key.kind !== 'key' || gone[id] || !isReached(key)) continue;
    player.keys[key.colour] += 1;
    gone[id] = true;
  }
  for (const [id, door] of level.entities.entries()) {
    if (door.kind !== 'door' || gone[id] || player.keys[door.colour] === 0) continue;
    if (!SIDE_STEPS.some(([across, down]) => isReached(door, across, down))) continue;
    player.keys[door.colour] -= 1;
    for (const tile of doors.get(id) ?? []) gone[tile] = true;
    return true;
  }
  return false;
}

function walkToOpening(state: State): Cell {
  const { startRoom, startEnding } = state.options;
  const { atlas, level, start, goals } = worldOf(state.options.level);
  const checkpoints = new Map(
    level.entities.flatMap((entity, id) =>
      entity.kind === 'checkpoint' ? [[atlas.indexAt(...atlas.cellOf(entity)), id] as const] : [],
    ),
  );
  const isInside = (cell: Cell): boolean => atlas.roomAt(...cell)?.name === startRoom;

  let routes: Routes;
  do {
    routes = spread(atlas, [start], (cell) => barrierAt(state, ...cell)?.kind !== 'door');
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
  throw new Error(
    `${startRoom === null ? 'startEnding' : 'startRoom'} names a place that cannot be reached.`,
  );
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
  if (startEnding === 'reckoning') for (const id of bosses) state.gone[id] = true;
  return centreOf(startRoom === null && startEnding === null ? start : walkToOpening(state));
}
