import type { Point } from '../math/geometry.ts';
import type { Random } from '../math/random.ts';
import type { Reads, Seat, Seats } from './input.ts';
import type { OptionsSchema } from './options.ts';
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

/** How the runs of a title are ranked. */
export interface Scoring<T extends Types> {
  /** A result's score, or null when it does not belong in a top ten. */
  of(result: T['result']): number | null;
  lowerIsBetter?: boolean;
  /** Options whose scores cannot be compared give different names here. The default is `boardName`. */
  board?(options: T['options']): string;
  /** The name under which an earlier release stored the scores of these options, if that was another. */
  formerBoard?(options: T['options']): string;
  /** How many ordinary ticks one tick with these options may cost. `verify` allows that many times fewer. */
  effort?(options: T['options']): number;
}

export interface Rules<T extends Types> {
  id: string;
  /** Raised when old replays stop being valid. */
  version: number;
  /** Made with `optionsOf`. It must accept its own output, as replays hold that. */
  options: OptionsSchema<T['options']>;
  /** For a title whose defaults are dear to make: the options that a store shows until its game has a run. */
  standIns?: object;
  /** The options that play a replay of format 1 as it was played, if its own no longer do. */
  upgrade?(options: T['options']): T['options'];
  /** Without it, a replay holds all of the input. */
  reads?: Reads<T['button']>;
  /** Checks a command that comes from a host or a replay. */
  commands?: Schema<T['command']>;
  init(setup: Setup<T>): T['state'];
  /** Advances the state, in place, by one 60th of a second. */
  step(state: T['state'], tick: Tick<T>): void;
  /** The little that screens and hosts need. It must share nothing mutable with the state. */
  snapshot(state: T['state']): T['snapshot'];
  /** Null until the game is over. */
  result(state: T['state']): T['result'] | null;
  /** Set for a title with no ending. Its runs are not recorded, and there is none to give up. */
  endless?: boolean;
  scoring?: Scoring<T>;
  /** Takes new presentation into a run that is under way, for rules that count or quote it. */
  present?(state: T['state'], options: T['options']): void;
  targets?(state: T['state']): Target<T>[];
  save?: Saving<T>;
}

/** Plays a title: an autopilot, a bot or a script. Whatever it leaves out is idle. */
export type Driver<T extends Types> = (state: T['state']) => {
  seat?: Partial<Seat<T['button']>>;
  secondSeat?: Partial<Seat<T['button']>>;
  commands?: readonly T['command'][];
};
