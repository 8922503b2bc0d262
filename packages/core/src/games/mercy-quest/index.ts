export { ABOUT } from './about.ts';
export { HEADINGS, boxOf } from './actors.ts';
export { autopilot, createAutopilot } from './autopilot.ts';
export { drainOf, pitchOf } from './mood.ts';
export { OPTIONS } from './options.ts';
export { rules } from './rules.ts';
export { scoring } from './scoring.ts';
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
  TRUST,
} from './tuning.ts';
export type * from './types.ts';
export { roomBounds, roomOf, worldOf, type World } from './world.ts';
