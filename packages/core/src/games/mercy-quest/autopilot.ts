// Autopilots for any world. They use a player's inputs, and differ only in how many creatures they kill.
import {
  distance,
  isGoal,
  length,
  quantise,
  type Cell,
  type Driver,
  type Entity,
  type Point,
} from '../../index.ts';
import { HEADINGS, directionOf, isFoe, offset, paceOf, scaled } from './actors.ts';
import { dodge } from './dodging.ts';
import { areAllDead } from './rooms.ts';
import { spread, type Routes } from './routes.ts';
import { canSee } from './sight.ts';
import { BOSS, CELL, SWORD, TRUST } from './tuning.ts';
import type { Actor, Mercy, State } from './types.ts';
import { barrierAt, cellUnder, centreOf, isFree, isInRoom, worldOf } from './world.ts';

const SWING_RANGE = SWORD.reach + 8;

/** It gives up on befriending a creature that has been near for this long. */
const PATIENCE_TICKS = 5400;
const STICK_STEPS = 16;
const STILL = { x: 0, y: 0 };

interface Wish {
  way: Point;
  swings?: boolean;
}

/** Routes are kept only while all that they depend on is the same, so a kept one is what would be made afresh. */
interface Memory {
  situation: string;
  errands?: Routes;
  /** Within one room, by the atlas's index of the cell that they lead to. */
  nearby: Map<number, Routes>;
}

function wantsDead(state: State, kind: string, mostKills: number): boolean {
  if (kind === 'boss') return mostKills === Infinity && areAllDead(state);
  return kind === 'creature' && state.kills.length < mostKills;
}

/** Stepping on a goal would end the game, so no route crosses one. */
function isOpen(state: State, cell: Cell): boolean {
  const { atlas, goals } = worldOf(state.options.level);
  return !barrierAt(state, ...cell) && !goals.has(atlas.indexAt(...cell));
}

/** Routes to the nearest errand that can be reached, or else to the goal. */
function plan(state: State, mostKills: number): Routes {
  const { atlas, level } = worldOf(state.options.level);
  const { keys, transform } = state.player;
  const isErrand = (entity: Entity): boolean =>
    (entity.kind === 'key' && isFree(state, atlas.cellOf(entity))) ||
    (entity.kind === 'door' && keys[entity.colour] > 0) ||
    wantsDead(state, entity.kind, mostKills);
  const routesTo = (test: (entity: Entity) => boolean): Routes => {
    const ends = level.entities.filter((entity, id) => !state.gone[id] && test(entity));
    const cells = ends.map((entity) => atlas.cellOf(entity));
    return spread(atlas, cells, (cell) => isOpen(state, cell));
  };
  const errands = routesTo(isErrand);
  return errands.has(atlas.indexAt(...cellUnder(transform))) ? errands : routesTo(isGoal);
}

/** The way to the middle of a route's next cell, if the player is on a route. */
function along(state: State, routes: Routes): Wish | null {
  const { transform } = state.player;
  const step = routes.get(worldOf(state.options.level).atlas.indexAt(...cellUnder(transform)));
  return step ? { way: offset(transform, centreOf(step.from)) } : null;
}

function approach(state: State, actor: Actor, { nearby }: Memory): Wish | null {
  const { atlas } = worldOf(state.options.level);
  const end = cellUnder(actor.transform);
  const routes =
    nearby.get(atlas.indexAt(...end)) ??
    spread(atlas, [end], (cell) => isInRoom(state, centreOf(cell)) && isOpen(state, cell));
  nearby.set(atlas.indexAt(...end), routes);
  return along(state, routes);
}

/** Whether something nearby is worth leaving the route for. */
function isWanted(state: State, actor: Actor, mostKills: number): boolean {
  const { kind, message, temper, animation, transform } = actor;
  const { health } = state.player;

  // A guard just over the threshold can only be met from here.
  if (!isInRoom(state, transform))
    return wantsDead(state, kind, mostKills) && distance(transform, state.player.transform) <= SWING_RANGE;
  if (temper) {
    const isStranger = kind === 'creature' && Boolean(message) && temper.trust < 1;
    return (
      wantsDead(state, kind, mostKills) || (mostKills === 0 && isStranger && animation.ticks < PATIENCE_TICKS)
    );
  }
  // Lighting checkpoints only in the newest room keeps two of them from pulling it to and fro.
  const isNewest = state.seen.at(-1) === state.room.join();
  const lit = state.options.level.entities[state.checkpoint ?? -1];
  const isUseful =
    kind === 'heart'
      ? health.now < health.most
      : kind === 'checkpoint' && isNewest && lit?.room.join() !== state.room.join();
  return isUseful && isFree(state, cellUnder(transform));
}

/** What to do about a foe that is close enough already. */
function engage(state: State, actor: Actor, mostKills: number): Wish | null {
  if (!isFoe(actor)) return null;
  const { transform } = state.player;
  const far = distance(transform, actor.transform);
  if (!wantsDead(state, actor.kind, mostKills))
    return far < TRUST.range - CELL / 2 && canSee(state, actor.transform, transform) ? { way: STILL } : null;
  if (actor.kind === 'boss' && actor.state.mode !== 'rest')
    return far < BOSS.berth + CELL ? { way: STILL } : null;
  if (far > SWING_RANGE) return null;
  const direction = directionOf(offset(transform, actor.transform));
  const isAimed = direction === transform.facing || far < CELL / 2;
  return isAimed ? { way: STILL, swings: true } : { way: HEADINGS[direction] };
}

/** Plays any world to its end, killing the first `mostKills` creatures. With `Infinity` it fights the boss too. */
export function createAutopilot(mostKills: number): Driver<Mercy> {
  const memories = new WeakMap<State, Memory>();

  function choose(state: State): Wish {
    const situation = `${Object.keys(state.gone).length} ${state.deaths}`;
    const kept = memories.get(state);
    const memory: Memory = kept?.situation === situation ? kept : { situation, nearby: new Map() };
    memories.set(state, memory);
    // They are taken in a fixed order, as the nearest can change at every step round an obstacle.
    for (const actor of state.actors) {
      const wish =
        isWanted(state, actor, mostKills) &&
        (engage(state, actor, mostKills) ?? approach(state, actor, memory));
      if (wish) return wish;
    }
    memory.errands ??= plan(state, mostKills);
    return along(state, memory.errands) ?? { way: STILL };
  }

  return (state) => {
    const { way, swings } = choose(state);
    const pace = paceOf(worldOf(state.options.level).speed) || 1;
    const { move, dashes } = dodge(state, scaled(way, Math.min(length(way.x, way.y) / pace, 1)));
    const stick = { x: quantise(move.x, STICK_STEPS), y: quantise(move.y, STICK_STEPS) };
    if (dashes) return { seat: { move: stick, pressed: ['dash'] } };
    return { seat: { move: stick, pressed: swings && move.x === 0 && move.y === 0 ? ['sword'] : [] } };
  };
}

/** Kills nothing, and makes friends with whatever it meets. Where only a kill leads on, it stands still. */
export const autopilot: Driver<Mercy> = createAutopilot(0);
