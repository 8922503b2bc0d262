import { startRun, stepRun, toInput, type Run } from '@pocket-arcade/core';
import { autopilot, rules, type BallzGame, type Event } from '@pocket-arcade/core/ballz';

/** The strengths in rows 1 to 6. A 0 is an empty cell, and a -1 a ring. */
const LAYOUT = [
  [128, 96, 0, 112, 74, 0, -1],
  [62, -1, 48, 0, 41, 0, 57],
  [0, 36, 27, 0, 0, 0, 29],
  [19, 24, 0, 18, -1, 0, 14],
  [12, 0, 9, 0, 0, 0, 0],
  [4, 7, 0, 0, 0, 0, 3],
];
const SHOT = { launchX: 150, aimDegrees: 32, balls: 60 };

/** So far into its volley the poster is first seen, and there it stays under reduced motion. */
export const POSTER_HEAD_START_TICKS = 250;

/** A game for the start screen, with every colour on the board and a volley on its way. */
export function startPoster(): Run<BallzGame> {
  const run = startRun(rules, { seed: 1 });
  const cells = LAYOUT.flatMap((strengths, index) =>
    strengths.map((strength, column) => ({ column, row: index + 1, strength })),
  );
  Object.assign(run.state, SHOT, {
    blocks: cells.filter(({ strength }) => strength > 0),
    rings: cells.filter(({ strength }) => strength < 0),
  });
  return run;
}

export function stepPoster(run: Run<BallzGame>): Event[] {
  return stepRun(
    rules,
    run,
    toInput<BallzGame>(run.ticks === 0 ? { seat: { pressed: ['fire'] } } : autopilot(run.state)),
  );
}
