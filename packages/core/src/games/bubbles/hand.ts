import {
  clamp,
  distance,
  distanceToRectangle,
  distanceToSegment,
  length,
  type Point,
  type Seat,
} from '../../index.ts';
import { FIELD, HAND, RADIUS } from './tuning.ts';
import type { State } from './types.ts';

/** Whether the hand met a bubble during this tick. */
type Reach = (bubble: Point) => boolean;

const HALF_SIDE = HAND.squareSide / 2;

/** A push longer than 1 is cut down, so that a diagonal is no faster. */
function push(hand: Point, { x, y }: Point): Point {
  const speed = HAND.speed / Math.max(1, length(x, y));
  return {
    x: clamp(hand.x + x * speed, HALF_SIDE, FIELD.width - HALF_SIDE),
    y: clamp(hand.y + y * speed, HALF_SIDE, FIELD.height - HALF_SIDE),
  };
}

/** The square swims with the arrows, or towards a pointer that is held down. */
export function steerSquare(state: State, { move, pointer }: Seat): Reach {
  const { x, y } = state.hand;
  const heading = pointer?.down ? { x: (pointer.x - x) / HAND.speed, y: (pointer.y - y) / HAND.speed } : move;
  state.hand = push(state.hand, heading);
  const corner = { x: state.hand.x - HALF_SIDE, y: state.hand.y - HALF_SIDE };
  const square = { ...corner, width: HAND.squareSide, height: HAND.squareSide };
  return (bubble) => distanceToRectangle(bubble, square) <= RADIUS;
}

/** The fingertip follows the arrows or the pointer, and touches all that lies along its way. */
export function moveFingertip(state: State, { move, pointer }: Seat): Reach {
  const last = state.lastPointer;
  const now = pointer && { x: pointer.x, y: pointer.y };
  const byKeys = move.x !== 0 || move.y !== 0;
  let from = state.hand;
  state.lastPointer = now;
  if (byKeys || now || last) state.inWater = byKeys || now !== null;
  if (byKeys) {
    state.hand = push(state.hand, move);
  } else if (now && (!last || pointer.pressed)) {
    // A finger that has just landed came through the air, and not through the water.
    from = state.hand = now;
  } else if (now && last && distance(last, now) > 0) {
    from = last;
    state.hand = now;
  }
  const reach = RADIUS + (pointer?.pressed ? HAND.tapRadius : HAND.fingertipRadius);
  return (bubble) => state.inWater && distanceToSegment(bubble, from, state.hand) <= reach;
}
