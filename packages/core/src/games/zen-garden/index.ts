export { autopilot } from './autopilot.ts';
export { isOffered } from './hand.ts';
export { slotOf, soilOf } from './places.ts';
export { isSeed, stageOf } from './plants.ts';
export { rules } from './rules.ts';
export { GROUND_Y, GROWTH, PLANTERS, SCENE, SPECIES, TOOLS } from './tuning.ts';
export type * from './types.ts';
