import { clamp } from '../math/numbers.ts';
import type { Seat } from '../run/input.ts';

/** The line along which a paddle slides. */
export interface Rail {
  axis: 'x' | 'y';
  /** The bounds of the paddle's centre. */
  lowest: number;
  highest: number;
  /** Units a tick on the keys, or with the stick at full tilt. */
  speed: number;
  /** The most units a tick while it chases a pointer. The default is `speed`. */
  pointerSpeed?: number;
}

/** What a paddle that follows a hovering pointer keeps in the state. It begins as null. */
export interface Hover {
  /** Where the pointer lay when the keys took over. It is ignored until it leaves that place. */
  parkedPointer: number | null;
}

/** As much of a move as keeps the paddle on its rail. */
export function withinRail(rail: Rail, centre: number, move: number): number {
  return clamp(centre + move, rail.lowest, rail.highest) - centre;
}

/** How far a paddle moves this tick: by keys or stick, or else after a pointer that is down. */
export function paddleMove(
  rail: Rail,
  centre: number,
  { move, pointer }: Seat,
  followsPointer: boolean | undefined = pointer?.down,
): number {
  const { axis, speed, pointerSpeed = speed } = rail;
  const chasing = pointer && followsPointer && move[axis] === 0;
  const wanted = chasing ? clamp(pointer[axis] - centre, -pointerSpeed, pointerSpeed) : move[axis] * speed;
  return withinRail(rail, centre, wanted);
}

/** Like `paddleMove`, but a mouse leads without a click. One left lying does not fight the keys. */
export function hoverPaddleMove(rail: Rail, centre: number, seat: Seat, hover: Hover): number {
  const place = seat.pointer?.[rail.axis] ?? null;
  if (seat.move[rail.axis] !== 0) hover.parkedPointer = place;
  else if (seat.pointer?.down || place !== hover.parkedPointer) hover.parkedPointer = null;
  return paddleMove(rail, centre, seat, hover.parkedPointer === null);
}

/** Where along a paddle the ball struck, from -1 to 1. `reach` is the distance that counts as its end. */
export function strikeOffset(ballPlace: number, centre: number, reach: number): number {
  return clamp((ballPlace - centre) / reach, -1, 1);
}
