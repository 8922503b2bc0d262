import { IDLE_SEAT, type Seat } from './input.ts';
import { viaJson } from './json.ts';
import { playedPart } from './options.ts';
import {
  MOST_REPLAY_TICKS,
  REPLAY_FORMAT,
  REPLAY_VERSION,
  type Replay,
  type ReplayChange,
} from './replay.ts';
import type { Driver, Input, Rules, Types } from './rules.ts';
import { startRun, stepRun, toInput, type Run, type RunSettings } from './run.ts';
import { check, wholeNumber } from './schema.ts';
import { changeBetween, readPart } from './seat-changes.ts';

/** The input of a run so far. With its options, that is all that it takes to play it again. */
export type Recording = Pick<Replay, 'seed' | 'ticks' | 'changes' | 'speed'>;

export interface Recorder<T extends Types> {
  /** Notes the input of the tick that is about to be stepped, and the speed that it is played at. */
  add(input: Input<T>, speed?: number): void;
  /** The run up to now. It shares its changes with the recorder. */
  replay(): Replay;
}

/** `earlier` is the input that earned the save that the run began from, so that the replay is the whole run. */
export function createRecorder<T extends Types>(
  rules: Rules<T>,
  run: Run<T>,
  earlier?: Recording | null,
): Recorder<T> {
  const { ticks: firstTick = 0, changes = [] } = earlier ?? {};
  let otherSpeed = earlier?.speed;
  let before: readonly Seat[] = [];
  return {
    add({ seats: whole, commands }, speed = 1) {
      if (speed !== 1) otherSpeed = speed;
      const change: ReplayChange = { tick: firstTick + run.ticks };
      if (change.tick >= MOST_REPLAY_TICKS) return;
      const seats = whole.map((seat) => readPart(seat, rules.reads));
      const changed = seats.map((seat, index) => changeBetween(before[index] ?? IDLE_SEAT, seat));
      const last = changed.findLastIndex((seat) => Object.keys(seat).length > 0);
      if (earlier && run.ticks === 0) change.reload = true;
      if (last >= 0) change.seats = changed.slice(0, last + 1);
      if (commands.length > 0) change.commands = commands;
      if (Object.keys(change).length > 1) changes.push(change);
      before = seats;
    },
    replay() {
      const ticks = firstTick + run.ticks;
      const cut = ticks > MOST_REPLAY_TICKS;
      return {
        format: REPLAY_FORMAT,
        version: REPLAY_VERSION,
        game: rules.id,
        rulesVersion: rules.version,
        seed: run.seed,
        options: playedPart(rules.options, run.options),
        save: rules.save && run.save && !earlier ? { version: rules.save.version, data: run.save } : null,
        ticks: Math.min(ticks, MOST_REPLAY_TICKS),
        changes,
        result: cut ? null : rules.result(run.state),
        ...(otherSpeed !== undefined && { speed: otherSpeed }),
        ...(cut && { cut }),
      };
    },
  };
}

/** Lets a driver play until the game ends or `ticks` have passed, and returns the replay. */
export function record<T extends Types>(
  rules: Rules<T>,
  driver: Driver<T>,
  settings: RunSettings<T> & { ticks: number },
): Replay {
  const ticks = check(wholeNumber(0, MOST_REPLAY_TICKS), settings.ticks, 'ticks');
  // The rules see only what the file will hold, even if the driver reuses or shares its objects.
  const options = playedPart(rules.options, check(rules.options, settings.options ?? {}));
  const run = startRun(rules, { ...settings, options: options as T['options'] });
  const recorder = createRecorder(rules, run);
  while (run.ticks < ticks && rules.result(run.state) === null) {
    const input = viaJson(toInput<T>(driver(run.state)));
    recorder.add(input);
    stepRun(rules, run, input);
  }
  return recorder.replay();
}
