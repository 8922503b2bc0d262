import { cos, fold, sin, type Box, type Point, type Random } from '../../index.ts';
import { zoneAt } from './climb.ts';
import { FIELD, LAYERS, TRAFFIC, UFOS } from './tuning.ts';
import type { State, Ufo, UfoKind } from './types.ts';

/** How each kind strays from a level, steady crossing: `x` is ahead, and `y` is down. */
const FLIGHTS: Record<UfoKind, (ticks: number) => Point> = {
  // Swoops.
  scout: (ticks) => ({ x: 0, y: 22 * sin(ticks / 32) }),
  // Labours along under its load, and stops for breath.
  rustler: (ticks) => ({ x: 30 * sin(ticks / 40), y: 4 * sin(ticks / 11) }),
  // Swims in loops.
  jelly: (ticks) => ({ x: 44 * sin(ticks / 26), y: 30 * cos(ticks / 26) }),
  // Zigzags in bursts.
  dart: (ticks) => ({ x: -22 * sin(ticks / 11), y: fold(ticks * 0.9, -31, 31) }),
  // Gives way to nothing.
  mothership: () => ({ x: 0, y: 0 }),
};

/** Where a UFO's centre is, now or some ticks from now. */
export function placeOf({ kind, heading, laneY, ageTicks }: Ufo, ticksAhead = 0): Point {
  const { speed, width } = UFOS[kind];
  const ticks = ageTicks + ticksAhead;
  const stray = FLIGHTS[kind](ticks);
  return {
    x: FIELD.width / 2 + heading * (speed * ticks + stray.x - FIELD.width / 2 - 0.8 * width),
    y: laneY + stray.y,
  };
}

export function ufoBox(ufo: Ufo): Box {
  const { width, height } = UFOS[ufo.kind];
  const { x, y } = placeOf(ufo);
  const next = placeOf(ufo, 1);
  return { x: x - width / 2, y: y - height / 2, width, height, vx: next.x - x, vy: next.y - y };
}

export function newUfo(kind: UfoKind, heading: 1 | -1, laneY: number, ageTicks = 0): Ufo {
  return { kind, heading, laneY, ageTicks, hitsLeft: UFOS[kind].hits, reelingTicks: 0 };
}

function hasLeft(ufo: Ufo): boolean {
  return ufo.heading * (placeOf(ufo).x - FIELD.width / 2) > FIELD.width / 2 + UFOS[ufo.kind].width;
}

/** Flies each UFO on, clears away those that are down or gone, and sends new ones into free lanes. */
export function flyUfos(state: State, random: Random): void {
  for (const ufo of state.ufos) {
    ufo.ageTicks += 1;
    ufo.reelingTicks = Math.max(0, ufo.reelingTicks - 1);
  }
  state.ufos = state.ufos.filter((ufo) => ufo.hitsLeft > 0 && !hasLeft(ufo));
  state.ticksToUfo -= 1;
  const free = TRAFFIC.lanes.filter((lane) => state.ufos.every(({ laneY }) => laneY !== lane));
  if (state.ticksToUfo > 0 || free.length === 0) return;
  const kinds = LAYERS[zoneAt(state.altitude)].ufos;
  const unseen = kinds.filter((kind) => state.ufos.every((ufo) => ufo.kind !== kind));
  state.ufos.push(newUfo(random.pick(unseen.length > 0 ? unseen : kinds), random.sign(), random.pick(free)));
  state.ticksToUfo = TRAFFIC.ticksApart;
}
