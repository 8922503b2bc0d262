// From whole seats to the changes that a replay holds.
import { IDLE_SEAT, pointerAt, type Pointer, type Reads, type Seat } from './input.ts';
import { isSame } from './json.ts';
import type { SeatChange } from './replay.ts';

const LANDING: Pointer = pointerAt(0, 0);

/** `rest`, with the named values of another. */
function taking<Values extends object>(
  rest: Values,
  from: Values,
  names: readonly (keyof Values)[] = [],
): Values {
  return { ...rest, ...Object.fromEntries(names.map((name) => [name, from[name]])) };
}

/** A seat in which whatever the rules do not read is at rest. */
export function readPart(seat: Seat, reads: Reads | undefined): Seat {
  if (!reads) return seat;
  const pointer = seat.pointer && reads.pointer ? taking(LANDING, seat.pointer, reads.pointer) : null;
  const matters = reads.hover === true || pointer?.down || pointer?.pressed || pointer?.released;
  return {
    held: seat.held.filter((button) => reads.held?.includes(button)),
    pressed: seat.pressed.filter((button) => reads.pressed?.includes(button)),
    move: taking(IDLE_SEAT.move, seat.move, reads.move),
    look: taking(IDLE_SEAT.look, seat.look, reads.look),
    pointer: matters ? pointer : null,
  };
}

function differences<Values extends object>(before: Values, after: Values): Partial<Values> {
  const names = Object.keys(after) as (keyof Values)[];
  return taking<Partial<Values>>(
    {},
    after,
    names.filter((name) => !isSame(before[name], after[name])),
  );
}

export function changeBetween(before: Seat, after: Seat): SeatChange {
  const change: SeatChange = differences(before, after);
  if (change.move) change.move = differences(before.move, after.move);
  if (change.look) change.look = differences(before.look, after.look);
  if (change.pointer && after.pointer) change.pointer = differences(before.pointer ?? LANDING, after.pointer);
  return change;
}
