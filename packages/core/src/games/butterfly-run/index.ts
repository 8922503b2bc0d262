export { autopilot, nextLeap } from './autopilot.ts';
export { isReward } from './course.ts';
export { rules } from './rules.ts';
export { isInstructing, isLevel } from './story.ts';
export { LINE_TICKS, SIZES, SPEED } from './tuning.ts';
export type * from './types.ts';
