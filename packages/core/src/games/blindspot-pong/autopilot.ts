import { clamp, quantise, sin, type Driver, type Seat } from '../../index.ts';
import { arrival, facing, isApproaching, isHidden } from './court.ts';
import { COURT, PADDLE } from './tuning.ts';
import type { Pong, Side, State } from './types.ts';

/** Slower than the keys allow, so that a fast rally beats it. */
const TOP_EFFORT = 0.75;

function goalOf(state: State, side: Side): number {
  const { ball, flake } = state;
  if (!isApproaching(ball, side)) return flake && flake.vx * facing(side) < 0 ? flake.y : COURT.height / 2;
  // Hitting with a different part of the paddle each time keeps the angles lively.
  return arrival(ball, side) + sin(state[side].returns * 2.4 + 1) * PADDLE.height * 0.42;
}

function play(state: State, side: Side): Partial<Seat<Pong['button']>> {
  if (isHidden(state)) return {};
  const effort = clamp((goalOf(state, side) - state[side].y) / (3 * PADDLE.speed), -TOP_EFFORT, TOP_EFFORT);
  return { move: { x: 0, y: quantise(effort, 16) } };
}

/** Plays every paddle that a person would. It waits while the ball is hidden. */
export const autopilot: Driver<Pong> = (state) => ({
  seat: play(state, 'left'),
  secondSeat: state.options.opponent === 'human' ? play(state, 'right') : {},
});
