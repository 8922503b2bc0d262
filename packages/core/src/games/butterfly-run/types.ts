import type { Types, ValuesOf } from '../../index.ts';
import type { OPTIONS } from './options.ts';

export type Level = 'city' | 'forest';
export type Story = 'bedroom' | 'dawn' | 'reunion';
export type Scene = Level | Story;

export type Obstacle = 'cone' | 'bin' | 'barrier' | 'drone' | 'toadstool' | 'stump' | 'bramble' | 'wasp';
export type Reward = 'pollen' | 'heart';
export type Kind = Obstacle | Reward;

export type Options = ValuesOf<typeof OPTIONS>;

/** Placed by the middle of its bottom edge: `x` along the course, and `y` above the ground. */
export interface Thing {
  kind: Kind;
  x: number;
  y: number;
  /** An obstacle that has hurt, or a reward that has been taken. */
  spent: boolean;
}

export interface Course {
  /** In order of `x`. */
  things: Thing[];
  length: number;
}

export interface Girl {
  /** How far she has run. */
  x: number;
  /** The height of her feet above the ground. */
  y: number;
  rise: number;
  airTicks: number;
  /** While this lasts, a press is waiting for the ground. */
  bufferTicks: number;
}

export interface State {
  options: Options;
  scene: Scene;
  /** Which of a story scene's lines is being told. */
  line: number;
  /** Since the line or the level began, or since she fell. */
  ticks: number;
  course: Course;
  girl: Girl;
  hearts: number;
  retries: number;
  pollen: number;
  /** What has been earned in the levels that are finished. */
  banked: number;
  hurts: number;
  stillTicks: number;
  outcome: 'won' | 'lost' | null;
}

export interface Snapshot {
  scene: Scene;
  line: number;
  hearts: number;
  retries: number;
  score: number;
}

export interface Result {
  won: boolean;
  score: number;
  /** How often she was hit, over all tries. */
  hurts: number;
}

export type Event =
  | { type: 'jump' | 'land' | 'fall' | 'line' | 'lose' | 'win' }
  | { type: 'enter'; scene: Scene }
  | { type: 'hurt' | 'heal'; thing: Thing }
  | { type: 'pollen'; thing: Thing; count: number };

export interface Runner extends Types {
  options: Options;
  state: State;
  snapshot: Snapshot;
  result: Result;
  event: Event;
  command: { type: 'skip' };
  button: 'jump';
  save: never;
}
