import {
  clamp,
  keepSteep,
  lerp,
  moveBall,
  strikeOffset,
  type Box,
  type Contact,
  type Tick,
} from '../../index.ts';
import { award } from './climb.ts';
import { BALL, FIELD, PADDLE, TRAFFIC, UFOS } from './tuning.ts';
import type { Breakout, Event, State, Ufo } from './types.ts';
import { placeOf, ufoBox } from './ufos.ts';

/** The height of the ball's centre when it touches the top of the paddle. */
export const RESTING_Y: number = PADDLE.y - PADDLE.height / 2 - BALL.radius;

/** The pace at which a return from the paddle's edge is at the ball's top speed. */
const TOP_PACE = Math.sqrt(BALL.topSpeed * BALL.topSpeed - BALL.edgeSpeed * BALL.edgeSpeed);

const THICKNESS = 200;
const SIDE = { y: -THICKNESS, width: THICKNESS, height: FIELD.height + 2 * THICKNESS };
const WALLS: readonly Box[] = [
  { ...SIDE, x: FIELD.wall - THICKNESS },
  { ...SIDE, x: FIELD.width - FIELD.wall },
  { x: 0, y: FIELD.wall - THICKNESS, width: FIELD.width, height: THICKNESS },
];

interface Obstacle extends Box {
  ufo?: Ufo;
}

export function launchBall(state: State, { random, emit }: Tick<Breakout>): void {
  state.pace = random.between(BALL.slowestLaunch, BALL.fastestLaunch);
  state.ball.vx = random.sign() * random.between(BALL.slowestLaunch, BALL.fastestLaunch);
  state.ball.vy = -state.pace;
  emit({ type: 'launch' });
}

/** Each half of the paddle sends the ball its own way. At dead centre the ball keeps its direction. */
function returnBall(state: State, paddleX: number, { emit }: Tick<Breakout>): void {
  const { ball, options } = state;
  const offset = strikeOffset(ball.x, paddleX, options.paddleWidth / 2);
  const direction = (offset || ball.vx) < 0 ? -1 : 1;
  state.pace = clamp(state.pace + BALL.pacePerReturn, BALL.slowestPace, TOP_PACE);
  state.returns += 1;
  ball.vx = direction * lerp(BALL.centreSpeed, BALL.edgeSpeed, Math.abs(offset));
  ball.vy = -state.pace;
  emit({ type: 'return', x: ball.x, offset });
}

function strikeUfo(state: State, ufo: Ufo, tick: Tick<Breakout>): void {
  const { points } = UFOS[ufo.kind];
  ufo.hitsLeft -= 1;
  ufo.reelingTicks = TRAFFIC.reelingTicks;
  const downed = ufo.hitsLeft === 0;
  if (downed) state.ufosDowned += 1;
  state.stillTicks = BALL.stillTicks;
  tick.emit({ type: 'ufo', kind: ufo.kind, ...placeOf(ufo), points, downed });
  award(state, points, tick);
}

/** Flies the ball for a tick while the paddle makes its move and the UFOs make theirs. */
export function playBall(state: State, move: number, tick: Tick<Breakout>): void {
  const { ball, paddle } = state;
  const width = state.options.paddleWidth;
  const deck = {
    x: paddle.x - width / 2,
    y: PADDLE.y - PADDLE.height / 2,
    width,
    height: PADDLE.height,
    vx: move,
  };
  const obstacles: Obstacle[] = [deck, ...WALLS, ...state.ufos.map((ufo) => ({ ...ufoBox(ufo), ufo }))];
  // A ball that is crushed against a wall rattles many times in a tick, which is still one knock.
  let knock: Event | undefined;
  moveBall(ball, obstacles, (obstacle: Obstacle, { time, normalX, normalY }: Contact) => {
    if (obstacle === deck && normalY < 0) return returnBall(state, paddle.x + move * time, tick);
    if (obstacle.ufo?.reelingTicks === 0) strikeUfo(state, obstacle.ufo, tick);
    else knock ??= { type: 'knock', x: ball.x, y: ball.y, normalX, normalY };
    if (obstacle.ufo?.hitsLeft === 0) obstacles.splice(obstacles.indexOf(obstacle), 1);
  });
  if (knock) tick.emit(knock);
  // Tilted at the moment of contact, a ball that glanced off a corner could be mirrored flat again.
  keepSteep(ball, BALL.steepness);
}
