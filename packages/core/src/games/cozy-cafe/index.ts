export { autopilot } from './autopilot.ts';
export { currentTrack, trackCount } from './boombox.ts';
export { progressOf } from './coffee.ts';
export { readQuote } from './quotes.ts';
export { rules } from './rules.ts';
export * from './shapes.ts';
export { outlineAt } from './targets.ts';
export { HOUSE, SIZE, STEPS, TICKS } from './tuning.ts';
export type * from './types.ts';
