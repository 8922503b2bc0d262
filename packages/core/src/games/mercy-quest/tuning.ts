// The numbers of walking, talking and fighting are in adventure/tuning.ts.
import type { EndingName } from '../../index.ts';

/** In semitones: up by `lift` during the shock, and then down towards `deepest`, halfway at `halfwayKills`. */
export const PITCH = { lift: 4, deepest: 10, halfwayKills: 9 } as const;
/** The share of the colour that the first kill takes. The others share the rest, up to `most`. */
export const DRAIN = { first: 0.14, most: 0.92 } as const;

export const SCORE = {
  perRoom: 50,
  perFriend: 200,
  perMeeting: 100,
  perDeath: -150,
  parSeconds: 1200,
} as const;
export const ENDING_SCORES: Record<EndingName, number> = {
  mercy: 3000,
  regret: 1000,
  silence: 500,
  reckoning: 4000,
};
