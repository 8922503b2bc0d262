import type { Point } from '../math/geometry.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';

/** A mouse, pen or finger, in the title's own units. */
export interface Pointer extends Point {
  /** How far it was dragged, or moved under pointer lock, since the last tick. */
  dx: number;
  dy: number;
  down: boolean;
  /** True for the one tick that first sees it down. */
  pressed: boolean;
  /** True for the one tick that first sees it lifted. A cancelled drag is never released. */
  released: boolean;
}

/** What one player is doing during one tick. */
export interface Seat<Button extends string = string> {
  held: readonly Button[];
  /** Presses since the last tick, so a tap shorter than a tick is not lost. */
  pressed: readonly Button[];
  /** From -1 to 1 on each axis: the direction buttons, or a gamepad's left stick. */
  move: Point;
  /** From -1 to 1 on each axis: a gamepad's right stick. */
  look: Point;
  pointer: Pointer | null;
}

/** The parts of a seat that a title's rules look at. A replay holds nothing else. */
export interface Reads<Button extends string = string> {
  /** Every button that the title has. A replay that names another is refused. */
  buttons: readonly Button[];
  held?: readonly Button[];
  pressed?: readonly Button[];
  move?: readonly (keyof Point)[];
  look?: readonly (keyof Point)[];
  pointer?: readonly (keyof Pointer)[];
  /** Whether a pointer matters while it is neither down nor being lifted. */
  hover?: boolean;
}

export const IDLE_SEAT: Seat<never> = {
  held: [],
  pressed: [],
  move: { x: 0, y: 0 },
  look: { x: 0, y: 0 },
  pointer: null,
};

/** Two people can share a keyboard; a title for one ignores the second seat. */
export type Seats<Button extends string = string> = readonly [Seat<Button>, Seat<Button>];

/** A pointer that rests at a place; `changes` make it do more. */
export function pointerAt(x: number, y: number, changes?: Partial<Pointer>): Pointer {
  return { x, y, dx: 0, dy: 0, down: false, pressed: false, released: false, ...changes };
}
