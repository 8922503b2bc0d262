import { clamp, radians, type Seat, type Tick } from '../../index.ts';
import { BODY_IDS, carrierOf, centreOf, type Centres } from './orbits.ts';
import { axesOf } from './sight.ts';
import { BODIES, FLIGHT, LOOK, SKY_RADIUS } from './tuning.ts';
import type { BodyId, Button, Outer, State, Vector } from './types.ts';
import { ORIGIN, moved, separation } from './vectors.ts';

/** What the visitor asks of the ship in one tick. Turns are in radians, and thrusts from -1 to 1. */
export type Helm = Record<'yaw' | 'pitch' | 'ahead' | 'right' | 'up', number>;

export function readHelm({ held, pressed, move, look, pointer }: Seat<Button>, dragged: number): Helm {
  const isDown = (button: Button): number => Number(held.includes(button) || pressed.includes(button));
  // The tremor of a tap, or of a hand on a locked mouse, is no wish to turn.
  const drag = dragged >= LOOK.tapUnits ? pointer : null;
  const turn = (dragUnits: number, stick: number, less: Button, more: Button): number =>
    -dragUnits * LOOK.radiansPerUnit - (stick + isDown(more) - isDown(less)) * LOOK.radiansPerTick;
  return {
    yaw: turn(drag?.dx ?? 0, look.x, 'lookLeft', 'lookRight'),
    pitch: turn(drag?.dy ?? 0, look.y, 'lookUp', 'lookDown'),
    ahead: -move.y,
    right: move.x,
    up: isDown('rise') - isDown('sink'),
  };
}

export function limitPitch(pitch: number): number {
  const steepest = radians(LOOK.steepestDegrees);
  return clamp(pitch, -steepest, steepest);
}

function turnShip({ ship, owed }: State, helm: Helm): void {
  owed.yaw += helm.yaw;
  owed.pitch = limitPitch(ship.pitch + owed.pitch + helm.pitch) - ship.pitch;
  for (const angle of ['yaw', 'pitch'] as const) {
    ship[angle] += owed[angle] * LOOK.easing;
    owed[angle] *= 1 - LOOK.easing;
  }
}

/** Flies by hand. The ship is quick in open space and gentle near a surface. */
export function fly(state: State, helm: Helm, centres: Centres, secondsBefore: number): void {
  const { ship } = state;
  turnShip(state, helm);
  const carrier = carrierOf(ship.position, centres);
  if (carrier) {
    ship.position = moved(ship.position, moved(centres[carrier], centreOf(carrier, secondsBefore), -1));
  }

  const room = Math.min(...BODY_IDS.map((id) => separation(ship.position, centres[id]) - BODIES[id].radius));
  const speed = clamp(room * FLIGHT.speedPerDistance, FLIGHT.slowest, FLIGHT.fastest);
  const { ahead, right, up } = axesOf(ship);
  const thrust = moved(moved(moved(ORIGIN, ahead, helm.ahead), right, helm.right), up, helm.up);
  const wanted = moved(ORIGIN, thrust, speed / Math.max(1, separation(thrust, ORIGIN)));
  state.velocity = moved(state.velocity, moved(wanted, state.velocity, -1), FLIGHT.easing);
  // No step is longer than the room, so a small moon cannot be jumped over.
  const stride = Math.max(separation(state.velocity, ORIGIN), FLIGHT.slowest);
  ship.position = moved(ship.position, state.velocity, clamp(room / stride, 0, 1));
}

function atDistance(point: Vector, centre: Vector, distance: number): Vector {
  const away = separation(point, centre);
  const outwards = away > 0 ? moved(ORIGIN, moved(point, centre, -1), 1 / away) : { x: 0, y: 1, z: 0 };
  return moved(centre, outwards, distance);
}

/** Keeps the ship out of every body and inside the sky. */
export function keepClear(state: State, centres: Centres, { emit }: Tick<Outer>): void {
  const { ship } = state;
  function stop(by: BodyId | 'sky', centre: Vector, distance: number): void {
    ship.position = atDistance(ship.position, centre, distance);
    state.velocity = moved(ORIGIN, state.velocity, FLIGHT.grip);
    if (state.course) return;
    if (state.barrier?.by !== by) emit({ type: 'bump', against: by });
    state.barrier = { by, ticksLeft: FLIGHT.barrierTicks };
  }

  if (state.barrier && --state.barrier.ticksLeft === 0) state.barrier = null;
  for (const id of BODY_IDS) {
    const nearest = BODIES[id].radius * FLIGHT.keepOutRadii;
    if (separation(ship.position, centres[id]) < nearest) stop(id, centres[id], nearest);
  }
  if (separation(ship.position, ORIGIN) > SKY_RADIUS) stop('sky', ORIGIN, SKY_RADIUS);
}
