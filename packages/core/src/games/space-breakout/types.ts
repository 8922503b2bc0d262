import type { Ball, Hover, Point, Types, ValuesOf } from '../../index.ts';
import type { OPTIONS } from './options.ts';

export type Zone = 'ground' | 'clouds' | 'aurora' | 'orbit' | 'deepSpace';
export type UfoKind = 'scout' | 'rustler' | 'jelly' | 'dart' | 'mothership';

export type Options = ValuesOf<typeof OPTIONS>;

export interface Paddle extends Hover {
  /** The centre. */
  x: number;
}

/** A UFO crosses the field once. Its place follows from these: see `placeOf`. */
export interface Ufo {
  kind: UfoKind;
  heading: 1 | -1;
  /** The height that its flight is centred on. */
  laneY: number;
  ageTicks: number;
  hitsLeft: number;
  /** After a hit that it survives, another does not count until these have passed. */
  reelingTicks: number;
}

/** One of the Xs, placed by its centre. */
export interface Spike extends Point {
  vx: number;
}

export interface State {
  options: Options;
  paddle: Paddle;
  ball: Ball;
  /** The upward speed with which the ball leaves the paddle. */
  pace: number;
  ufos: Ufo[];
  spikes: Spike[];
  score: number;
  /** How far the starfield has scrolled since the ground. */
  altitude: number;
  /** The 500-point steps reached so far. Losing points takes none back. */
  boosts: number;
  ufosDowned: number;
  returns: number;
  /** Counts down to the launch, with the ball resting on the paddle. */
  launchTicks: number;
  /** Counts down the moment of stillness after a hit. */
  stillTicks: number;
  /** Counts up from the miss to the end of the run. */
  lostTicks: number;
  ticksToUfo: number;
  ticksToSpike: number;
}

export interface Snapshot {
  score: number;
  /** UFOs brought down. */
  ufos: number;
  zone: Zone;
  kilometres: number;
}

export type Result = Snapshot;

export type Event =
  | { type: 'launch' }
  | { type: 'return'; x: number; offset: number }
  | { type: 'knock'; x: number; y: number; normalX: number; normalY: number }
  | { type: 'ufo'; kind: UfoKind; x: number; y: number; points: number; downed: boolean }
  | { type: 'spike'; x: number; y: number; points: number }
  | { type: 'boost'; climb: number }
  | { type: 'zone'; zone: Zone }
  | { type: 'miss'; x: number };

export interface Breakout extends Types {
  options: Options;
  state: State;
  snapshot: Snapshot;
  result: Result;
  event: Event;
  command: never;
  button: 'left' | 'right';
  save: never;
}
