import { boardName, type Scoring } from '../../index.ts';
import { OPTIONS } from './options.ts';
import type { BallzGame, Options } from './types.ts';

/** Runs can share a top ten, or a save, only when this is the same. */
export function leagueOf({ difficulty, startingBalls, ...others }: Options): string {
  return boardName(OPTIONS, others, `${difficulty}-${startingBalls}`);
}

/** A tick with this many balls in the air costs about as much as an ordinary one. */
const BALLS_AN_EFFORT = 100;

export const scoring: Scoring<BallzGame> = {
  of: ({ score }) => score,
  board: leagueOf,
  effort: ({ startingBalls }) => startingBalls / BALLS_AN_EFFORT,
};
