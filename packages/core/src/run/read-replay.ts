import * as v from 'valibot';
import { listOf } from './field.ts';
import { playedPart } from './options.ts';
import {
  MOST_COMMANDS_A_TICK,
  MOST_REPLAY_TICKS,
  REPLAY_FORMAT,
  REPLAY_VERSION,
  type Replay,
  type SeatChange,
} from './replay.ts';
import type { Rules, Types } from './rules.ts';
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

/** For rules that do not list their buttons. */
const MOST_BUTTONS = 32;

function seatSchema<T extends Types>({ reads }: Rules<T>): v.GenericSchema<unknown, SeatChange> {
  const button = reads ? oneOf(reads.buttons) : text(MOST_BUTTONS);
  const buttons = v.optional(listOf(button, 0, MOST_BUTTONS));
  const axis = v.optional(numberBetween(-1, 1));
  const stick = v.optional(v.object({ x: axis, y: axis }));
  const place = v.optional(numberBetween(-1e5, 1e5));
  const phase = v.optional(flag());
  const pointer = v.object({
    x: place,
    y: place,
    dx: place,
    dy: place,
    down: phase,
    pressed: phase,
    released: phase,
  });
  return v.object({
    held: buttons,
    pressed: buttons,
    move: stick,
    look: stick,
    pointer: v.optional(v.nullable(pointer)),
  });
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
