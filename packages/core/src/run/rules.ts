import type { Point } from '../math/geometry.ts';
import type { Random } from '../math/random.ts';
import type { Seat, Seats } from './input.ts';
import type { Schema } from './schema.ts';

export const TICKS_A_SECOND = 60;

/** The types of one title, gathered so that the contract needs a single parameter. */
export interface Types {
  options: object;
  /** The whole world, as plain JSON. */
  state: unknown;
  snapshot: unknown;
  result: unknown;
  event: { type: string };
  command: { type: string };
  button: string;
  save: unknown;
}

export interface Input<T extends Types> {
  seats: Seats<T['button']>;
  commands: readonly T['command'][];
}

export interface Setup<T extends Types> {
  options: T['options'];
  save: T['save'] | null;
  random: Random;
}

export interface Tick<T extends Types> extends Input<T> {
  random: Random;
  emit: (event: T['event']) => void;
}

/** Something in the scene that can be used. The shell makes it a button, clipped to its outline. */
export interface Target<T extends Types> {
  id: string;
  /** The key of a string in the title's text, whose `{placeholders}` come from `values`. */
  label: string;
  values?: Record<string, string | number>;
  outline: readonly Point[];
  activate: T['command'];
  /** Sent when the pointer or the focus arrives. */
  hover?: T['command'];
  /** Sent when the pointer or the focus leaves. */
  leave?: T['command'];
}

/** What a title keeps across reloads. */
export interface Saving<T extends Types> {
  /** Stored beside each save. Raise it when the save changes shape, and keep reading the old ones. */
  version: number;
  /** Null when there is nothing to keep, which removes the stored save. */
  write(state: T['state']): T['save'] | null;
  /** Null when what was stored is damaged. */
  read(stored: unknown, version: number): T['save'] | null;
  /** Options that cannot share a save give different names here. */
  slot?(options: T['options']): string;
}

export interface Rules<T extends Types> {
  id: string;
  /** Raised when old replays stop being valid. */
  version: number;
  /** Checks options and fills in their defaults. It must accept its own output, as replays hold that. */
  options: Schema<T['options']>;
  /** Checks a command that comes from a host or a replay. */
  commands?: Schema<T['command']>;
  init(setup: Setup<T>): T['state'];
  /** Advances the state, in place, by one 60th of a second. */
  step(state: T['state'], tick: Tick<T>): void;
  /** The little that screens and hosts need. It must share nothing mutable with the state. */
  snapshot(state: T['state']): T['snapshot'];
  /** Null until the game is over, and for ever in a title with no ending. */
  result(state: T['state']): T['result'] | null;
  targets?(state: T['state']): Target<T>[];
  save?: Saving<T>;
}

/** Plays a title: an autopilot, a bot or a script. Whatever it leaves out is idle. */
export type Driver<T extends Types> = (state: T['state']) => {
  seat?: Partial<Seat<T['button']>>;
  secondSeat?: Partial<Seat<T['button']>>;
  commands?: readonly T['command'][];
};
