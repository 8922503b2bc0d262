import type { Ball, Played, Point, Types, ValuesOf } from '../../index.ts';
import type { OPTIONS } from './options.ts';

export type Side = 'left' | 'right';
export type Level = Exclude<Options['opponent'], 'human'>;

export type Options = ValuesOf<typeof OPTIONS>;
/** All that the rules go by. */
export type PlayedOptions = Played<typeof OPTIONS, Options>;

export interface Player {
  /** The height of the paddle's centre. */
  y: number;
  points: number;
  returns: number;
  /** Whether the paddle holds a freeze, which its next return casts on the other. */
  charged: boolean;
  frozenTicks: number;
}

export interface Band {
  /** The centre. */
  x: number;
  width: number;
  /** Off until the rally's first hit. */
  on: boolean;
}

/** What the computer believes, which is all that it acts on. */
export interface Mind {
  goalY: number;
  ticksToGlance: number;
  /** How far off its reading of this shot is, from -1 to 1. */
  misjudgement: number;
  /** The part of the paddle that it means to hit with, from -1 to 1. */
  aim: number;
}

export interface State {
  options: PlayedOptions;
  left: Player;
  right: Player;
  ball: Ball;
  band: Band;
  mind: Mind;
  /** A snowflake, drifting towards a paddle that may catch it. */
  flake: (Point & { vx: number }) | null;
  /** The side that the ball is coming from. */
  sender: Side;
  rally: number;
  longestRally: number;
  rallyTicks: number;
  /** Counts down to the serve. */
  serveTicks: number;
  /** Counts down the moment of stillness after a hit. */
  stillTicks: number;
  winner: Side | null;
}

export interface Snapshot {
  left: number;
  right: number;
  /** Hits since the serve. */
  rally: number;
  /** The points that this rally is worth. */
  stake: number;
}

export interface Result {
  winner: Side;
  left: number;
  right: number;
  longestRally: number;
  /** For the top ten: the person's against the computer, and the winner's between two people. */
  score: number;
}

export type Event =
  | { type: 'serve' }
  | { type: 'hit'; side: Side; y: number; rally: number }
  | { type: 'wall'; x: number; y: number }
  | { type: 'combo'; stake: number }
  | { type: 'charge'; side: Side }
  | { type: 'freeze'; side: Side }
  | { type: 'point'; side: Side; points: number; y: number; cheer: boolean }
  | { type: 'over'; winner: Side; cheer: boolean };

export interface Pong extends Types {
  options: Options;
  state: State;
  snapshot: Snapshot;
  result: Result;
  event: Event;
  command: never;
  button: 'up' | 'down';
  save: never;
}
