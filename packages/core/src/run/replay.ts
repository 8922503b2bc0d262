// The replay format, and its reader.
import * as v from 'valibot';
import type { Point } from '../math/geometry.ts';
import { listOf } from './field.ts';
import type { Pointer } from './input.ts';
import { playedPart } from './options.ts';
import { TICKS_A_SECOND, type Rules, type Types } from './rules.ts';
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

export const REPLAY_FORMAT = 'pocket-arcade/replay';
export const REPLAY_VERSION = 2;

/** Two hours: the longest replay that is read. */
export const MOST_REPLAY_TICKS: number = 2 * 60 * 60 * TICKS_A_SECOND;
/** More commands than this wait for the next tick. */
export const MOST_COMMANDS_A_TICK = 256;
/** For rules that do not list their buttons. */
const MOST_BUTTONS = 32;

/** What changed of one player's input. Whatever is not mentioned stays, down to a single axis. */
export interface SeatChange {
  held?: readonly string[];
  pressed?: readonly string[];
  move?: Partial<Point>;
  look?: Partial<Point>;
  pointer?: Partial<Pointer> | null;
}

/** What changed at one tick. */
export interface ReplayChange {
  tick: number;
  /** The run was stored before this tick, and carried on from its save with nothing held. */
  reload?: boolean;
  seats?: SeatChange[];
  commands?: readonly { type: string }[];
}

/** A recorded game, as plain JSON: how it began and what the players did. */
export interface Replay {
  format: string;
  version: number;
  game: string;
  rulesVersion: number;
  seed: number;
  /** Those that decide the run, without its presentation. */
  options: object;
  /** The progress that the run began from, where the input that led to it is not known. */
  save: { version: number; data: unknown } | null;
  ticks: number;
  changes: ReplayChange[];
  /** How the run ended when it was recorded, or null if it had not. It is a claim, which `verify` checks. */
  result?: unknown;
  /** Set if any of the run was played at a speed other than 1. */
  speed?: number;
  /** Set if the run went on past the longest replay, of which this is the start. */
  cut?: boolean;
}

function seatSchema<T extends Types>({ reads }: Rules<T>): v.GenericSchema<unknown, SeatChange> {
  const button = reads ? oneOf(reads.buttons) : text(MOST_BUTTONS);
  const buttons = listOf(button, 0, MOST_BUTTONS);
  const axis = numberBetween(-1, 1);
  const stick = v.partial(v.object({ x: axis, y: axis }));
  const place = numberBetween(-1e5, 1e5);
  const phases = { down: flag(), pressed: flag(), released: flag() };
  const pointer = v.nullable(v.partial(v.object({ x: place, y: place, dx: place, dy: place, ...phases })));
  return v.partial(v.object({ held: buttons, pressed: buttons, move: stick, look: stick, pointer }));
}

/** Checks a replay of any released version, or throws a sentence that names what is wrong with it. */
export function readReplay<T extends Types>(
  rules: Rules<T>,
  replay: unknown,
  mostTicks: number = MOST_REPLAY_TICKS,
): Replay {
  const tick = wholeNumber(0, mostTicks);
  // A newer or overlong replay is refused before its body is read.
  const head = check(
    v.object({
      format: oneOf([REPLAY_FORMAT]),
      version: oneOf([1, REPLAY_VERSION]),
      game: oneOf([rules.id]),
      rulesVersion: oneOf([rules.version]),
      ticks: tick,
      seed: seedNumber(),
      save: v.nullable(v.object({ version: wholeNumber(1, rules.save?.version ?? 0), data: anything() })),
      result: v.optional(anything()),
      speed: v.optional(numberBetween(0, Infinity)),
      cut: v.optional(flag()),
    }),
    replay,
    'replay',
  );
  const change = v.object({
    tick,
    reload: v.optional(flag()),
    seats: v.optional(listOf(seatSchema(rules), 0, 2)),
    commands: v.optional(listOf(rules.commands ?? noCommand(), 0, MOST_COMMANDS_A_TICK)),
  });
  const body = check(
    v.object({ changes: listOf(change, 0, mostTicks), options: rules.options }),
    replay,
    'replay',
  );
  let earliest = 0;
  for (const [index, each] of body.changes.entries()) {
    check(wholeNumber(earliest, head.ticks - 1), each.tick, `replay.changes.${index}.tick`);
    earliest = each.tick + 1;
  }
  // Version 1 holds its presentation too. Later ones may not, so a stranger's cannot show a picture.
  const options =
    head.version === 1
      ? (rules.upgrade?.(body.options) ?? body.options)
      : playedPart(rules.options, body.options);
  return { ...head, ...body, options };
}
