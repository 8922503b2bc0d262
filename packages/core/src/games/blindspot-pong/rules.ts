import { optionsOf, paddleMove, withinRail, type Rail, type Rules, type Tick } from '../../index.ts';
import { ABOUT } from './about.ts';
import { restingBand, sweepBand } from './band.ts';
import { SIDES, otherSide } from './court.ts';
import { driftFlake, stakeOf } from './extras.ts';
import { computerMove } from './opponent.ts';
import { OPTIONS } from './options.ts';
import { judge, playBall, serve } from './rally.ts';
import { scoring } from './scoring.ts';
import { BALL, COURT, PADDLE, SCORE, SKILLS } from './tuning.ts';
import type { Player, Pong, Side, State } from './types.ts';

const MARGIN = COURT.wall + PADDLE.height / 2;
const RAIL: Rail = { axis: 'y', lowest: MARGIN, highest: COURT.height - MARGIN, speed: PADDLE.speed };

function newPlayer(): Player {
  return { y: COURT.height / 2, points: 0, returns: 0, charged: false, frozenTicks: 0 };
}

function moveOf(state: State, side: Side, { seats }: Tick<Pong>): number {
  const { y, frozenTicks } = state[side];
  const { opponent } = state.options;
  const move =
    side === 'right' && opponent !== 'human'
      ? withinRail(RAIL, y, computerMove(state, SKILLS[opponent]))
      : paddleMove(RAIL, y, seats[side === 'left' ? 0 : 1]);
  return frozenTicks > 0 ? 0 : move;
}

function scoreOf(state: State, winner: Side): number {
  const { opponent } = state.options;
  const side = opponent === 'human' ? winner : 'left';
  const { points, returns } = state[side];
  const lead = points - state[otherSide(side)].points;
  const bonus = side === winner ? SCORE.win + lead * SCORE.perPointOfLead : 0;
  const multiplier = opponent === 'human' ? 1 : SKILLS[opponent].scoreMultiplier;
  return (returns * SCORE.perReturn + points * SCORE.perPoint + bonus) * multiplier;
}

export const rules: Rules<Pong> = {
  id: ABOUT.slug,
  version: 1,
  options: optionsOf(OPTIONS),
  reads: { buttons: ['up', 'down'], move: ['y'], pointer: ['y', 'down'] },
  scoring,

  init: ({ options, random }) => ({
    options,
    left: newPlayer(),
    right: newPlayer(),
    ball: { x: COURT.width / 2, y: COURT.height / 2, vx: 0, vy: 0, radius: BALL.radius },
    band: restingBand(),
    mind: { goalY: COURT.height / 2, ticksToGlance: 0, misjudgement: 0, aim: 0 },
    flake: null,
    sender: random.pick(SIDES),
    rally: 0,
    longestRally: 0,
    rallyTicks: 0,
    serveTicks: BALL.serveTicks,
    stillTicks: 0,
    winner: null,
  }),

  step(state, tick) {
    const moves = { left: moveOf(state, 'left', tick), right: moveOf(state, 'right', tick) };
    if (state.serveTicks > 0) {
      state.serveTicks -= 1;
      if (state.serveTicks === 0) serve(state, tick);
    } else if (state.stillTicks > 0) {
      state.stillTicks -= 1;
    } else {
      sweepBand(state);
      playBall(state, moves, tick);
    }
    for (const side of SIDES) {
      state[side].y += moves[side];
      state[side].frozenTicks = Math.max(0, state[side].frozenTicks - 1);
    }
    driftFlake(state, tick);
    judge(state, tick);
  },

  snapshot: (state) => ({
    left: state.left.points,
    right: state.right.points,
    rally: state.rally,
    stake: stakeOf(state),
  }),

  result(state) {
    const { winner, left, right, longestRally } = state;
    if (!winner) return null;
    return { winner, left: left.points, right: right.points, longestRally, score: scoreOf(state, winner) };
  },
};
