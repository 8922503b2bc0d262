export { ABOUT } from './about.ts';
export { autopilot } from './autopilot.ts';
export { SIDES, facing, isHidden, otherSide, paddleBox } from './court.ts';
export { OPTIONS } from './options.ts';
export { rules } from './rules.ts';
export { scoring } from './scoring.ts';
export { BALL, COURT, FREEZE, PADDLE } from './tuning.ts';
export type * from './types.ts';
