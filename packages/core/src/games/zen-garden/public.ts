export { autopilot } from './autopilot.ts';
export { rules } from './rules.ts';
export type { Options, Snapshot } from './types.ts';
