import { IDLE_SEAT, pointerAt, type Seat, type Seats } from './input.ts';
import { viaJson } from './json.ts';
import { readReplay } from './read-replay.ts';
import type { Replay, SeatChange } from './replay.ts';
import type { Input, Rules, Types } from './rules.ts';
import { startRun, stepRun, type Run } from './run.ts';

const IDLE: Seats = [IDLE_SEAT, IDLE_SEAT];

export interface Playback<T extends Types> {
  /** Its state is replaced wherever the player reloaded the page. */
  run: Run<T>;
  /** The input of the run's next tick, or null when the recording is over. */
  next(): Input<T> | null;
}

/** A key that is there but undefined changes nothing. */
function merged<Values extends object>(before: Values, change: Partial<Values> = {}): Values {
  return {
    ...before,
    ...Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined)),
  };
}

function seatAfter(before: Seat, change: SeatChange | undefined): Seat {
  if (!change) return before;
  const { held = before.held, pressed = before.pressed, pointer } = change;
  return {
    held,
    pressed,
    move: merged(before.move, change.move),
    look: merged(before.look, change.look),
    pointer:
      pointer === undefined ? before.pointer : pointer && merged(before.pointer ?? pointerAt(0, 0), pointer),
  };
}

/** Does what a page does when it is reloaded: writes the save, reads it, and begins from it. */
function reload<T extends Types>(rules: Rules<T>, run: Run<T>): void {
  const written = viaJson(rules.save?.write(run.state) ?? null);
  const save = written === null ? null : rules.save?.read(written, rules.save.version);
  if (!save) throw new Error(`The replay reloads at tick ${run.ticks}, where the run has no save.`);
  const { state, random } = startRun(rules, { seed: run.seed, options: run.options, save });
  Object.assign(run, { state, random });
}

/** Opens a replay that `readReplay` has checked, to be stepped through. */
export function openReplay<T extends Types>(rules: Rules<T>, replay: Replay): Playback<T> {
  const { seed, options, save: stored, ticks, changes } = replay;
  const save = stored && rules.save?.read(stored.data, stored.version);
  if (stored && !save) throw new Error('replay.save is damaged.');
  const run = startRun(rules, { seed, options, save });
  let seats = IDLE;
  let position = 0;
  return {
    run,
    next() {
      if (run.ticks >= ticks) return null;
      const change = changes[position]?.tick === run.ticks ? changes[position++] : undefined;
      if (change?.reload) reload(rules, run);
      const [first, second] = change?.reload ? IDLE : seats;
      seats = [seatAfter(first, change?.seats?.[0]), seatAfter(second, change?.seats?.[1])];
      return { seats, commands: change?.commands ?? [] };
    },
  };
}

/** Steps a playback until its run ends or its input does. */
export function playThrough<T extends Types>(rules: Rules<T>, playback: Playback<T>): Run<T> {
  const { run } = playback;
  while (rules.result(run.state) === null) {
    const input = playback.next();
    if (!input) break;
    stepRun(rules, run, input);
  }
  return run;
}

/** Plays a replay through without a browser. To rank a stranger's, use `verify`. */
export function playBack<T extends Types>(
  rules: Rules<T>,
  replay: unknown,
): { state: T['state']; result: T['result'] | null } {
  const { state } = playThrough(rules, openReplay(rules, readReplay(rules, replay)));
  return { state, result: rules.result(state) };
}
