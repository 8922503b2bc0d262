import type { Driver } from '../../index.ts';
import { isReward } from './course.ts';
import { isLevel } from './story.ts';
import { FLYING, JUMP } from './tuning.ts';
import type { Runner, State } from './types.ts';

const READING_TICKS = 90;

export interface Leap {
  /** Where to leave the ground. */
  from: number;
  /** Whether to let go at once. */
  hop: boolean;
}

/** How best to pass the next obstacle on the ground. */
export function nextLeap({ course, girl }: State): Leap | null {
  const next = course.things.find(({ kind, x, y }) => x > girl.x && y === 0 && !isReward(kind));
  if (!next) return null;
  const hop = course.things.some(({ x, y }) => x === next.x && y === FLYING.high);
  return { from: next.x - (hop ? JUMP.hopLead : JUMP.lead), hop };
}

export const autopilot: Driver<Runner> = (state) => {
  if (!isLevel(state.scene) || state.hearts === 0)
    return state.ticks >= READING_TICKS ? { seat: { pressed: ['jump'] } } : {};
  const leap = nextLeap(state);
  if (!leap || state.girl.x < leap.from) return {};
  return { seat: { pressed: state.girl.y === 0 ? ['jump'] : [], held: leap.hop ? [] : ['jump'] } };
};
