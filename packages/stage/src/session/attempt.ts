import {
  TICKS_A_SECOND,
  createRecorder,
  openReplay,
  startRun,
  stepRun,
  toInput,
  type Input,
  type Replay,
  type Run,
  type Seat,
  type Types,
} from '@pocket-arcade/core';
import type { SaveSlot } from '../storage/saves.ts';
import type { Pilot } from '../store.ts';
import type { Title } from '../title.ts';

/** One run, with whoever is at its controls. */
export interface Attempt<T extends Types> {
  pilot: Pilot;
  run: Run<T>;
  /** Plays one tick and returns its events, or null when a recording has run out. */
  step(input: Input<T>): T['event'][] | null;
  replay?: () => Replay;
  /** Stores the progress. */
  keep?: () => void;
  /** Whether another tab or instance has stored progress since this run read or wrote its own. */
  isStale?: () => boolean;
}

export interface Start<T extends Types> {
  seed: number;
  options: T['options'];
}

export function demoAttempt<T extends Types>({ rules, autopilot }: Title<T>, start: Start<T>): Attempt<T> {
  const run = startRun(rules, start);
  return { pilot: 'demo', run, step: () => stepRun(rules, run, toInput(autopilot(run.state))) };
}

export function replayAttempt<T extends Types>({ rules }: Title<T>, replay: Replay): Attempt<T> {
  const playback = openReplay(rules, replay);
  return {
    pilot: 'replay',
    run: playback.run,
    step() {
      const input = playback.next();
      return input && stepRun(rules, playback.run, input);
    },
    replay: () => replay,
  };
}

function isActive({ pressed, move, pointer }: Seat): boolean {
  return pressed.length > 0 || move.x !== 0 || move.y !== 0 || pointer?.down === true;
}

/** `fresh` leaves the stored progress behind. */
export function personAttempt<T extends Types>(
  { rules, End }: Title<T>,
  start: Start<T>,
  slot: SaveSlot<T> | null,
  fresh: boolean,
): Attempt<T> {
  const run = startRun(rules, { ...start, save: fresh ? null : slot?.save });
  // Without an ending nobody could ask for the recording, and it would only grow.
  const recorder = End && createRecorder(rules, run);
  // A game that nobody has touched stores nothing, so it cannot overwrite one that is being played.
  let touched = fresh;

  function keep(): void {
    // A resumed run may end untouched, and must not be there to be scored again.
    if (touched || rules.result(run.state) !== null) slot?.write(run.state);
  }

  return {
    pilot: 'person',
    run,
    step(input) {
      touched ||= input.commands.length > 0 || input.seats.some(isActive);
      recorder?.add(input);
      const events = stepRun(rules, run, input);
      if (run.ticks % TICKS_A_SECOND === 0) keep();
      return events;
    },
    replay: recorder && (() => recorder.finish()),
    keep,
    isStale: () => slot?.isStale() ?? false,
  };
}
