import { STEPS, type Driver } from '../../index.ts';
import { SIDES } from './garden.ts';
import { seatOf } from './round.ts';
import { MATCH } from './tuning.ts';
import type { Chase } from './types.ts';

/** Plays every side that a person would, exactly as the computer plays it. */
export const autopilot: Driver<Chase> = ({ options, round, revised }) => {
  const [seat, secondSeat] = SIDES.filter((side) => seatOf(options, side) !== null).map((side) => {
    // Any move tells the computer that it may begin, so it waits until an onlooker has seen the start.
    const isReady = round.stage === 'opening' && round.ticks + 1 >= MATCH.openingTicks;
    const way = isReady ? 'down' : round[side].mind.way;
    return way ? { move: STEPS[way] } : {};
  });
  return { seat, secondSeat, commands: revised ? [] : [{ type: 'revise' }] };
};
