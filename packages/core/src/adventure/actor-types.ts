// Places are in units, 16 to a cell, and run on from room to room: room 0, 0 begins at 0, 0, and y points down.
import type { Colour, Direction, Point, Size, Species } from '../index.ts';

export type ActorKind =
  | 'player'
  | 'creature'
  | 'boss'
  /** Exists for the length of one swing. Its frame is 0, 1 or 2, and its box is what it hits. */
  | 'sword'
  /** Flies in a straight line: a spitter's seed, a moth's dust, or (with no species) the boss's tear. */
  | 'shot'
  /** A spot that the boss has marked. It is harmless in the mode `signal`, and bursts in `attack`. */
  | 'mark'
  /** Where a creature died. */
  | 'pool'
  | 'ghost'
  | 'key'
  /** One tile of a door. */
  | 'door'
  | 'heart'
  | 'sign'
  /** Not drawn, unless it is a goal or has a look. */
  | 'trigger'
  /** In the mode `lit` while it is the one that the player would return to. */
  | 'checkpoint'
  | 'goal'
  /** In the mode `walk` or `idle`. */
  | 'person'
  | 'thing'
  | 'item'
  | 'warp'
  /** Not drawn. */
  | 'landmark';

export type Mode =
  | 'idle'
  | 'walk'
  /** A slime with nobody near, or the boss before it rises. */
  | 'sleep'
  /** A nighthopper that is being looked at, or a spitter that the player is too close to. */
  | 'hide'
  /** Following the player. */
  | 'chase'
  /** The warning before an attack, aimed at `state.aim`. Nothing hurts without one. */
  | 'signal'
  /** The player's swing, or a creature's lunge, leap, charge or spit. */
  | 'attack'
  /** Getting its breath back. The boss can be hurt only now. */
  | 'rest'
  /** A knight that has charged into a wall. */
  | 'dizzy'
  /** Being knocked back. */
  | 'hurt'
  | 'dash'
  /** The player with no hearts left, before waking at the checkpoint. */
  | 'fallen'
  /** The boss coming out of the floor, or a ghost out of its body. */
  | 'rise'
  | 'lit';

/** The boss's attacks: a ring of tears, a rush at the player, marks on the floor, and an aimed fan of tears. */
export type Pattern = 'ring' | 'rush' | 'rain' | 'fan';

/** The centre of an actor's box. */
export interface Transform extends Point {
  /** Where it was a tick ago, to draw between ticks. */
  before: Point;
  /** Units a tick. */
  velocity: Point;
  /** Units above its shadow, in a hop or in flight. */
  lift: number;
  facing: Direction;
}

export interface Box extends Size {
  /** Whether the player is stopped by it. */
  solid: boolean;
}

export interface Activity {
  mode: Mode;
  /** How long it has been in this mode. */
  ticks: number;
  /** How long the mode lasts, or 0 when it has no set end. */
  lastsTicks: number;
  /** The spot that an attack is aimed at, during `signal` and `attack`. A hopper lands on it. */
  aim: Point | null;
}

export interface Intent {
  move: Point;
  /** A press is remembered for a few ticks, so that one made slightly early still counts. */
  swordTicks: number;
  dashTicks: number;
  /** Until the next dash is allowed. */
  windedTicks: number;
  /** Whether the stick was up (-1) or down (1) a tick ago, so that one push moves a highlight once. */
  lean: number;
}

export interface Temper {
  home: Point;
  /** A guard never leaves its cell. It swipes all round, unless its species shoots. */
  isGuard: boolean;
  /** The cells by which it strayed, to go back the same way. */
  trail: Point[];
  /** From 0 to 1. It grows while the player stays close with the sword put away, and at 1 it is a friend. */
  trust: number;
}

export type Keys = Record<Colour, number>;

/** A record with optional components. Each system works on the actors that have the ones it needs. */
export interface Actor {
  /** Its place in the world's `entities`, or a negative number for the player and what the game makes. */
  id: number;
  /** The id in the world's file of what it is, or of what made it. */
  entity: string;
  kind: ActorKind;
  transform: Transform;
  /** Of a creature, and of its ghost, pool and shots. */
  species?: Species;
  /** Of a key, a door, or an item that is a key. */
  colour?: Colour;
  /** The drawing that the world gives it, or an item's token. Empty or left out, the game draws its own. */
  look?: string;
  /** The id of the work whose picture a thing shows. */
  work?: string;
  /** `ticks` counts from when it appeared. `frame` goes round 0 to 3, faster when it moves. */
  animation: { frame: number; ticks: number };
  box?: Box;
  input?: Intent;
  state?: Activity;
  lifespan?: { ticksLeft: number };
  /** Units a tick, and units; a null range is as far as it can see. */
  follow?: { speed: number; range: number | null };
  patrol?: { speed: number; points: Point[]; next: number };
  /** A person's patrol, and how many of its cells they have walked. `speed` is in cells a tick. */
  round?: { speed: number; along: number };
  /** In half hearts. */
  health?: { now: number; most: number };
  damage?: number;
  invincibility?: { ticksLeft: number };
  keys?: Keys;
  /** The id of the actor that a sword, a shot or a mark belongs to. */
  owner?: number;
  message?: string;
  /** One that `isPlain` has no branches and does not repeat. */
  trigger?: { number: number; goal: boolean; fewestKills: number; isPlain: boolean };
  temper?: Temper;
  /** The boss's attack, from its signal on, and how many it has begun. */
  pattern?: { name: Pattern; count: number };
}

export type With<Component extends keyof Actor> = Actor & Required<Pick<Actor, Component>>;
export type Player = With<'box' | 'input' | 'state' | 'health' | 'keys'>;
export type Foe = With<'box' | 'state' | 'health' | 'damage' | 'temper'>;
