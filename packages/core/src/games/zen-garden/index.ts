export { ABOUT } from './about.ts';
export { autopilot } from './autopilot.ts';
export { isOffered } from './hand.ts';
export { showsKeepsake } from './keepsake.ts';
export { planterAt, slotOf, soilOf, stationOf, toolAt } from './places.ts';
export { isBlooming, isSeed, stageOf } from './plants.ts';
export { OPTIONS } from './options.ts';
export { rules } from './rules.ts';
export {
  BUTTERFLY_NAMES,
  FIRST_BLOOMS,
  GROUND_Y,
  GROWTH,
  PLANTERS,
  SCENE,
  SPECIES,
  STONE_TOP,
  TOOLS,
} from './tuning.ts';
export { planterUnder } from './water.ts';
export type * from './types.ts';
