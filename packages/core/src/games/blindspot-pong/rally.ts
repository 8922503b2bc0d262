import { launch, moveBall, radians, strikeOffset, type Box, type Contact, type Tick } from '../../index.ts';
import { growBand, restingBand } from './band.ts';
import { SIDES, facing, isHidden, otherSide, paddleBox } from './court.ts';
import { rewardReturn, stakeOf } from './extras.ts';
import { noticeShot } from './opponent.ts';
import { BALL, COURT, PADDLE, SKILLS } from './tuning.ts';
import type { Pong, Side, State } from './types.ts';

interface Obstacle extends Box {
  side?: Side;
}

/** The walls reach past both goals, so that the ball cannot catch their corners. */
function wallAt(y: number): Obstacle {
  return { x: -COURT.width, y, width: 3 * COURT.width, height: COURT.wall };
}

function send(state: State, from: Side, degrees: number, speed: number, { random }: Tick<Pong>): void {
  launch(state.ball, radians(degrees), speed);
  state.ball.vx *= facing(from);
  const { opponent } = state.options;
  if (opponent !== 'human') noticeShot(state, SKILLS[opponent], random);
}

/** The first serve goes either way, and each later one to the side that lost the point. */
export function serve(state: State, tick: Tick<Pong>): void {
  const degrees = tick.random.between(-1, 1) * BALL.steepestServeDegrees;
  send(state, state.sender, degrees, BALL.serveSpeed, tick);
  tick.emit({ type: 'serve' });
}

function returnBall(state: State, side: Side, paddleY: number, tick: Tick<Pong>): void {
  const { ball } = state;
  const offset = strikeOffset(ball.y, paddleY, PADDLE.height / 2 + ball.radius);
  const speed = Math.min(BALL.firstHitSpeed + state.rally * BALL.speedPerHit, BALL.topSpeed);
  send(state, side, offset * BALL.steepestReturnDegrees, speed, tick);
  state.sender = side;
  state.rally += 1;
  state.longestRally = Math.max(state.longestRally, state.rally);
  state[side].returns += 1;
  state.stillTicks = PADDLE.stillTicks;
  growBand(state, tick.random);
  tick.emit({ type: 'hit', side, y: ball.y, rally: state.rally });
  rewardReturn(state, side, tick);
}

/** Flies the ball for a tick while the paddles make their moves. */
export function playBall(state: State, moves: Record<Side, number>, tick: Tick<Pong>): void {
  const { ball } = state;
  const obstacles: Obstacle[] = [
    wallAt(0),
    wallAt(COURT.height - COURT.wall),
    ...SIDES.map((side) => ({ ...paddleBox(side, state[side].y), vy: moves[side], side })),
  ];
  moveBall(ball, obstacles, ({ side }: Obstacle, contact: Contact) => {
    if (!side) {
      // Even the sound of a bounce would tell where the hidden ball is.
      if (!isHidden(state)) tick.emit({ type: 'wall', x: ball.x, y: ball.y });
    } else if (contact.normalX * facing(side) > 0 && state.sender !== side) {
      returnBall(state, side, state[side].y + moves[side] * contact.time, tick);
    }
  });
}

/** Awards the point once the whole ball is past a goal line. */
export function judge(state: State, { emit }: Tick<Pong>): void {
  const { ball, options } = state;
  if (ball.x > -ball.radius && ball.x < COURT.width + ball.radius) return;
  const side: Side = ball.x < 0 ? 'right' : 'left';
  const cheer = side === 'left' || options.opponent === 'human';
  const points = Math.min(stakeOf(state), options.target - state[side].points);
  state[side].points += points;
  emit({ type: 'point', side, points, y: ball.y, cheer });
  if (state[side].points === options.target) {
    state.winner = side;
    emit({ type: 'over', winner: side, cheer });
  }
  Object.assign(ball, { x: COURT.width / 2, y: COURT.height / 2, vx: 0, vy: 0 });
  state[otherSide(side)].frozenTicks = 0;
  state.sender = side;
  state.band = restingBand();
  state.rally = 0;
  state.rallyTicks = 0;
  state.serveTicks = BALL.serveTicks;
}
