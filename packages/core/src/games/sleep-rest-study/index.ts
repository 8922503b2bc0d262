export { ABOUT } from './about.ts';
export { autopilot, bestPlace, worthOf } from './autopilot.ts';
export { OPTIONS } from './options.ts';
export { rules, weeksGone } from './rules.ts';
export { scoring } from './scoring.ts';
export { SUBJECTS, isTired, isTrap, pendingOf, totalOf } from './things.ts';
export { CATCH, CATCH_Y, FULL_BAR, ROOM, WEEKS } from './tuning.ts';
export type * from './types.ts';
