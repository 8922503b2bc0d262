export { ABOUT } from './about.ts';
export { autopilot } from './autopilot.ts';
export { OPTIONS } from './options.ts';
export { rules } from './rules.ts';
export { scoring } from './scoring.ts';
export { FIELD, RADIUS, REST_TICKS } from './tuning.ts';
export type * from './types.ts';
