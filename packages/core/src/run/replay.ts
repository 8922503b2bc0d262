// The replay format.
import type { Point } from '../math/geometry.ts';
import type { Pointer } from './input.ts';
import { TICKS_A_SECOND } from './rules.ts';

export const REPLAY_FORMAT = 'pocket-arcade/replay';
export const REPLAY_VERSION = 2;

/** Two hours: the longest replay that is read. */
export const MOST_REPLAY_TICKS: number = 2 * 60 * 60 * TICKS_A_SECOND;
/** More commands than this wait for the next tick. */
export const MOST_COMMANDS_A_TICK = 256;

/** What changed of one player's input. Whatever is not mentioned stays, down to a single axis. */
export interface SeatChange {
  held?: readonly string[];
  pressed?: readonly string[];
  move?: Partial<Point>;
  look?: Partial<Point>;
  pointer?: Partial<Pointer> | null;
}

/** What changed at one tick. */
export interface ReplayChange {
  tick: number;
  /** The run was stored before this tick, and carried on from its save with nothing held. */
  reload?: boolean;
  seats?: SeatChange[];
  commands?: readonly { type: string }[];
}

/** A recorded game, as plain JSON: how it began and what the players did. */
export interface Replay {
  format: string;
  version: number;
  game: string;
  rulesVersion: number;
  seed: number;
  /** Those that decide the run, without its presentation. */
  options: object;
  /** The progress that the run began from, where the input that led to it is not known. */
  save: { version: number; data: unknown } | null;
  ticks: number;
  changes: ReplayChange[];
  /** How the run ended when it was recorded, or null if it had not. It is a claim, which `verify` checks. */
  result?: unknown;
  /** Set if any of the run was played at a speed other than 1. */
  speed?: number;
  /** Set if the run went on past the longest replay, of which this is the start. */
  cut?: boolean;
}
