import type { Driver } from '../../index.ts';
import { isTravelling } from './course.ts';
import type { Outer } from './types.ts';

/** It admires the first view for this long. */
const FIRST_STAY_TICKS = 360;

/** Takes the guided tour. */
export const autopilot: Driver<Outer> = ({ touring, course }) => {
  const admiring = course !== null && !isTravelling(course) && course.ticks < FIRST_STAY_TICKS;
  return { commands: touring || admiring ? [] : [{ type: 'tour' }] };
};
