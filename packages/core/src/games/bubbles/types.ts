import type { Direction, Point, Types, ValuesOf } from '../../index.ts';
import type { OPTIONS } from './options.ts';

export type Options = ValuesOf<typeof OPTIONS>;

export interface Bubble extends Point {
  /** The place that it wanders around. It also chooses the bubble's own paths through the noise. */
  home: Point;
  touched: boolean;
}

export interface State {
  options: Options;
  bubbles: Bubble[];
  /** How far along their paths the bubbles are. */
  offset: number;
  /** The fingertip, or the centre of the square. */
  hand: Point;
  /** Where the pointer was a tick ago, if there was one. */
  lastPointer: Point | null;
  /** The fingertip touches nothing before the first input, or once its pointer has left. */
  inWater: boolean;
  round: number;
  /** The touches of all rounds. */
  score: number;
  notesPlayed: number;
  ticksToNote: number;
  /** The clock, which stands still between rounds. */
  ticks: number;
  /** Counts up from the round's last note. */
  restTicks: number;
}

export interface Snapshot {
  round: number;
  /** The bubbles touched in this round. */
  touched: number;
  /** The touches of all rounds. */
  score: number;
  /** Whole seconds on the clock. */
  seconds: number;
}

export interface Result {
  score: number;
  /** The time on the clock, which the top ten ranks. */
  milliseconds: number;
}

export type Event =
  | { type: 'touch'; x: number; y: number }
  | { type: 'note'; index: number }
  | { type: 'clear'; last: boolean }
  | { type: 'round'; round: number };

export interface Bubbles extends Types {
  options: Options;
  state: State;
  snapshot: Snapshot;
  result: Result;
  event: Event;
  command: never;
  button: Direction;
  save: never;
}
