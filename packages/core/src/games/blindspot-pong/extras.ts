import { distanceToRectangle, type Tick } from '../../index.ts';
import { SIDES, facing, otherSide, paddleBox } from './court.ts';
import { COMBO, COURT, FREEZE, PADDLE } from './tuning.ts';
import type { Pong, Side, State } from './types.ts';

/** The points that the rally is worth: a long one counts double, then triple. */
export function stakeOf({ options, rally }: State): number {
  if (options.classic) return 1;
  return Math.min(1 + Math.floor(rally / COMBO.hitsPerStep), COMBO.highestStake);
}

/** What a return sets off: the freeze it held, a higher stake, or a snowflake for the hitter. */
export function rewardReturn(state: State, side: Side, { random, emit }: Tick<Pong>): void {
  if (state.options.classic) return;
  if (state[side].charged) {
    state[side].charged = false;
    state[otherSide(side)].frozenTicks = FREEZE.ticks;
    emit({ type: 'freeze', side: otherSide(side) });
  }
  const stake = stakeOf(state);
  if (stake > 1 && state.rally === (stake - 1) * COMBO.hitsPerStep) emit({ type: 'combo', stake });
  if (!state.flake && state[side].returns % FREEZE.everyHits === 0) {
    const y = random.between(PADDLE.height, COURT.height - PADDLE.height);
    state.flake = { x: COURT.width / 2, y, vx: -facing(side) * FREEZE.flakeSpeed };
  }
}

/** A paddle catches the snowflake. The ball cannot, for that would give away where it is. */
export function driftFlake(state: State, { emit }: Tick<Pong>): void {
  const { flake } = state;
  if (!flake) return;
  flake.x += flake.vx;
  const side = SIDES.find(
    (each) => distanceToRectangle(flake, paddleBox(each, state[each].y)) < FREEZE.flakeRadius,
  );
  if (side) {
    state[side].charged = true;
    emit({ type: 'charge', side });
  }
  if (side || flake.x < -FREEZE.flakeRadius || flake.x > COURT.width + FREEZE.flakeRadius) {
    state.flake = null;
  }
}
