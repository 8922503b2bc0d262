import { createRandom, resumeRandom, type RandomState } from '../math/random.ts';
import { IDLE_SEAT, type Seat } from './input.ts';
import { viaJson } from './json.ts';
import type { Driver, Input, Rules, Types } from './rules.ts';
import { check, seedNumber } from './schema.ts';

/** A game in progress. It is plain JSON: a copy carries on exactly as the original would. */
export interface Run<T extends Types> {
  seed: number;
  options: T['options'];
  /** The save that the run began from. */
  save: T['save'] | null;
  ticks: number;
  random: RandomState;
  state: T['state'];
}

export interface RunSettings<T extends Types> {
  seed: number;
  options?: Partial<T['options']>;
  save?: T['save'] | null;
}

/** Begins a run, or throws a sentence that names the option that is wrong. */
export function startRun<T extends Types>(rules: Rules<T>, settings: RunSettings<T>): Run<T> {
  const seed = check(seedNumber(), settings.seed, 'seed');
  const options = check(rules.options, settings.options ?? {});
  const save = settings.save ?? null;
  const random = createRandom(seed);
  // The state gets its own copy, so that the run still knows what it began from.
  const state = rules.init({ options, save: viaJson(save), random });
  return { seed, options, save, ticks: 0, random: random.state(), state };
}

/** Advances a run by one tick, and returns what happened in it. */
export function stepRun<T extends Types>(
  rules: Rules<T>,
  run: Run<T>,
  { seats, commands }: Input<T>,
): T['event'][] {
  const events: T['event'][] = [];
  const random = resumeRandom(run.random);
  rules.step(run.state, { seats, commands, random, emit: (event) => events.push(event) });
  run.random = random.state();
  run.ticks += 1;
  return events;
}

function fillSeat<Button extends string>(seat: Partial<Seat<Button>> = {}): Seat<Button> {
  const { held = [], pressed = [], move = IDLE_SEAT.move, look = IDLE_SEAT.look, pointer = null } = seat;
  return { held, pressed, move, look, pointer };
}

/** Fills out what a driver does into a whole tick's input. */
export function toInput<T extends Types>(moves: ReturnType<Driver<T>>): Input<T> {
  return { seats: [fillSeat(moves.seat), fillSeat(moves.secondSeat)], commands: moves.commands ?? [] };
}
