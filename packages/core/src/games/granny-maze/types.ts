import type {
  Cell,
  Direction,
  DragStick,
  MazeFile,
  Point,
  TurnBuffer,
  Types,
  ValuesOf,
  Walker,
} from '../../index.ts';
import type { OPTIONS } from './options.ts';

export type Side = 'kitty' | 'bear';

export type Options = ValuesOf<typeof OPTIONS, { levels: readonly MazeFile[] }>;

/** The maze of one round. */
export interface Garden extends Record<Side | 'granny', Cell> {
  name: string;
  rows: readonly string[];
}

/** All that the computer knows as one of the two. */
export interface Mind {
  /** Whether each cell that it has seen is hedge, by `keyOf`. */
  hedges: Record<number, boolean>;
  /** Where it last saw the other, and how long ago. `resting` is a sleeping Bear, or a Kitty who had not moved. */
  rival: { cell: Cell; ticksAgo: number; resting: boolean } | null;
  /** The cell in which it last made up its mind. */
  cell: Cell | null;
  way: Direction | null;
}

export interface Runner extends Walker {
  turn: TurnBuffer;
  stick: DragStick | null;
  mind: Mind;
}

export interface Round extends Record<Side, Runner> {
  garden: Garden;
  stage: 'opening' | 'chase' | 'closing';
  /** Since the stage began. */
  ticks: number;
  /** Counts up while the Bear is in Granny's light, and down outside it. */
  drowsyTicks: number;
  sleepTicks: number;
}

export interface State {
  options: Options;
  /** Which of the levels the first round is played in. */
  firstLevel: number;
  /** Whether `revise` has been sent. */
  revised: boolean;
  round: Round;
  /** Who won each round so far. */
  winners: Side[];
  champion: Side | null;
}

export interface Snapshot {
  /** From 1. */
  round: number;
  mazeName: string;
  stage: Round['stage'];
  winners: Side[];
}

/** The rounds that each won. */
export interface Result extends Record<Side, number> {
  winner: Side;
}

/** `cheer` is false when the computer is the one who won. */
export type Event =
  | { type: 'go' | 'glint' | 'spotted' | 'doze' | 'wake' }
  | { type: 'step'; side: Side; place: Point }
  | { type: 'bump'; side: Side }
  | { type: 'round' | 'over'; winner: Side; cheer: boolean };

/**
 * Every run sends this as it opens, which older replays did not. From then on a person's first
 * move begins a round at once, and the Bear starts within reach in a fresh maze of any shape.
 */
export interface Command {
  type: 'revise';
}

export interface Chase extends Types {
  options: Options;
  state: State;
  snapshot: Snapshot;
  result: Result;
  event: Event;
  command: Command;
  button: Direction;
  save: never;
}
