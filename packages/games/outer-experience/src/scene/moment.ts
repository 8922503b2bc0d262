import type { Pose } from '@pocket-arcade/core/outer-experience';

/** What changes from tick to tick, kept so that frames can be drawn between two. */
export interface Moment {
  ship: Pose;
  seconds: number;
  /** Time spent behind the start screen, where only the clouds turn. */
  idleTicks: number;
}
