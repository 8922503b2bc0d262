export { autopilot } from './autopilot.ts';
export { rules } from './rules.ts';
export type { Options, Result, Snapshot } from './types.ts';
