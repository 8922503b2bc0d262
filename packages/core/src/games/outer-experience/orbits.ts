import { TURN, cos, radians, sin } from '../../index.ts';
import { BODIES, FLIGHT } from './tuning.ts';
import type { BodyId, Vector } from './types.ts';
import { ORIGIN, moved, separation } from './vectors.ts';

export const BODY_IDS = Object.keys(BODIES) as readonly BodyId[];

/** Where every body is at one moment. */
export type Centres = Record<BodyId, Vector>;

export function orbitAngle(id: BodyId, seconds: number): number {
  const { startDegrees, orbitSeconds } = BODIES[id];
  return radians(startDegrees) + (TURN * seconds) / orbitSeconds;
}

export function spinAngle(id: BodyId, seconds: number): number {
  return (TURN * seconds) / BODIES[id].daySeconds;
}

export function centreOf(id: BodyId, seconds: number): Vector {
  const { parent, orbitRadius } = BODIES[id];
  const angle = orbitAngle(id, seconds);
  const tilt = parent ? radians(BODIES[parent].tiltDegrees) : 0;
  const across = sin(angle);
  const outwards = { x: across * cos(tilt), y: across * sin(tilt), z: cos(angle) };
  return moved(parent ? centreOf(parent, seconds) : ORIGIN, outwards, orbitRadius);
}

export function centresAt(seconds: number): Centres {
  return Object.fromEntries(BODY_IDS.map((id) => [id, centreOf(id, seconds)])) as Centres;
}

/** Of the bodies near enough to take a ship along, the one whose surface is nearest. */
export function carrierOf(point: Vector, centres: Centres): BodyId | null {
  let carrier: BodyId | null = null;
  let least = Infinity;
  for (const id of BODY_IDS) {
    const { radius, parent } = BODIES[id];
    const reach = radius * FLIGHT.carryRadii[parent ? 'moon' : 'planet'];
    const height = separation(point, centres[id]) - radius;
    if (height < Math.min(least, reach)) [carrier, least] = [id, height];
  }
  return carrier;
}
