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
  TRUST,
  boxOf,
  roomBounds,
  worldOf,
} from '../../adventure/index.ts';
export { ABOUT } from './about.ts';
export { autopilot, createAutopilot } from './autopilot.ts';
export { drainOf, pitchOf } from './mood.ts';
export { OPTIONS } from './options.ts';
export { rules } from './rules.ts';
export { scoring } from './scoring.ts';
export type * from './types.ts';
