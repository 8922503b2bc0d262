export { ABOUT } from './about.ts';
export { autopilot } from './autopilot.ts';
export { isOffered } from './hand.ts';
export { slotOf, soilOf } from './places.ts';
export { isBlooming, isSeed, stageOf } from './plants.ts';
export { OPTIONS } from './options.ts';
export { rules } from './rules.ts';
export { GROUND_Y, GROWTH, PLANTERS, SCENE, SPECIES, STONE_TOP, TOOLS } from './tuning.ts';
export type * from './types.ts';
