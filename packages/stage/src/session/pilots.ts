import {
  TICKS_A_SECOND,
  createRecorder,
  startRun,
  toInput,
  type Driver,
  type Input,
  type Replay,
  type Rules,
  type Run,
  type Types,
} from '@pocket-arcade/core';
import { isActing } from '../input/hub.ts';
import type { Elsewhere, SaveSlot } from '../storage/saves.ts';
import type { PilotKind } from '../store.ts';

/** A source of input, and the run that it steers. A ghost is a replay's pilot beside a person's. */
export interface Pilot<T extends Types> {
  kind: PilotKind;
  run: Run<T>;
  /** The input of the run's next tick, or null when there is no more. */
  next(): Input<T> | null;
  /** The run up to now, if it is recorded. */
  replay: () => Replay | null;
  /** Only a replay has options of its own, which this puts in the presentation of the host's props. */
  present?(props: { options: T['options'] }): T['options'];
  /** Only a replay has a result to come to. This tells of one that differs. */
  checkResult?(result: T['result'], report: (error: Error) => void): void;
  /** Only a person has progress to lose. */
  progress?: { keep(): void; elsewhere(): Elsewhere };
}

export interface Start<T extends Types> {
  seed: number;
  options: T['options'];
}

export function demoPilot<T extends Types>(rules: Rules<T>, autopilot: Driver<T>, start: Start<T>): Pilot<T> {
  const run = startRun(rules, start);
  return { kind: 'demo', run, next: () => toInput(autopilot(run.state)), replay: () => null };
}

export interface Person<T extends Types> extends Start<T> {
  /** What their hands have done since the last tick. */
  take: () => Input<T>;
  speed: () => number;
  slot: SaveSlot<T> | null;
  /** Leaves the stored progress behind. */
  afresh: boolean;
}

export function personPilot<T extends Types>(rules: Rules<T>, person: Person<T>): Pilot<T> {
  const { options, slot, afresh } = person;
  const { save, earlier } = (!afresh && slot?.take()) || {};
  const run = startRun(rules, { seed: earlier?.seed ?? person.seed, options, save });
  // Without an ending nobody could ask for the recording, and it would only grow.
  const recorder = rules.endless ? null : createRecorder(rules, run, earlier);
  const replay = (): Replay | null => recorder?.replay() ?? null;
  // A game that nobody has touched stores nothing, so it cannot overwrite one that is being played.
  let touched = afresh;

  function keep(): void {
    // A resumed run may end untouched, and must not be there to be scored again.
    if (touched || rules.result(run.state) !== null) slot?.write(run.state, replay());
  }

  return {
    kind: 'person',
    run,
    next() {
      if (run.ticks % TICKS_A_SECOND === 0) keep();
      const input = person.take();
      touched ||= input.commands.length > 0 || input.seats.some(isActing);
      recorder?.add(input, person.speed());
      return input;
    },
    replay,
    progress: { keep, elsewhere: () => slot?.elsewhere() ?? null },
  };
}
