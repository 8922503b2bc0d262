// What follows from a level alone. It is worked out once, and kept out of the state.
import {
  createAtlas,
  entitiesOf,
  groupDoors,
  isGoal,
  isGuard,
  type Atlas,
  type Cell,
  type Entity,
  type Point,
  type Quest,
  type Rectangle,
  type Room,
} from '../../index.ts';
import { CELL } from './tuning.ts';
import type { State } from './types.ts';

export interface World {
  level: Quest;
  atlas: Atlas;
  /** An entity's id in the game is its place in the level's list. */
  ids: Map<string, number>;
  /** The ids of each room's entities, by "x,y". */
  residents: Map<string, number[]>;
  /** The ids of the doors and guards in a cell, by the atlas's index. */
  barriers: Map<number, number[]>;
  /** For each tile of a door, the ids of all that open with it. */
  doors: Map<number, number[]>;
  /** The atlas's indexes of the cells that end the game. */
  goals: Set<number>;
  creatures: number[];
  bosses: number[];
  start: Cell;
  speed: number;
  health: number;
}

const worlds = new WeakMap<Quest, World>();

function file<Key>(lists: Map<Key, number[]>, key: Key, id: number): void {
  const list = lists.get(key) ?? [];
  list.push(id);
  lists.set(key, list);
}

function survey(level: Quest): World {
  const atlas = createAtlas(level);
  const ids = new Map(level.entities.map(({ id }, index) => [id, index]));
  const idsOf = (entities: Entity[]): number[] => entities.flatMap(({ id }) => ids.get(id) ?? []);
  const residents = new Map<string, number[]>();
  const barriers = new Map<number, number[]>();
  for (const [id, entity] of level.entities.entries()) {
    file(residents, entity.room.join(), id);
    if (entity.kind === 'door' || isGuard(entity)) file(barriers, atlas.indexAt(...atlas.cellOf(entity)), id);
  }
  const groups = groupDoors(level, atlas).map(idsOf);
  const [player] = entitiesOf(level, 'player');
  if (!player) throw new Error('There is no player.');
  return {
    level,
    atlas,
    ids,
    residents,
    barriers,
    doors: new Map(groups.flatMap((group) => group.map((id) => [id, group] as const))),
    goals: new Set(level.entities.filter(isGoal).map((goal) => atlas.indexAt(...atlas.cellOf(goal)))),
    creatures: idsOf(entitiesOf(level, 'creature')),
    bosses: idsOf(entitiesOf(level, 'boss')),
    start: atlas.cellOf(player),
    speed: player.speed,
    health: player.health,
  };
}

export function worldOf(level: Quest): World {
  const world = worlds.get(level) ?? survey(level);
  worlds.set(level, world);
  return world;
}

export function cellUnder({ x, y }: Point): Cell {
  return [Math.floor(x / CELL) + 0, Math.floor(y / CELL) + 0];
}

export function centreOf([x, y]: Cell): Point {
  return { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
}

/** The position of the room that a point is in. */
export function roomUnder({ roomSize: [width, height] }: Quest, { x, y }: Point): Cell {
  return [Math.floor(x / CELL / width) + 0, Math.floor(y / CELL / height) + 0];
}

/** A room's rectangle, in units. */
export function roomBounds({ roomSize: [across, down] }: Quest, [x, y]: Cell): Rectangle {
  const [width, height] = [across * CELL, down * CELL];
  return { x: x * width, y: y * height, width, height };
}

/** The room that the player is in. */
export function roomOf({ options, player }: State): Room | undefined {
  return worldOf(options.level).atlas.roomAt(...cellUnder(player.transform));
}

export function isInRoom({ options, room }: State, point: Point): boolean {
  const [x, y] = roomUnder(options.level, point);
  return x === room[0] && y === room[1];
}

/** The closed door or living guard that bars a cell. */
export function barrierAt({ options, gone }: State, x: number, y: number): Entity | undefined {
  const { atlas, barriers, level } = worldOf(options.level);
  const id = barriers.get(atlas.indexAt(x, y))?.find((each) => !gone[each]);
  return id === undefined ? undefined : level.entities[id];
}

/** Whether a cell can be walked into now. */
export function isFree(state: State, [x, y]: Cell): boolean {
  return !worldOf(state.options.level).atlas.blocksMove(x, y) && !barrierAt(state, x, y);
}
