export { TOWN_WORDS, makeTown, townInSteps, type TownWords } from '../../town/index.ts';
export { ABOUT } from './about.ts';
export { autopilot } from './autopilot.ts';
export { readTown } from './level.ts';
export { OPTIONS } from './options.ts';
export { rules } from './rules.ts';
export { TO_LET_WORDS, toLetProfile, type ToLetWords } from './to-let.ts';
export { TOWN_SEED } from './tuning.ts';
export type * from './types.ts';
