export { canShoot, isDrawn, previewOf, type Preview } from './aim.ts';
export { autopilot } from './autopilot.ts';
export { centreOf, dropsLeft } from './board.ts';
export { rules } from './rules.ts';
export { leagueOf } from './save.ts';
export { BALL, BLOCK_SIZE, BOARD, CELL, FLOOR, LAST_ROW, RING_RADIUS, SCENE } from './tuning.ts';
export type * from './types.ts';
export { REST_Y, fire, playVolley } from './volley.ts';
