import type { Ball, Point, Types, ValuesOf } from '../../index.ts';
import type { OPTIONS } from './options.ts';

export type Difficulty = Options['difficulty'];

export type Options = ValuesOf<typeof OPTIONS>;

export interface Cell {
  column: number;
  row: number;
}

export interface Block extends Cell {
  /** The hits that it still takes. */
  strength: number;
}

export interface Volley {
  /** How many balls it has in all. A ring's ball joins the next one. */
  size: number;
  launched: number;
  flying: Ball[];
  steps: number;
  hits: number;
  /** Where the first ball came down, once one has. */
  landingX: number | null;
}

/** All that a reload keeps, which is everything but the hand on the controls. */
export interface Progress {
  /** Fixes every row to come, so that reloading cannot deal another. */
  luck: number;
  turn: number;
  /** The score. */
  balls: number;
  /** Replaced, and never changed in place, when a block comes, moves or goes. */
  blocks: Block[];
  rings: Cell[];
  launchX: number;
  /** Anticlockwise from the right: 90 is straight up. */
  aimDegrees: number;
  fast: boolean;
  volley: Volley | null;
  /** Counts down to the drop of the rows or, once a block is on the floor, to the end. */
  waitTicks: number;
}

export interface Pull {
  from: Point;
  to: Point;
}

export interface State extends Progress {
  options: Options;
  pull: Pull | null;
  /** How long a key or a stick has been turning the aim. */
  turningTicks: number;
}

export interface Snapshot {
  /** The score. */
  balls: number;
  turn: number;
  /** Whether the game is waiting for a shot. */
  aiming: boolean;
  /** Whether a volley is in the air. */
  flying: boolean;
  fast: boolean;
  /** How many more drops of the rows would bring a block to the floor. */
  dropsLeft: number;
}

export interface Result {
  score: number;
  turns: number;
}

/** However many balls fly, a tick has at most one `wall`, one `land`, and one `hit` for each block. */
export type Event =
  | { type: 'aim'; degrees: number }
  | { type: 'cancel' }
  | { type: 'launch'; balls: number }
  | ({ type: 'wall' } & Point)
  | ({ type: 'hit'; volleyHits: number; flying: number } & Block & Point)
  | ({ type: 'break' } & Cell)
  | ({ type: 'ring'; balls: number } & Cell)
  | { type: 'land'; first: boolean }
  | { type: 'pace'; fast: boolean }
  | { type: 'recall' }
  | { type: 'clear' }
  | { type: 'drop'; dropsLeft: number };

export type Command = { type: 'fastForward' | 'recall' };

export interface BallzGame extends Types {
  options: Options;
  state: State;
  snapshot: Snapshot;
  result: Result;
  event: Event;
  command: Command;
  button: 'left' | 'right' | 'fire';
  save: Progress;
}
