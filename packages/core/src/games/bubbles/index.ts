export { autopilot } from './autopilot.ts';
export { rules } from './rules.ts';
export { COUNTS, FIELD, MODES, RADIUS, REST_TICKS } from './tuning.ts';
export type * from './types.ts';
