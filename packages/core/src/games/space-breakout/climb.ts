import { lerp, type Tick } from '../../index.ts';
import { CLIMB, DEEP_SPACE_KILOMETRES_A_UNIT, LAYERS, ZONES } from './tuning.ts';
import type { Breakout, State, Zone } from './types.ts';

export function zoneAt(altitude: number): Zone {
  // A host's store gets here even in a browser that has no `findLast`.
  return ZONES.reduce((below, zone) => (LAYERS[zone].altitude <= altitude ? zone : below), 'ground');
}

/** How fast the starfield scrolls. */
export function climbSpeed({ boosts }: State): number {
  return CLIMB.speed + boosts * CLIMB.speedPerBoost;
}

function rungAt(altitude: number): number {
  return Math.floor(altitude / CLIMB.rung);
}

/** The altimeter, which gathers pace through each layer so that it reads true at the next. */
export function kilometresAt(altitude: number): number {
  const zone = zoneAt(altitude);
  const layer = LAYERS[zone];
  const above = ZONES[ZONES.indexOf(zone) + 1];
  const risen = rungAt(altitude) * CLIMB.rung - layer.altitude;
  if (!above) return layer.kilometres + risen * DEEP_SPACE_KILOMETRES_A_UNIT;
  const share = risen / (LAYERS[above].altitude - layer.altitude);
  return Math.round(lerp(layer.kilometres, LAYERS[above].kilometres, share * share));
}

/** Adds points or takes them away, and fires the engines for each 500 that is reached for the first time. */
export function award(state: State, points: number, { emit }: Tick<Breakout>): void {
  state.score = Math.max(0, state.score + points);
  const earned = Math.min(Math.floor(state.score / CLIMB.pointsPerBoost), CLIMB.mostBoosts);
  if (earned <= state.boosts) return;
  state.boosts = earned;
  emit({ type: 'boost', climb: climbSpeed(state) });
}

export function climb(state: State, tick: Tick<Breakout>): void {
  const before = state.altitude;
  state.altitude += climbSpeed(state);
  award(state, (rungAt(state.altitude) - rungAt(before)) * CLIMB.pointsPerRung, tick);
  const zone = zoneAt(state.altitude);
  if (zone !== zoneAt(before)) tick.emit({ type: 'zone', zone });
}
