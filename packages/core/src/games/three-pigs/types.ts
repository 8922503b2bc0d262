import type { Ball, Hover, Played, Point, Rectangle, Types, ValuesOf } from '../../index.ts';
import type { OPTIONS } from './options.ts';

export type Material = Options['houses'][number];

export type Options = ValuesOf<typeof OPTIONS>;
/** All that the rules go by. */
export type PlayedOptions = Played<typeof OPTIONS, Options>;

/** A piece of a wall, whatever it is made of. */
export interface Brick extends Rectangle {
  id: number;
  /** The hits that it can still take. */
  strength: number;
}

export interface Wolf extends Hover {
  /** The middle of the plank. */
  x: number;
  /** He can puff when this is full. */
  breath: number;
  /** Counts down while he breathes in. */
  huffTicks: number;
  /** A press from a pointer that was hovering is a click; any other is a finger that has come to steer. */
  hovered: boolean;
}

/** The wall goes up, the apple waits on the plank, flies, and is dropped, or the house has fallen. */
export type Act = 'building' | 'serving' | 'flying' | 'dropped' | 'fallen';

export interface State {
  options: PlayedOptions;
  /** Counted from 0. */
  house: number;
  material: Material;
  bricks: Brick[];
  /** How many bricks this wall began with. */
  laid: number;
  /** Counts down to the next loose brick's fall. Null while the wall is firm. */
  tumbleTicks: number | null;
  wolf: Wolf;
  ball: Ball;
  gust: Point | null;
  act: Act;
  /** What is left of an act that ends by itself. */
  actTicks: number;
  /** Bricks struck since the apple last left the plank. */
  streak: number;
  lives: number;
  score: number;
  winner: 'wolf' | 'pigs' | null;
}

export interface Snapshot {
  /** Counted from 1. */
  house: number;
  material: Material;
  lives: number;
  score: number;
  /** From 0 to 1. */
  breath: number;
  /** What the storyteller has to say just now. */
  moment: 'building' | 'huffing' | 'loose' | 'dropped' | 'fallen' | null;
}

export interface Result {
  winner: 'wolf' | 'pigs';
  housesDown: number;
  score: number;
}

export type Cause = 'apple' | 'gust' | 'tumble';

export type Event =
  | { type: 'crack' | 'break'; brick: Brick; material: Material; cause: Cause; streak: number }
  | { type: 'bounce' | 'wall' | 'drop' | 'fall'; x: number; y: number }
  | { type: 'build' | 'serve' | 'ready' | 'wheeze' | 'huff' | 'puff' | 'loose' }
  | { type: 'over'; winner: 'wolf' | 'pigs' };

export interface Pigs extends Types {
  options: Options;
  state: State;
  snapshot: Snapshot;
  result: Result;
  event: Event;
  command: never;
  button: 'left' | 'right' | 'puff';
  save: never;
}
