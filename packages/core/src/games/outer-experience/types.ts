import type { Types, ValuesOf } from '../../index.ts';
import type { OPTIONS } from './options.ts';

export interface Vector {
  x: number;
  y: number;
  z: number;
}

export type MoonId = 'io' | 'europa' | 'ganymede' | 'callisto';
export type BodyId = 'sun' | 'jupiter' | MoonId | 'cinder' | 'halcyon' | 'aurelia' | 'vesper';
/** `moons` is a view from above Jupiter, with all four orbits in sight. */
export type Place = BodyId | 'moons';
export type TimeScale = -16 | -4 | 0 | 1 | 4 | 16;

export type Options = ValuesOf<typeof OPTIONS>;

export interface Body {
  radius: number;
  /** What it orbits, if that is not the sun. */
  parent?: 'jupiter';
  orbitRadius: number;
  orbitSeconds: number;
  /** Where on its orbit it is when time is 0. */
  startDegrees: number;
  daySeconds: number;
  /** The lean of its axis, and of its moons' orbits. */
  tiltDegrees: number;
}

/** Where a place is best seen from. */
export interface Viewpoint {
  /** In radii of the body. */
  distance: number;
  /** How far round from the sun: 0 sees it full and 90 half lit. */
  phaseDegrees: number;
  elevationDegrees: number;
}

/** A place and a heading. There is no roll, so the picture can never turn over. */
export interface Pose {
  position: Vector;
  yaw: number;
  pitch: number;
}

/** A position as seen from a body. */
export interface Offset {
  bearing: number;
  elevation: number;
  distance: number;
}

/** A flight to a place, and then the stay there. */
export interface Course {
  place: Place;
  from: Offset;
  /** The angle round from the sun at which it ends. */
  phase: number;
  /** How far the ship was turned from the place when it set off. */
  yawAway: number;
  pitchAway: number;
  ticks: number;
  travelTicks: number;
}

export interface State {
  starSeed: number;
  /** The worlds' own clock. */
  seconds: number;
  timeScale: TimeScale;
  /** The rate of that clock, which eases towards the time scale. */
  rate: number;
  ship: Pose;
  velocity: Vector;
  /** Turning that was asked for and is still to be done, which damps the camera. */
  owed: { yaw: number; pitch: number };
  /** How far the pointer has moved since it was pressed or a course was set, to tell a tap from a drag. */
  dragged: number;
  course: Course | null;
  /** The place last flown to, from which next and previous count. */
  last: Place;
  touring: boolean;
  labels: boolean;
  /** What stopped the ship a moment ago. */
  barrier: { by: BodyId | 'sky'; ticksLeft: number } | null;
}

export interface Snapshot {
  /** Where the ship is, or is bound for. Null in open space. */
  place: Place | null;
  /** `arrived` lasts from the end of a flight to a place until the visitor steers. */
  motion: 'free' | 'travelling' | 'arrived';
  touring: boolean;
  timeScale: TimeScale;
  labels: boolean;
  /** What stopped the ship a moment ago. */
  barrier: BodyId | 'sky' | null;
}

export type Command =
  | { type: 'flyTo'; place: Place }
  /** With `fromHere` these count from a world that was reached by hand, and not from the last one flown to. */
  | { type: 'next' | 'previous' | 'tour'; fromHere?: boolean }
  | { type: 'slower' | 'faster' | 'labels' };

export type Event =
  | { type: 'depart' | 'arrive'; place: Place }
  | { type: 'bump'; against: BodyId | 'sky' }
  | { type: 'time'; timeScale: TimeScale }
  | { type: 'tour' | 'labels'; on: boolean };

export type Button =
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'rise'
  | 'sink'
  | 'lookUp'
  | 'lookDown'
  | 'lookLeft'
  | 'lookRight';

export interface Outer extends Types {
  options: Options;
  state: State;
  snapshot: Snapshot;
  result: never;
  event: Event;
  command: Command;
  button: Button;
  save: never;
}
