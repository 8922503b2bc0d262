import {
  atan2,
  clamp,
  distance,
  keepSteep,
  lerp,
  moveBall,
  radians,
  type Point,
  type Seat,
  type Tick,
} from '../../index.ts';
import { dropsLeft } from './board.ts';
import { obstaclesOf } from './obstacles.ts';
import {
  BALL,
  FIRST_DEGREES_A_TICK,
  LOWEST_DEGREES,
  NOTCH_DEGREES,
  PREVIEW_AFTER_BOUNCE,
  SHORTEST_PULL,
  TICKS_TO_TOP_SPEED,
  TOP_DEGREES_A_TICK,
} from './tuning.ts';
import type { BallzGame, Block, Pull, State } from './types.ts';
import { fire, hasLanded, newBall } from './volley.ts';

export function canShoot(state: State): boolean {
  return !state.volley && state.waitTicks === 0 && dropsLeft(state) > 0;
}

/** Whether letting go now would shoot. */
export function isDrawn({ from, to }: Pull): boolean {
  return to.y > from.y && distance(from, to) >= SHORTEST_PULL;
}

/** Follows a drag, and gives it back in the tick in which it is let go. */
function followPointer(state: State, { pointer }: Seat): Pull | null {
  if (pointer?.pressed)
    state.pull = { from: { x: pointer.x, y: pointer.y }, to: { x: pointer.x, y: pointer.y } };
  const { pull } = state;
  if (pull && pointer) pull.to = { x: pointer.x, y: pointer.y };
  if (!pointer?.down) state.pull = null;
  return pointer?.released ? pull : null;
}

function wantedDegrees(state: State, pull: Pull | null, { move }: Seat): number {
  if (pull && isDrawn(pull)) return atan2(pull.to.y - pull.from.y, pull.from.x - pull.to.x) / radians(1);
  const haste = Math.min(state.turningTicks / TICKS_TO_TOP_SPEED, 1);
  return state.aimDegrees - move.x * lerp(FIRST_DEGREES_A_TICK, TOP_DEGREES_A_TICK, haste);
}

/** Aims and shoots. A pull may be begun during a volley, and waits for the next turn. */
export function aim(state: State, { seats: [seat], emit }: Tick<BallzGame>): void {
  const released = followPointer(state, seat);
  if (!canShoot(state)) return;

  const notch = (): number => Math.round(state.aimDegrees / NOTCH_DEGREES);
  const notchBefore = notch();
  const wanted = wantedDegrees(state, released ?? state.pull, seat);
  state.aimDegrees = clamp(wanted, LOWEST_DEGREES, 180 - LOWEST_DEGREES);
  state.turningTicks = seat.move.x === 0 ? 0 : state.turningTicks + 1;

  if (seat.pressed.includes('fire') || (released && isDrawn(released))) fire(state, emit);
  else if (released) emit({ type: 'cancel' });
  else if (notch() !== notchBefore) emit({ type: 'aim', degrees: state.aimDegrees });
}

export interface Preview {
  /** Where the first ball would first bounce, and off which block, if not a wall. */
  bounce: Point;
  block: Block | null;
  /** A little further on, or the next bounce if that comes sooner. */
  end: Point;
}

export function previewOf(state: State): Preview {
  const ball = newBall(state, state.aimDegrees);
  const bounces: (Point & { block: Block | null })[] = [];
  const isFarEnough = (): boolean => bounces.some((place) => distance(place, ball) >= PREVIEW_AFTER_BOUNCE);
  while (bounces.length < 2 && !isFarEnough() && !hasLanded(ball)) {
    moveBall(ball, obstaclesOf(state), ({ block }) => {
      keepSteep(ball, BALL.steepness);
      bounces.push({ x: ball.x, y: ball.y, block });
    });
  }
  const [bounce = { ...ball, block: null }, end = ball] = bounces;
  return { bounce, block: bounce.block, end };
}
