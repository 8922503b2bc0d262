export { ABOUT } from './about.ts';
export { autopilot } from './autopilot.ts';
export { SIDES, hedgesOf, placeOf } from './garden.ts';
export { CASTLE_MAZES } from './levels.ts';
export { OPTIONS } from './options.ts';
export { rules, winsOf } from './rules.ts';
export { CELL_PIXELS, LIGHT_CELLS, MATCH, STICK_RADIUS_PIXELS } from './tuning.ts';
export type * from './types.ts';
