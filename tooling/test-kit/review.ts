import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Robot } from './robot.ts';

export interface Moment {
  props?: object;
  play(robot: Robot): Promise<void>;
}

/** How to show a title at its best and its worst. A title may export one as `review` from `review.ts`. */
export interface Review {
  /** Options with which the autopilot soon reaches an ending. */
  quickOptions?: object;
  /** Options for the heaviest frames and the densest sound. */
  busiestOptions?: object;
  /** The tick of the autopilot's run, at seed 1, that is the busiest. Without it, events decide. */
  busiestTick?: number;
  /** How many canvases lie on one another in play, if more than one. */
  canvases?: number;
  /** Whether its world is made from the profile, so that a replay holds the profile's words. */
  isMadeOfProfile?: boolean;
  /** More frames for the contact sheet. Each begins with a game that has just been started. */
  moments?: Record<string, Moment>;
  /** The moment of play at which a profile's works show best. */
  showcase?: Moment;
}

export async function loadReview(folder: string): Promise<Review> {
  const file = join(folder, 'review.ts');
  if (!existsSync(file)) return {};
  return ((await import(pathToFileURL(file).href)) as { review: Review }).review;
}
