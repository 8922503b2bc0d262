export { canShoot, isDrawn, previewOf, type Preview } from './aim.ts';
export { autopilot } from './autopilot.ts';
export { centreOf, dropsLeft } from './board.ts';
export { rules } from './rules.ts';
export { leagueOf } from './save.ts';
export { BALL, BOARD, CELL, FLOOR, LAST_ROW, RING_RADIUS, SCENE } from './tuning.ts';
export type * from './types.ts';
export { REST_Y } from './volley.ts';
