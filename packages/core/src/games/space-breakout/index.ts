export { ABOUT } from './about.ts';
export { autopilot, landingX } from './autopilot.ts';
export { climbSpeed, zoneAt } from './climb.ts';
export { OPTIONS } from './options.ts';
export { rules } from './rules.ts';
export { scoring } from './scoring.ts';
export { BALL, FIELD, LAYERS, PADDLE, SPIKE, TRAFFIC, UFOS, ZONES } from './tuning.ts';
export type * from './types.ts';
export { placeOf } from './ufos.ts';
