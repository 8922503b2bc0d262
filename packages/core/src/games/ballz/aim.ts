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
import { AIM, BALL } from './tuning.ts';
import type { BallzGame, Block, Pull, State } from './types.ts';
import { fire, hasLanded, newBall } from './volley.ts';

export function canShoot(state: State): boolean {
  return !state.volley && state.waitTicks === 0 && dropsLeft(state) > 0;
}

/** Whether letting go now would shoot. */
export function isDrawn({ from, to }: Pull): boolean {
  return to.y > from.y && distance(from, to) >= AIM.shortestPull;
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
  const haste = Math.min(state.turningTicks / AIM.ticksToTopSpeed, 1);
  return state.aimDegrees - move.x * lerp(AIM.firstDegreesATick, AIM.topDegreesATick, haste);
}

/** Aims and shoots. A pull may be begun during a volley, and waits for the next turn. */
export function aim(state: State, { seats: [seat], emit }: Tick<BallzGame>): void {
  const released = followPointer(state, seat);
  if (!canShoot(state)) return;

  const notch = (): number => Math.round(state.aimDegrees / AIM.notchDegrees);
  const notchBefore = notch();
  const wanted = wantedDegrees(state, released ?? state.pull, seat);
  state.aimDegrees = clamp(wanted, AIM.lowestDegrees, 180 - AIM.lowestDegrees);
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
  const isFarEnough = (): boolean => bounces.some((place) => distance(place, ball) >= AIM.previewAfterBounce);
  while (bounces.length < 2 && !isFarEnough() && !hasLanded(ball)) {
    moveBall(ball, obstaclesOf(state), ({ block }) => {
      keepSteep(ball, BALL.steepness);
      bounces.push({ x: ball.x, y: ball.y, block });
    });
  }
  const [bounce = { ...ball, block: null }, end = ball] = bounces;
  return { bounce, block: bounce.block, end };
}
