export * from './bots.ts';
export { axeViolations } from '../browser/axe.ts';
export { PROFILES } from './profiles.ts';
export type { Review } from './review.ts';
export * from './robot.ts';
export * from './sound/faults.ts';
export * from './sound/measure.ts';
export * from './sound/wave-file.ts';
export { describeTitle, inviteGuest } from './suite.ts';
