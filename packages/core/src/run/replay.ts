import * as v from 'valibot';
import { IDLE_SEAT, type Seat } from './input.ts';
import { TICKS_A_SECOND, type Driver, type Input, type Rules, type Types } from './rules.ts';
import { startRun, stepRun, toInput, type Run, type RunSettings } from './run.ts';
import {
  anything,
  check,
  flag,
  noCommand,
  numberBetween,
  oneOf,
  seedNumber,
  text,
  wholeNumber,
} from './schema.ts';

const FORMAT = 'pocket-arcade/replay';
const VERSION = 1;

/** Two hours: the longest replay that is read. */
export const MOST_REPLAY_TICKS: number = 2 * 60 * 60 * TICKS_A_SECOND;

/** What changed at one tick. A seat keeps whatever is not mentioned. */
export interface ReplayChange {
  tick: number;
  seats?: Partial<Seat>[];
  commands?: readonly { type: string }[];
}

/** A recorded game, as plain JSON: how it began and what the players did. It holds no score. */
export interface Replay {
  format: string;
  version: number;
  game: string;
  rulesVersion: number;
  seed: number;
  options: object;
  save: { version: number; data: unknown } | null;
  ticks: number;
  changes: ReplayChange[];
}

function seatChange(before: Seat, after: Seat): Partial<Seat> {
  const old: Record<string, unknown> = { ...before };
  return Object.fromEntries(
    Object.entries(after).filter(
      ([name, value]) => value !== old[name] && JSON.stringify(value) !== JSON.stringify(old[name]),
    ),
  );
}

export interface Recorder<T extends Types> {
  /** Notes the input of the tick that is about to be stepped. */
  add(input: Input<T>): void;
  finish(): Replay;
}

export function createRecorder<T extends Types>(rules: Rules<T>, run: Run<T>): Recorder<T> {
  const changes: ReplayChange[] = [];
  let before: readonly Seat[] = [];
  return {
    add({ seats, commands }) {
      if (run.ticks >= MOST_REPLAY_TICKS) return;
      const change: ReplayChange = { tick: run.ticks };
      const changed = seats.map((seat, index) => seatChange(before[index] ?? IDLE_SEAT, seat));
      const last = changed.findLastIndex((seat) => Object.keys(seat).length > 0);
      if (last >= 0) change.seats = changed.slice(0, last + 1);
      if (commands.length > 0) change.commands = commands;
      if (change.seats ?? change.commands) changes.push(change);
      before = seats;
    },
    finish: () => ({
      format: FORMAT,
      version: VERSION,
      game: rules.id,
      rulesVersion: rules.version,
      seed: run.seed,
      options: run.options,
      save: rules.save && run.save ? { version: rules.save.version, data: run.save } : null,
      ticks: run.ticks,
      changes,
    }),
  };
}

function readReplay<T extends Types>(rules: Rules<T>, replay: unknown): Replay {
  const buttons = v.optional(v.array(text()));
  const axis = numberBetween(-1, 1);
  const stick = v.optional(v.object({ x: axis, y: axis }));
  const place = numberBetween(-1e5, 1e5);
  const phases = { down: flag(), pressed: flag(), released: flag() };
  const pointer = v.optional(v.nullable(v.object({ x: place, y: place, dx: place, dy: place, ...phases })));
  const seat = v.object({ held: buttons, pressed: buttons, move: stick, look: stick, pointer });
  const tick = wholeNumber(0, MOST_REPLAY_TICKS);
  const change = v.object({
    tick,
    seats: v.optional(v.array(seat)),
    commands: v.optional(v.array(rules.commands ?? noCommand())),
  });
  // The order matters: a newer or overlong replay is refused before its body is read.
  const schema = v.object({
    format: oneOf([FORMAT]),
    version: oneOf([VERSION]),
    game: oneOf([rules.id]),
    rulesVersion: oneOf([rules.version]),
    ticks: tick,
    seed: seedNumber(),
    options: rules.options,
    save: v.nullable(v.object({ version: wholeNumber(1, rules.save?.version ?? 0), data: anything() })),
    changes: v.array(change),
  });
  const read = check(schema, replay, 'replay');
  let earliest = 0;
  for (const [index, each] of read.changes.entries()) {
    check(wholeNumber(earliest, read.ticks - 1), each.tick, `replay.changes.${index}.tick`);
    earliest = each.tick + 1;
  }
  return read;
}

export interface Playback<T extends Types> {
  run: Run<T>;
  /** The input of the run's next tick, or null when the recording is over. */
  next(): Input<T> | null;
}

/** Opens a replay to be stepped through, or throws a sentence that names what is wrong with it. */
export function openReplay<T extends Types>(rules: Rules<T>, replay: unknown): Playback<T> {
  const { seed, options, save: stored, ticks, changes } = readReplay(rules, replay);
  const save = stored && rules.save?.read(stored.data, stored.version);
  if (stored && !save) throw new Error('replay.save is damaged.');
  const run = startRun(rules, { seed, options, save });
  let seat: Partial<Seat> = {};
  let secondSeat: Partial<Seat> = {};
  let position = 0;
  return {
    run,
    next() {
      if (run.ticks >= ticks) return null;
      const change = changes[position]?.tick === run.ticks ? changes[position++] : undefined;
      seat = { ...seat, ...change?.seats?.[0] };
      secondSeat = { ...secondSeat, ...change?.seats?.[1] };
      return toInput<T>({ seat, secondSeat, commands: change?.commands });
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
  const run = startRun(rules, settings);
  const recorder = createRecorder(rules, run);
  while (run.ticks < ticks && rules.result(run.state) === null) {
    // The rules see what the file will hold, even if the driver reuses or shares its objects.
    const input: Input<T> = JSON.parse(JSON.stringify(toInput(driver(run.state))));
    recorder.add(input);
    stepRun(rules, run, input);
  }
  return recorder.finish();
}

/** Plays a replay through without a browser, so that a server can see what it really scores. */
export function playBack<T extends Types>(
  rules: Rules<T>,
  replay: unknown,
): { state: T['state']; result: T['result'] | null } {
  const playback = openReplay(rules, replay);
  const { run } = playback;
  for (let input = playback.next(); input && rules.result(run.state) === null; input = playback.next()) {
    stepRun(rules, run, input);
  }
  return { state: run.state, result: rules.result(run.state) };
}
