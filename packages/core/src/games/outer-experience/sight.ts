import { distance, type Point } from '../../index.ts';
import { BODY_IDS, carrierOf, centresAt } from './orbits.ts';
import { BODIES, LOOK, LOOMING, SCENE } from './tuning.ts';
import type { BodyId, Place, Pose, State, Vector } from './types.ts';
import { direction, dot, moved, separation } from './vectors.ts';

/** A body as it appears in the picture, in the scene's units. */
export interface Sighting extends Point {
  id: BodyId;
  radius: number;
  distance: number;
}

/** From further than this many of its orbit's radii, a moon is part of its planet's dot. */
const MOON_RANGE_ORBITS = 11;

export function axesOf({ yaw, pitch }: Pose): Record<'ahead' | 'right' | 'up', Vector> {
  return {
    ahead: direction(yaw + Math.PI, pitch),
    right: direction(yaw + Math.PI / 2, 0),
    up: direction(yaw + Math.PI, pitch + Math.PI / 2),
  };
}

/** The bodies in front of the ship that no other hides, the nearest first. */
export function sightings(ship: Pose, seconds: number): Sighting[] {
  const { ahead, right, up } = axesOf(ship);
  const centres = centresAt(seconds);
  const seen = BODY_IDS.flatMap((id): Sighting[] => {
    const { radius, parent } = BODIES[id];
    const towards = moved(centres[id], ship.position, -1);
    const depth = dot(towards, ahead);
    const away = separation(centres[id], ship.position);
    if (depth < away / 3 || (parent && away > MOON_RANGE_ORBITS * BODIES.io.orbitRadius)) return [];
    const scale = SCENE.focalLength / depth;
    const x = SCENE.width / 2 + dot(towards, right) * scale;
    const y = SCENE.height / 2 - dot(towards, up) * scale;
    const seenRadius = (radius * scale * away) / Math.sqrt(away * away - radius * radius);
    return [{ id, x, y, radius: seenRadius, distance: away }];
  }).toSorted((a, b) => a.distance - b.distance);
  return seen.filter((far, index) =>
    seen.slice(0, index).every((near) => distance(near, far) + far.radius / 2 > near.radius),
  );
}

/** The body that a tap means. A small one wins over the large one behind it. */
export function bodyAt(point: Point, ship: Pose, seconds: number): BodyId | undefined {
  const miss = (sighting: Sighting): number => distance(point, sighting);
  return sightings(ship, seconds)
    .filter((sighting) => miss(sighting) < sighting.radius + LOOK.reachUnits)
    .toSorted((a, b) => miss(a) - miss(b))[0]?.id;
}

function looms({ id, radius, ...centre }: Sighting): boolean {
  const offCentre = distance(centre, { x: SCENE.width / 2, y: SCENE.height / 2 });
  return radius > LOOMING[BODIES[id].parent ? 'moon' : 'planet'] && offCentre < (SCENE.height + radius) / 2;
}

/** Where the ship is bound or, flown by hand, the nearest body that looms ahead, or else the one that carries it. */
export function whereabouts({ course, ship, seconds }: State): Place | null {
  return (
    course?.place ?? sightings(ship, seconds).find(looms)?.id ?? carrierOf(ship.position, centresAt(seconds))
  );
}
