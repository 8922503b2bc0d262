// Autopilots for any world. They use a player's inputs, and differ only in how many creatures they kill.
import { distance, isGoal, quantise, type Cell, type Driver, type Entity, type Point } from '../../index.ts';
import { directionOf, isFoe, offset, paceOf, scaled } from './actors.ts';
import { dodge } from './dodging.ts';
import { areAllDead } from './rooms.ts';
import { spread, type Routes } from './routes.ts';
import { canSee } from './sight.ts';
import { CELL, SWORD, TRUST } from './tuning.ts';
import type { Actor, Mercy, State } from './types.ts';
import { barrierAt, cellUnder, centreOf, isInRoom, worldOf } from './world.ts';

const SWING_RANGE = SWORD.reach + 8;
const STICK_STEPS = 16;

interface Plan {
  /** Names all that the routes depend on, so that a kept plan is the one that would be made afresh. */
  situation: string;
  routes: Routes;
}

function wantsDead(state: State, kind: string, mostKills: number): boolean {
  if (kind === 'boss') return mostKills === Infinity && areAllDead(state);
  return kind === 'creature' && state.kills.length < mostKills;
}

/** Routes to the nearest errand that can be reached, or else to the goal. */
function plan(state: State, mostKills: number): Routes {
  const { atlas, level } = worldOf(state.options.level);
  const { keys, transform } = state.player;
  const left = level.entities.filter((_, id) => !state.gone[id]);
  const goals = left.filter(isGoal).map((goal) => atlas.cellOf(goal));
  const ends = new Set(goals.map((cell) => atlas.indexAt(...cell)));
  const isErrand = (entity: Entity): boolean =>
    entity.kind === 'key' ||
    (entity.kind === 'door' && keys[entity.colour] > 0) ||
    wantsDead(state, entity.kind, mostKills);
  const isOpen = (cell: Cell): boolean => !barrierAt(state, ...cell) && !ends.has(atlas.indexAt(...cell));
  const errands = spread(
    atlas,
    left.filter(isErrand).map((entity) => atlas.cellOf(entity)),
    isOpen,
  );
  return errands.has(atlas.indexAt(...cellUnder(transform))) ? errands : spread(atlas, goals, isOpen);
}

/** The way to the next cell of a route, by the middle of the lane so as not to catch a corner. */
function along(state: State, routes: Routes): Point | null {
  const { transform } = state.player;
  const step = routes.get(worldOf(state.options.level).atlas.indexAt(...cellUnder(transform)));
  return step ? offset(transform, centreOf(step.from)) : null;
}

function approach(state: State, actor: Actor): Point | null {
  const { atlas, level, residents } = worldOf(state.options.level);
  const goals = (residents.get(state.room.join()) ?? [])
    .flatMap((id) => level.entities[id] ?? [])
    .filter(isGoal)
    .map((goal) => atlas.cellOf(goal).join());
  const isOpen = (cell: Cell): boolean =>
    isInRoom(state, centreOf(cell)) && !barrierAt(state, ...cell) && !goals.includes(cell.join());
  return along(state, spread(atlas, [cellUnder(actor.transform)], isOpen));
}

/** What in this room is worth leaving the route for, nearest first. */
function attractions(state: State, mostKills: number): Actor[] {
  const { transform, health } = state.player;
  const isWanted = ({ kind, message, temper, id }: Actor): boolean => {
    if (kind === 'heart') return health.now < health.most;
    if (kind === 'checkpoint') return state.checkpoint !== id;
    if (wantsDead(state, kind, mostKills)) return true;
    return kind === 'creature' && mostKills === 0 && Boolean(message) && temper?.trust !== 1;
  };
  return state.actors
    .filter((actor) => isWanted(actor) && isInRoom(state, actor.transform))
    .toSorted((a, b) => distance(a.transform, transform) - distance(b.transform, transform));
}

interface Wish {
  way: Point;
  swings?: boolean;
}

function pursue(state: State, actor: Actor, mostKills: number): Wish | null {
  const { transform } = state.player;
  const far = distance(transform, actor.transform);
  const still = { x: 0, y: 0 };
  if (isFoe(actor) && wantsDead(state, actor.kind, mostKills)) {
    const isShielded = actor.kind === 'boss' && actor.state.mode !== 'rest';
    const way = offset(transform, actor.transform);
    if (isShielded && far < 3 * CELL) return { way: still };
    if (far < SWING_RANGE)
      return directionOf(way) === transform.facing || far < CELL / 2
        ? { way: still, swings: true }
        : { way: Math.abs(way.x) >= Math.abs(way.y) ? { x: way.x, y: 0 } : { x: 0, y: way.y } };
  } else if (isFoe(actor) && far < TRUST.range - CELL / 2 && canSee(state, actor.transform, transform)) {
    return { way: still };
  }
  const way = approach(state, actor);
  return way && { way };
}

/** Plays any world to its end, killing the first `mostKills` creatures. With `Infinity` it fights the boss too. */
export function createAutopilot(mostKills: number): Driver<Mercy> {
  const plans = new WeakMap<State, Plan>();

  function travel(state: State): Wish {
    const { keys } = state.player;
    const situation = `${Object.keys(state.gone).length} ${Object.values(keys).join()}`;
    const kept = plans.get(state);
    const routes = kept?.situation === situation ? kept.routes : plan(state, mostKills);
    plans.set(state, { situation, routes });
    return { way: along(state, routes) ?? { x: 0, y: 0 } };
  }

  return (state) => {
    let wish: Wish | null = null;
    for (const actor of attractions(state, mostKills)) wish ??= pursue(state, actor, mostKills);
    const { way, swings } = wish ?? travel(state);
    const pace = paceOf(worldOf(state.options.level).speed) || 1;
    const effort = Math.min(distance({ x: 0, y: 0 }, way) / pace, 1);
    const { move, dashes } = dodge(state, scaled(way, effort));
    const isFree = move.x === 0 && move.y === 0;
    return {
      seat: {
        move: { x: quantise(move.x, STICK_STEPS), y: quantise(move.y, STICK_STEPS) },
        pressed: dashes ? ['dash'] : swings && isFree ? ['sword'] : [],
      },
    };
  };
}

/** Kills nothing, and makes friends with whatever it meets. */
export const autopilot: Driver<Mercy> = createAutopilot(0);
