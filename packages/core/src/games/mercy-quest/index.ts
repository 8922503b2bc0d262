export { HEADINGS, boxOf } from './actors.ts';
export { autopilot, createAutopilot } from './autopilot.ts';
export { drainOf, pitchOf } from './mood.ts';
export { rules } from './rules.ts';
export { fingerprintOf } from './save.ts';
export {
  BOSS,
  CELL,
  CREATURE,
  GHOST,
  MARK,
  NATURES,
  PLAYER,
  SCENE,
  SHOCK_TICKS,
  SHOT,
  SWORD,
} from './tuning.ts';
export type * from './types.ts';
export { roomBounds, roomOf, worldOf, type World } from './world.ts';
