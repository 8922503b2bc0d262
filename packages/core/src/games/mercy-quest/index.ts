export {
  BOSS,
  CELL,
  CREATURE,
  FADE_TICKS,
  GHOST,
  HEADINGS,
  MARK,
  NATURES,
  PLAYER,
  SCENE,
  SHOCK_TICKS,
  SHOT,
  SWORD,
  TRUST,
  boxOf,
  roomBounds,
  roomOf,
  worldOf,
  type World,
} from '../../adventure/index.ts';
export { ABOUT } from './about.ts';
export { autopilot, createAutopilot } from './autopilot.ts';
export { drainOf, pitchOf } from './mood.ts';
export { OPTIONS } from './options.ts';
export { rules } from './rules.ts';
export { scoring } from './scoring.ts';
export type * from './types.ts';
