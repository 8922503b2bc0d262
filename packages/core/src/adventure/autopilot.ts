// An autopilot for any world. It uses a player's input: it runs errands, hears people out, and ends last.
import { length, quantise, type Driver, type Entity, type Point } from '../index.ts';
import { offset, paceOf, scaled } from './actors.ts';
import { isOpen, pickChoice, plan, type Plan } from './errands.ts';
import { nextCell, spread, type Routes } from './routes.ts';
import { passageOf, speakersNearby } from './talk.ts';
import type { Actor, Adventure, Command, State, Talk } from './types.ts';
import { cellUnder, centreOf, isInRoom, worldOf } from './world.ts';

const STICK_STEPS = 16;
/** A page stays up long enough to be skimmed by someone who watches the demo. */
const READING = { leastTicks: 30, ticksALetter: 1.5, mostTicks: 150 };

export const STILL: Point = { x: 0, y: 0 };

export interface Wish {
  way: Point;
  swings?: boolean;
}

/** What an autopilot needs beside its errands where there is fighting. */
export interface Tactics {
  /** Whether an entity is one more errand. */
  hunts(state: State, entity: Entity): boolean;
  /** Whether something nearby is worth leaving the route for. */
  minds(state: State, actor: Actor): boolean;
  /** What to do about it, if it is close enough already. */
  engage(state: State, actor: Actor): Wish | null;
  dodge(state: State, move: Point): { move: Point; dashes: boolean };
}

/** Routes are kept only while all that they depend on is the same. */
interface Memory {
  situation: string;
  errands?: Plan | null;
  /** Within one room, by the atlas's index of the cell that they lead to. */
  nearby: Map<number, Routes>;
}

/** Tokens change only as something goes or is heard. */
function situationOf({ gone, deaths, heard, fadeTicks }: State): string {
  const times = Object.values(heard).reduce((sum, count) => sum + count, 0);
  return `${Object.keys(gone).length} ${deaths} ${times} ${fadeTicks > 0}`;
}

/** The way to the middle of a route's next cell, if the player is on a route. */
function along(state: State, routes: Routes): Wish | null {
  const { transform } = state.player;
  const next = nextCell(state, routes, cellUnder(transform));
  return next ? { way: offset(transform, centreOf(next)) } : null;
}

function approach(state: State, actor: Actor, { nearby }: Memory): Wish | null {
  const { atlas } = worldOf(state.options.level);
  const end = cellUnder(actor.transform);
  const routes =
    nearby.get(atlas.indexAt(...end)) ??
    spread(atlas, [end], (cell) => isInRoom(state, centreOf(cell)) && isOpen(state, cell));
  nearby.set(atlas.indexAt(...end), routes);
  return routes.has(atlas.indexAt(...cellUnder(state.player.transform))) ? along(state, routes) : null;
}

function reply(state: State, talk: Talk, isEnding: boolean): Command[] {
  const letters = passageOf(state, talk)?.pages[talk.page]?.text.length ?? 0;
  if (talk.ticks < Math.min(READING.leastTicks + letters * READING.ticksALetter, READING.mostTicks))
    return [];
  const choice = pickChoice(state, talk, isEnding);
  return [choice === undefined ? { type: 'next' } : { type: 'choose', choice }];
}

/** Without `tactics` it is for peaceful worlds. Where nothing more can be done, it stands still. */
export function createPilot(tactics?: Tactics): Driver<Adventure> {
  const memories = new WeakMap<State, Memory>();

  function decide(state: State, memory: Memory): Wish | Command {
    // They are taken in a fixed order, as the nearest can change at every step round an obstacle.
    for (const actor of state.actors) {
      const wish =
        tactics?.minds(state, actor) && (tactics.engage(state, actor) ?? approach(state, actor, memory));
      if (wish) return wish;
    }
    if (memory.errands === undefined)
      memory.errands = plan(state, (entity) => tactics?.hunts(state, entity) ?? false);
    if (!memory.errands) return { way: STILL };
    const { aims, routes, landmark } = memory.errands;
    const speaker = speakersNearby(state).find(({ id }) => aims.has(id));
    if (speaker) return { type: 'talk', entity: speaker.entity };
    if (landmark !== undefined) return { type: 'travel', entity: landmark };
    // A patrol is met sooner by going after it than by waiting on its round.
    const walker = state.actors.find(
      ({ id, round, transform }) => round && aims.has(id) && isInRoom(state, transform),
    );
    return (walker && approach(state, walker, memory)) ?? along(state, routes) ?? { way: STILL };
  }

  return (state) => {
    const kept = memories.get(state);
    if (state.talk) return { commands: reply(state, state.talk, kept?.errands?.isEnding ?? false) };
    const situation = situationOf(state);
    const memory: Memory = kept?.situation === situation ? kept : { situation, nearby: new Map() };
    memories.set(state, memory);
    if (state.fadeTicks > 0) return {};
    const wish = decide(state, memory);
    if ('type' in wish) return { commands: [wish] };
    const { way, swings } = wish;
    const pace = paceOf(worldOf(state.options.level).hero.speed);
    const wanted = scaled(way, Math.min(length(way.x, way.y) / pace, 1));
    const { move, dashes } = tactics?.dodge(state, wanted) ?? { move: wanted, dashes: false };
    const stick = { x: quantise(move.x, STICK_STEPS), y: quantise(move.y, STICK_STEPS) };
    if (dashes) return { seat: { move: stick, pressed: ['dash'] } };
    return { seat: { move: stick, pressed: swings && move.x === 0 && move.y === 0 ? ['sword'] : [] } };
  };
}
