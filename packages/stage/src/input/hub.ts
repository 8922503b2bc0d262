import {
  MOST_COMMANDS_A_TICK,
  clamp,
  quantise,
  type Input,
  type Point,
  type Pointer,
  type Seat,
  type Types,
} from '@pocket-arcade/core';

export type SeatIndex = 0 | 1;

/** Sticks are rounded, which keeps replays short. */
const STICK_STEPS = 16;
const STILL: Point = { x: 0, y: 0 };

/** Gathers what the devices do between ticks. */
export interface InputHub<T extends Types> {
  /** `source` is the key or finger that holds the button, since several may hold the same one. */
  hold(source: string, seat: SeatIndex, button: T['button']): void;
  lift(source: string): void;
  tilt(seat: SeatIndex, move: Point, look: Point): void;
  /** Null when the pointer leaves or its drag is cancelled. */
  point(seat: SeatIndex, pointer: Pointer | null): void;
  send(command: T['command']): void;
  /** The input for one tick. */
  take(): Input<T>;
  /** Whether any tick has had a button, a stick or a pressed pointer. */
  hasActed(): boolean;
  /** Lets go of every button, stick and pointer. */
  release(): void;
  /** Also forgets the commands that are waiting. */
  clear(): void;
}

interface SeatTracker<Button> {
  holds: Map<string, Button>;
  pressed: Set<Button>;
  move: Point;
  look: Point;
  pointer: Pointer | null;
  samples: (Pointer | null)[];
}

function newTracker<Button>(): SeatTracker<Button> {
  return { holds: new Map(), pressed: new Set(), move: STILL, look: STILL, pointer: null, samples: [] };
}

/** Each press and release gets a tick of its own, so that a quick flick keeps both its ends. */
function takePointer(tracker: SeatTracker<string>): Pointer | null {
  let pointer = tracker.pointer && { ...tracker.pointer, dx: 0, dy: 0, pressed: false, released: false };
  for (let sample = tracker.samples.shift(); sample !== undefined; sample = tracker.samples.shift()) {
    pointer = sample && { ...sample, dx: sample.dx + (pointer?.dx ?? 0), dy: sample.dy + (pointer?.dy ?? 0) };
    if (pointer?.pressed || pointer?.released) break;
  }
  tracker.pointer = pointer;
  return pointer;
}

function roundStick({ x, y }: Point): Point {
  return { x: quantise(clamp(x, -1, 1), STICK_STEPS), y: quantise(clamp(y, -1, 1), STICK_STEPS) };
}

function takeSeat<Button extends string>(tracker: SeatTracker<Button>): Seat<Button> {
  const held = [...new Set(tracker.holds.values())];
  const pressed = [...tracker.pressed];
  tracker.pressed.clear();
  const active: string[] = [...held, ...pressed];
  const axis = (less: string, more: string): number =>
    Number(active.includes(more)) - Number(active.includes(less));
  return {
    held,
    pressed,
    move: roundStick({ x: tracker.move.x || axis('left', 'right'), y: tracker.move.y || axis('up', 'down') }),
    look: roundStick(tracker.look),
    pointer: takePointer(tracker),
  };
}

export function isActing({ pressed, move, pointer }: Seat): boolean {
  return pressed.length > 0 || move.x !== 0 || move.y !== 0 || pointer?.down === true;
}

export function createInputHub<T extends Types>(): InputHub<T> {
  type Trackers = [SeatTracker<T['button']>, SeatTracker<T['button']>];
  let seats: Trackers = [newTracker(), newTracker()];
  const commands: T['command'][] = [];
  let acted = false;

  function release(): void {
    seats = [newTracker(), newTracker()];
  }

  return {
    hold(source, seat, button) {
      if (!seats[seat].holds.has(source)) seats[seat].pressed.add(button);
      seats[seat].holds.set(source, button);
    },
    lift(source) {
      for (const seat of seats) seat.holds.delete(source);
    },
    tilt(seat, move, look) {
      Object.assign(seats[seat], { move, look });
    },
    point(seat, pointer) {
      seats[seat].samples.push(pointer);
    },
    send(command) {
      commands.push(command);
    },
    take() {
      const taken: Input<T>['seats'] = [takeSeat(seats[0]), takeSeat(seats[1])];
      acted ||= taken.some(isActing);
      return { seats: taken, commands: commands.splice(0, MOST_COMMANDS_A_TICK) };
    },
    hasActed: () => acted,
    release,
    clear() {
      release();
      commands.length = 0;
    },
  };
}
