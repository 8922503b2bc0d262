// The rules that every title with a world plays by. Nothing in fighting/ is loaded by one that does not name it.
export { HEADINGS, boxOf } from './actors.ts';
export { createPilot } from './autopilot.ts';
export { raiseGhost } from './fighting/ghosts.ts';
export { FIGHTING_SYSTEMS } from './fighting/systems.ts';
export { fightingTactics } from './fighting/tactics.ts';
export { timesHeard } from './heard.ts';
export { readLevel, worldOr } from './level.ts';
export { outcomeOf } from './outcome.ts';
export { arrive } from './rooms.ts';
export { spread, type Routes } from './routes.ts';
export { newState, open, playWith } from './rules.ts';
export { SAVE_VERSION, readSave, writeSave } from './save.ts';
export { PEACEFUL_SYSTEMS } from './systems/peaceful.ts';
export { branchNow } from './talk.ts';
export * from './tuning.ts';
export type * from './types.ts';
export {
  barrierAt,
  cellUnder,
  centreOf,
  countOf,
  entityOf,
  homeOf,
  isFree,
  isGround,
  isPresent,
  roomBounds,
  roomOf,
  worldOf,
} from './world.ts';
