// What follows from a level alone. It is worked out once, and kept out of the state.
import {
  createAtlas,
  entitiesOf,
  file,
  groupDoors,
  holds,
  isBarrier,
  isBridge,
  isGoal,
  isPickup,
  tokensOf,
  branchesOf,
  type Atlas,
  type Cell,
  type Condition,
  type Entity,
  type EntityOf,
  type KnownToken,
  type Point,
  type Quest,
  type Rectangle,
  type Room,
} from '../index.ts';
import { CELL } from './tuning.ts';
import type { State } from './types.ts';

export interface World {
  level: Quest;
  atlas: Atlas;
  /** Whether it is of version 2. One of version 1 keeps the looser rules that its replays were made under. */
  hasStory: boolean;
  tokens: Map<string, KnownToken>;
  /** An entity's id in the game is its place in the level's list. */
  ids: Map<string, number>;
  /** The ids of each room's entities, by "x,y". */
  residents: Map<string, number[]>;
  /** By the atlas's index, the ids of what may bar a cell, bridge it, and be set off or picked up in it. */
  barriers: Map<number, number[]>;
  bridges: Map<number, number[]>;
  snares: Map<number, number[]>;
  /** For each tile of a door, the ids of all that open with it. */
  doors: Map<number, number[]>;
  /** The atlas's indexes of the cells that may end the game. */
  goals: Set<number>;
  creatures: number[];
  bosses: number[];
  warps: number[];
  landmarks: number[];
  hero: EntityOf<'player'>;
  start: Cell;
}

const worlds = new WeakMap<Quest, World>();

export function isPlain(trigger: EntityOf<'trigger'>): boolean {
  return !trigger.repeats && branchesOf(trigger).length === 0;
}

/** Whether only a step onto it sets it off, and not an arrival. */
function isSteppedOn(entity: Entity): boolean {
  return entity.kind === 'trigger' ? !isPlain(entity) : entity.kind === 'warp';
}

function survey(level: Quest): World {
  const atlas = createAtlas(level);
  const ids = new Map(level.entities.map(({ id }, index) => [id, index]));
  const idsOf = (entities: Entity[]): number[] => entities.flatMap(({ id }) => ids.get(id) ?? []);
  const residents = new Map<string, number[]>();
  const barriers = new Map<number, number[]>();
  const bridges = new Map<number, number[]>();
  const snares = new Map<number, number[]>();
  for (const [id, entity] of level.entities.entries()) {
    const index = atlas.indexAt(...atlas.cellOf(entity));
    const isDeadEnd = entity.kind === 'warp' && !(entity.to && ids.has(entity.to));
    file(residents, entity.room.join(), id);
    if (isBarrier(entity)) file(barriers, index, id);
    if (isBridge(entity)) file(bridges, index, id);
    if (isPickup(entity) || isGoal(entity) || (isSteppedOn(entity) && !isDeadEnd)) file(snares, index, id);
  }
  const groups = groupDoors(level, atlas).map(idsOf);
  const [hero] = entitiesOf(level, 'player');
  if (!hero) throw new Error('There is no player.');
  return {
    level,
    atlas,
    hasStory: level.version > 1,
    tokens: tokensOf(level),
    ids,
    residents,
    barriers,
    bridges,
    snares,
    doors: new Map(groups.flatMap((group) => group.map((id) => [id, group] as const))),
    goals: new Set(level.entities.filter(isGoal).map((goal) => atlas.indexAt(...atlas.cellOf(goal)))),
    creatures: idsOf(entitiesOf(level, 'creature')),
    bosses: idsOf(entitiesOf(level, 'boss')),
    warps: idsOf(entitiesOf(level, 'warp')),
    landmarks: idsOf(entitiesOf(level, 'landmark')),
    hero,
    start: atlas.cellOf(hero),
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

/** The entity that one of the level's actors is. */
export function entityOf({ options }: State, id: number): Entity {
  const entity = options.level.entities[id];
  if (!entity) throw new RangeError(`The world has no entity ${id}.`);
  return entity;
}

export function homeOf(state: State, id: number): Cell {
  return worldOf(state.options.level).atlas.cellOf(entityOf(state, id));
}

/** How many the player has of a token, which may be a key. */
export function countOf({ options, player, counts }: State, token: string): number {
  const { colour, index = -1 } = worldOf(options.level).tokens.get(token) ?? {};
  return colour ? player.keys[colour] : (counts[index] ?? 0);
}

export function allHold(state: State, when: readonly Condition[] | undefined): boolean {
  return holds(when, (token) => countOf(state, token));
}

/** Whether one of the level's entities is in the world now. */
export function isPresent(state: State, id: number): boolean {
  return !state.gone[id] && allHold(state, entityOf(state, id).when);
}

function filedAt({ options }: State, list: 'barriers' | 'bridges' | 'snares', cell: Cell): number[] {
  const world = worldOf(options.level);
  return world[list].get(world.atlas.indexAt(...cell)) ?? [];
}

/** What bars a cell now: a closed door, a living guard, a person or a thing. */
export function barrierAt(state: State, x: number, y: number): Entity | undefined {
  const id = filedAt(state, 'barriers', [x, y]).find((each) => isPresent(state, each));
  return id === undefined ? undefined : entityOf(state, id);
}

/** Whether a cell's tiles can be walked on, or are bridged. */
export function isGround(state: State, cell: Cell): boolean {
  const { atlas } = worldOf(state.options.level);
  return !atlas.blocksMove(...cell) || filedAt(state, 'bridges', cell).some((id) => isPresent(state, id));
}

/** Whether a cell can be walked into now. */
export function isFree(state: State, cell: Cell): boolean {
  return isGround(state, cell) && !barrierAt(state, ...cell);
}

/** The ids of all in a cell that can now be picked up, set off, or end the game. */
export function snaresAt(state: State, cell: Cell): number[] {
  return filedAt(state, 'snares', cell).filter((id) => isPresent(state, id));
}

/** The ids of what a step into a cell sets off, if it is there by its turn: the triggers, and then the warps. */
export function dueAt(state: State, cell: Cell): number[] {
  const rank = (id: number): number => Number(entityOf(state, id).kind === 'warp');
  return filedAt(state, 'snares', cell)
    .filter((id) => isSteppedOn(entityOf(state, id)))
    .toSorted((one, other) => rank(one) - rank(other));
}
