import { atan2, clamp, fold, quantise, radians, type Ball, type Driver } from '../../index.ts';
import { APPLE, GARDEN, PLANK, PUFF } from './tuning.ts';
import type { Pigs, State } from './types.ts';

/** It keeps the apple this near the plank's middle, as a share of the way to its end. */
const BOLDNESS = 0.75;
const BRICKS_WORTH_A_PUFF = 3;

/** Where a falling apple will meet the plank, if no brick is in its way. */
export function landing({ x, y, vx, vy, radius }: Ball): number {
  return fold(x + (vx * (PLANK.y - radius - y)) / vy, GARDEN.left + radius, GARDEN.right - radius);
}

function goalOf({ ball, bricks: [lowest] }: State): number {
  if (ball.vy <= 0 || !lowest) return ball.x;
  const x = landing(ball);
  const angle = atan2(lowest.x + lowest.width / 2 - x, PLANK.y - lowest.y - lowest.height);
  return x - (clamp(angle / radians(APPLE.mostDegrees), -BOLDNESS, BOLDNESS) * PLANK.width) / 2;
}

/** Aims each return at the lowest brick, and puffs when it stands under enough of the wall. */
export const autopilot: Driver<Pigs> = (state) => {
  const { wolf, bricks, act } = state;
  if (act !== 'flying') return {};
  const overhead = bricks.filter(({ x, width }) => Math.abs(x + width / 2 - wolf.x) < PUFF.reach);
  const puffs = wolf.breath === PUFF.fullBreath && overhead.length >= BRICKS_WORTH_A_PUFF;
  const effort = clamp((goalOf(state) - wolf.x) / (3 * PLANK.speed), -1, 1);
  return { seat: { move: { x: quantise(effort, 16), y: 0 }, pressed: puffs ? ['puff'] : [] } };
};
