import {
  UNITS_A_CELL,
  isGuard,
  isWalker,
  length,
  type Direction,
  type Entity,
  type EntityOf,
  type Point,
  type Rectangle,
} from '../index.ts';
import { BOSS, CELL, CREATURE, PLAYER } from './tuning.ts';
import type {
  Activity,
  Actor,
  ActorKind,
  Box,
  Foe,
  Mode,
  Player,
  Source,
  State,
  Transform,
  With,
} from './types.ts';
import { centreOf, entityOf, homeOf, isPlain, worldOf, type World } from './world.ts';

const PLAYER_ID = -1;
export const FIRST_MADE_ID = -2;
const PICKUP_SIZE = 12;

export const HEADINGS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export function directionOf({ x, y }: Point): Direction {
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

export function placeOf({ transform: { x, y } }: Actor): Point {
  return { x, y };
}

export function sourceOf(actor: Actor): Source {
  return { ...placeOf(actor), entity: actor.entity };
}

/** A vector of a given size. It never holds -0, which JSON cannot. */
export function scaled({ x, y }: Point, size: number): Point {
  const whole = length(x, y) || 1;
  return { x: (x * size) / whole + 0, y: (y * size) / whole + 0 };
}

export function offset(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** A level's speed, in units a tick. */
export function paceOf(speed: number): number {
  return (speed * CELL) / UNITS_A_CELL;
}

export function square(size: number, solid = false): Box {
  return { width: size, height: size, solid };
}

/** An actor's collision box, if it has one. */
export function boxOf({ box, transform: { x, y } }: Actor): Rectangle | null {
  return box ? { x: x - box.width / 2, y: y - box.height / 2, width: box.width, height: box.height } : null;
}

/** Whether two boxes overlap, or come within `margin` of it. */
export function touches(one: Actor, other: Actor, margin = 0): boolean {
  if (!one.box || !other.box) return false;
  return (
    Math.abs(one.transform.x - other.transform.x) < (one.box.width + other.box.width) / 2 + margin &&
    Math.abs(one.transform.y - other.transform.y) < (one.box.height + other.box.height) / 2 + margin
  );
}

export function isFoe(actor: Actor): actor is Foe {
  return actor.temper !== undefined;
}

export function activity(mode: Mode, lastsTicks = 0): Activity {
  return { mode, ticks: 0, lastsTicks, aim: null };
}

/** Changes what an actor is doing. A mode with no set end carries on if it is already in it. */
export function begin(actor: With<'state'>, mode: Mode, lastsTicks = 0, aim: Point | null = null): void {
  if (actor.state.mode !== mode || lastsTicks > 0) actor.state = { mode, ticks: 0, lastsTicks, aim };
}

/** Whether the player is free to do something new. */
export function isAtEase({ state: { mode } }: Player): boolean {
  return mode === 'idle' || mode === 'walk';
}

export function isOver({ ticks, lastsTicks }: Activity): boolean {
  return ticks >= lastsTicks;
}

export function halt({ transform }: Actor): void {
  transform.velocity = { x: 0, y: 0 };
}

export function standingAt({ x, y }: Point): Transform {
  return { x, y, before: { x, y }, velocity: { x: 0, y: 0 }, lift: 0, facing: 'down' };
}

export function newActor(id: number, kind: ActorKind, source: Source): Actor {
  return {
    id,
    entity: source.entity,
    kind,
    transform: standingAt(source),
    animation: { frame: 0, ticks: 0 },
  };
}

/** Adds an actor that is not in the level. */
export function spawn(state: State, kind: ActorKind, source: Source, components: Partial<Actor>): Actor {
  const actor = { ...newActor(state.nextId--, kind, source), ...components };
  state.actors.push(actor);
  return actor;
}

/** Takes one of the level's actors out for good. */
export function remove(state: State, id: number): void {
  state.gone[id] = true;
  state.actors = state.actors.filter((actor) => actor.id !== id);
}

export function newPlayer({ start, hero: { id: entity, health, look = '' } }: World): Player {
  return {
    ...newActor(PLAYER_ID, 'player', { ...centreOf(start), entity }),
    look,
    box: square(PLAYER.size),
    input: { move: { x: 0, y: 0 }, swordTicks: 0, dashTicks: 0, windedTicks: 0, lean: 0 },
    state: activity('idle'),
    health: { now: health, most: health },
    keys: { blue: 0, red: 0, green: 0, yellow: 0 },
  };
}

function fighterParts(entity: EntityOf<'creature' | 'boss'>, home: Point, trust: number): Partial<Actor> {
  const health = Math.max(entity.health, 1);
  return {
    state: activity('idle'),
    health: { now: health, most: health },
    damage: entity.damage,
    message: entity.message,
    temper: { home, isGuard: isGuard(entity), trail: [], trust },
  };
}

function creatureParts({ atlas, level }: World, entity: EntityOf<'creature'>): Partial<Actor> {
  const { species, solid, room, patrol, follow } = entity;
  const box = isGuard(entity) ? square(CELL, true) : square(CREATURE.size, solid && !level.peaceful);
  const parts: Partial<Actor> = { species, box };
  if (level.peaceful) parts.damage = 0;
  if (follow) parts.follow = { speed: paceOf(follow.speed), range: follow.range && follow.range * CELL };
  if (patrol?.points.length) {
    const points = patrol.points.map((at) => centreOf(atlas.cellOf({ room, at })));
    parts.patrol = { speed: paceOf(patrol.speed), points, next: 0 };
  }
  return parts;
}

function partsOf(state: State, entity: Entity, id: number, home: Point): Partial<Actor> {
  switch (entity.kind) {
    case 'creature':
      return {
        ...fighterParts(entity, home, state.friends.includes(id) ? 1 : 0),
        ...creatureParts(worldOf(state.options.level), entity),
      };
    case 'boss':
      return { ...fighterParts(entity, home, 0), box: square(BOSS.size), state: activity('sleep') };
    case 'door':
      return { colour: entity.colour, box: square(CELL, true) };
    case 'key':
      return { colour: entity.colour, box: square(PICKUP_SIZE) };
    case 'sign':
      return { message: entity.message };
    case 'trigger': {
      const { message, number, goal, fewestKills } = entity;
      return { message, trigger: { number, goal, fewestKills, isPlain: isPlain(entity) }, box: square(CELL) };
    }
    case 'checkpoint':
      return {
        box: square(3 * CELL - PLAYER.size),
        state: activity(state.checkpoint === id ? 'lit' : 'idle'),
      };
    case 'person':
      return isWalker(entity)
        ? { state: activity('idle'), round: { speed: entity.patrol.speed / UNITS_A_CELL, along: 0 } }
        : { state: activity('idle'), box: square(CELL, true) };
    case 'thing':
      return { work: entity.work, box: square(CELL, entity.footing === 'solid') };
    case 'item': {
      const { look = '', colour } = worldOf(state.options.level).tokens.get(entity.token) ?? {};
      return { look, box: square(CELL), ...(colour && { colour }) };
    }
    default:
      return { box: square(PICKUP_SIZE) };
  }
}

/** The actor for one of the level's entities, as it is when the player comes near. */
export function actorFor(state: State, id: number): Actor {
  const entity = entityOf(state, id);
  const home = centreOf(homeOf(state, id));
  return {
    ...newActor(id, entity.kind, { ...home, entity: entity.id }),
    ...('look' in entity && { look: entity.look }),
    ...partsOf(state, entity, id, home),
  };
}

/** One of the level's actors as it is now, or as it would be if it is gone or far. */
export function actorOf(state: State, id: number): Actor {
  return state.actors.find((actor) => actor.id === id) ?? actorFor(state, id);
}
