import { TURN, clamp, lerp, radians, sin, wrap } from '../../index.ts';
import { limitPitch } from './flight.ts';
import { centreOf, orbitAngle } from './orbits.ts';
import { BODIES, COURSE, VIEWPOINTS } from './tuning.ts';
import { PLACES } from './tuning.ts';
import type { BodyId, Course, Place, Pose } from './types.ts';
import { direction, moved, offsetOf } from './vectors.ts';

export function bodyOf(place: Place): BodyId {
  return place === 'moons' ? 'jupiter' : place;
}

export function placeAfter(place: Place, steps: number): Place {
  return PLACES[wrap(PLACES.indexOf(place) + steps, PLACES.length)] ?? place;
}

/** The same angle, the short way round. */
function shortest(angle: number): number {
  return wrap(angle + Math.PI, TURN) - Math.PI;
}

function smooth(share: number): number {
  const within = clamp(share, 0, 1);
  return within * within * (3 - 2 * within);
}

function sunBearing(id: BodyId, seconds: number): number {
  return orbitAngle(BODIES[id].parent ?? id, seconds) + Math.PI;
}

/** A moon is seen with Jupiter behind it, unless that would show its night side. */
function phaseFor(place: Place, seconds: number): number {
  const id = bodyOf(place);
  const usual = radians(VIEWPOINTS[place].phaseDegrees);
  if (!BODIES[id].parent) return usual;
  const outwards = orbitAngle(id, seconds) - sunBearing(id, seconds);
  const phase = shortest(outwards - radians(COURSE.jupiterAsideDegrees));
  const { least, most } = COURSE.moonPhaseDegrees;
  if (Math.abs(phase) > radians(most)) return usual;
  // With the sun straight behind the ship it would look flat.
  return phase < 0 ? Math.min(phase, -radians(least)) : Math.max(phase, radians(least));
}

export function plotCourse(place: Place, ship: Pose, seconds: number): Course {
  const id = bodyOf(place);
  const from = offsetOf(ship.position, centreOf(id, seconds));
  const travelTicks = Math.round(
    COURSE.shortestTicks + COURSE.ticksPerRootDistance * Math.sqrt(from.distance),
  );
  const phase = phaseFor(place, seconds + COURSE.moonLeadSeconds);
  // Counting the start from the end makes the swing the shorter one, however the worlds move on.
  from.bearing = shortest(from.bearing - sunBearing(id, seconds) - phase);
  const yawAway = shortest(ship.yaw - from.bearing - sunBearing(id, seconds) - phase);
  return { place, from, phase, yawAway, pitchAway: ship.pitch + from.elevation, ticks: 0, travelTicks };
}

/** A course that has already arrived. */
export function stayAt(place: Place): Course {
  const from = { bearing: 0, elevation: 0, distance: 1 };
  return { place, from, phase: phaseFor(place, 0), yawAway: 0, pitchAway: 0, ticks: 1, travelTicks: 1 };
}

export function isTravelling(course: Course | null): boolean {
  return course !== null && course.ticks < course.travelTicks;
}

/** The ship turns to face the place, closes on it in an arc, and swings round to the best side. */
export function poseOn(course: Course, seconds: number): Pose {
  const { place, from, phase } = course;
  const id = bodyOf(place);
  const viewpoint = VIEWPOINTS[place];
  const share = course.ticks / course.travelTicks;
  const along = smooth(share);
  const left = 1 - along;
  const swung = smooth(along * along);
  const turned = smooth(share / COURSE.turningShare);

  const bearing = sunBearing(id, seconds) + phase + from.bearing * (1 - swung);
  // A moon is seen from the leaning plane of its orbit, which is where Jupiter is.
  const { parent, radius } = BODIES[id];
  const lean = parent ? BODIES[parent].tiltDegrees * sin(bearing) : 0;
  const arc = 4 * along * left * COURSE.arc;
  const elevation = limitPitch(lerp(from.elevation, radians(viewpoint.elevationDegrees + lean), swung) + arc);
  const distance = lerp(viewpoint.distance * radius, from.distance, left * left * left);
  return {
    position: moved(centreOf(id, seconds), direction(bearing, elevation), distance),
    yaw: bearing + lerp(course.yawAway, radians(COURSE.framingDegrees), turned),
    pitch: limitPitch(course.pitchAway * (1 - turned) - elevation),
  };
}
