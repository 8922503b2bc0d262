export { ABOUT } from './about.ts';
export { autopilot, nextLeap } from './autopilot.ts';
export { isReward } from './course.ts';
export { OPTIONS } from './options.ts';
export { rules } from './rules.ts';
export { scoring } from './scoring.ts';
export { isInstructing, isLevel } from './story.ts';
export { LINE_TICKS, SIZES, SPEED } from './tuning.ts';
export type * from './types.ts';
