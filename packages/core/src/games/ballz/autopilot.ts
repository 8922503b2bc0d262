import { approach, cos, moveBall, pointerAt, quantise, radians, sin, type Driver } from '../../index.ts';
import { canShoot } from './aim.ts';
import { obstaclesOf } from './obstacles.ts';
import { BOARD, FLOOR } from './tuning.ts';
import type { BallzGame, Block, State } from './types.ts';
import { hasLanded, newBall, touchesRing } from './volley.ts';

const GRIP = { x: BOARD.width / 2, y: FLOOR - 40 };
const PULL_LENGTH = 100;
const HAND_SPEED = 3;
const STEPS_FORESEEN = 180;
const RING_WORTH = 6;

/** Follows one ball and supposes that the others do the same. Low blocks count for most. */
function worthOf(state: State, degrees: number): number {
  const ball = newBall(state, degrees);
  const damage = new Map<Block, number>();
  const rings = new Set<object>();
  for (let step = 0; step < STEPS_FORESEEN && !hasLanded(ball); step++) {
    moveBall(ball, obstaclesOf(state), ({ block }) => {
      if (block) damage.set(block, Math.min((damage.get(block) ?? 0) + state.balls, block.strength));
    });
    for (const ring of state.rings) if (touchesRing(ball, ring)) rings.add(ring);
  }
  let worth = rings.size * RING_WORTH * state.balls;
  for (const [{ row }, hits] of damage) worth += hits * (1 + (row * row) / 4);
  return worth;
}

function bestDegrees(state: State): number {
  let best = { degrees: 90, worth: -1 };
  for (let degrees = 17; degrees < 165; degrees += 7) {
    const worth = worthOf(state, degrees);
    if (worth > best.worth) best = { degrees, worth };
  }
  return best.degrees;
}

/** Pulls back and lets go as a person would, so that a demo shows how it is done. */
export const autopilot: Driver<BallzGame> = (state) => {
  if (!canShoot(state)) return {};
  if (!state.pull) return { seat: { pointer: pointerAt(GRIP.x, GRIP.y, { down: true, pressed: true }) } };
  const { from, to } = state.pull;
  const angle = radians(bestDegrees(state));
  const x = approach(to.x, quantise(from.x - PULL_LENGTH * cos(angle), 4), HAND_SPEED);
  const y = approach(to.y, quantise(from.y + PULL_LENGTH * sin(angle), 4), HAND_SPEED);
  const released = x === to.x && y === to.y;
  return { seat: { pointer: pointerAt(x, y, { down: !released, released }) } };
};
