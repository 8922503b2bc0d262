import * as v from 'valibot';
import { checkOrNull, flag, numberBetween, speedOf, wholeNumber, type Saving } from '../../index.ts';
import { dropsLeft } from './board.ts';
import { leagueOf } from './scoring.ts';
import {
  BALL,
  BOARD,
  COLUMNS,
  FLOOR,
  LAST_ROW,
  LOSS_TICKS,
  LOWEST_DEGREES,
  MOST_BALLS_IN_A_SAVE,
} from './tuning.ts';
import type { BallzGame, Progress, State } from './types.ts';

export function isOver(state: State): boolean {
  return state.waitTicks === 0 && dropsLeft(state) === 0;
}

function readProgress(stored: unknown): Progress | null {
  const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
  const positive = wholeNumber(1, 1e9);
  const cell = { column: wholeNumber(0, COLUMNS - 1), row: wholeNumber(1, LAST_ROW) };
  const x = numberBetween(0, BOARD.width);
  const pace = numberBetween(-2 * BALL.speed, 2 * BALL.speed);
  const radius = numberBetween(BALL.radius, BALL.radius);
  const ball = v.object({ x, y: numberBetween(BOARD.y, FLOOR), vx: pace, vy: pace, radius });
  const progress = checkOrNull(
    v.object({
      luck: count,
      turn: positive,
      balls: wholeNumber(1, MOST_BALLS_IN_A_SAVE),
      blocks: v.array(v.object({ ...cell, strength: positive })),
      rings: v.array(v.object(cell)),
      launchX: x,
      aimDegrees: numberBetween(LOWEST_DEGREES, 180 - LOWEST_DEGREES),
      fast: flag(),
      volley: v.nullable(
        v.object({
          size: count,
          launched: count,
          flying: v.array(ball),
          steps: count,
          hits: count,
          landingX: v.nullable(x),
        }),
      ),
      waitTicks: wholeNumber(0, LOSS_TICKS),
    }),
    stored,
  );
  return progress && isPossible(progress) ? progress : null;
}

/** Numbers that are each in range can still describe a volley that would never end. */
function isPossible({ blocks, rings, balls, volley }: Progress): boolean {
  const cells = [...blocks, ...rings].map(({ column, row }) => row * COLUMNS + column);
  if (new Set(cells).size < cells.length) return false;
  if (!volley) return true;
  const { flying, launched, size } = volley;
  const isAtSpeed = flying.every((ball) => Math.abs(speedOf(ball) - BALL.speed) < 1e-3);
  return isAtSpeed && flying.length <= launched && launched <= size && size <= balls;
}

/** A volley is kept in mid-air, so a reload neither loses a shot nor takes one back. */
export const save: Saving<BallzGame> = {
  version: 1,
  write(state) {
    const { options: _options, pull: _pull, turningTicks: _turningTicks, ...progress } = state;
    return isOver(state) ? null : progress;
  },
  read: readProgress,
  slot: leagueOf,
};
