export { ABOUT } from './about.ts';
export { autopilot, landing } from './autopilot.ts';
export { OPTIONS } from './options.ts';
export { rules } from './rules.ts';
export { scoring } from './scoring.ts';
export { ACT_TICKS, GARDEN, MATERIALS, PAGE, PEEPHOLES, PLANK, PUFF, WALL } from './tuning.ts';
export type * from './types.ts';
export { layWall } from './wall.ts';
