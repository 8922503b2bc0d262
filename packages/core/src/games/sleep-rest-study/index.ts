export { autopilot, bestPlace, worthOf } from './autopilot.ts';
export { rules, weeksGone } from './rules.ts';
export { SUBJECTS, isTired, isTrap, pendingOf, totalOf } from './things.ts';
export { CATCH, CATCH_Y, FULL_BAR, ROOM, WEEKS } from './tuning.ts';
export type * from './types.ts';
