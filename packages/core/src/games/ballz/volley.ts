import {
  clamp,
  keepSteep,
  launch,
  moveBall,
  radians,
  type Ball,
  type Point,
  type Tick,
} from '../../index.ts';
import { obstaclesOf, type Obstacle } from './obstacles.ts';
import {
  BALL,
  BOARD,
  CELL,
  FAST_STEPS_A_TICK,
  FLOOR,
  GATHER_TICKS,
  LONGEST_FILE,
  MOST_STEPS_A_TICK,
  RING_RADIUS,
  SPRAY_DEGREES,
  STEPS_BETWEEN_BALLS,
  STEPS_BETWEEN_SPEED_UPS,
  WIDEST_SPRAY_AT,
} from './tuning.ts';
import type { BallzGame, Block, Cell, State, Volley } from './types.ts';

type Emit = Tick<BallzGame>['emit'];

/** The height of a ball that rests on the floor. */
export const REST_Y: number = FLOOR - BALL.radius;
/** Multiples of this spread evenly between whole numbers, in any quantity. */
const GOLDEN_SHARE = 0.618034;

export function newBall({ launchX }: State, degrees: number): Ball {
  const ball = { x: launchX, y: REST_Y, vx: 0, vy: 0, radius: BALL.radius };
  launch(ball, -radians(degrees), BALL.speed);
  return ball;
}

export function hasLanded(ball: Ball): boolean {
  return ball.y >= REST_Y && ball.vy > 0;
}

export function touchesRing({ x, y, radius }: Ball, { column, row }: Cell): boolean {
  const across = x - BOARD.x - (column + 0.5) * CELL;
  const down = y - BOARD.y - (row + 0.5) * CELL;
  return across * across + down * down <= (RING_RADIUS + radius) * (RING_RADIUS + radius);
}

export function fire(state: State, emit: Emit): void {
  state.volley = { size: state.balls, launched: 0, flying: [], steps: 0, hits: 0, landingX: null };
  emit({ type: 'launch', balls: state.balls });
}

function launchDueBalls(state: State, volley: Volley): void {
  const { size, steps } = volley;
  const ballsAStep = Math.max(1, size / LONGEST_FILE) / STEPS_BETWEEN_BALLS;
  const crowding = clamp((size - LONGEST_FILE) / (WIDEST_SPRAY_AT - LONGEST_FILE), 0, 1);
  for (; volley.launched < size && volley.launched <= steps * ballsAStep; volley.launched++) {
    const stray = ((volley.launched * GOLDEN_SHARE + 0.5) % 1) - 0.5;
    volley.flying.push(newBall(state, state.aimDegrees + stray * crowding * SPRAY_DEGREES));
  }
}

/** A volley that drags on speeds up unasked. Its steps are the same at any pace, and so is its outcome. */
function stepsATick({ fast }: State, { steps }: Volley): number {
  const pace = (fast ? FAST_STEPS_A_TICK : 1) + Math.floor(steps / STEPS_BETWEEN_SPEED_UPS);
  return Math.min(pace, MOST_STEPS_A_TICK);
}

export function endVolley(state: State, volley: Volley): void {
  state.launchX = volley.landingX ?? state.launchX;
  state.volley = null;
  state.waitTicks = GATHER_TICKS;
}

/** Flies the volley for a tick. What happens is gathered up, and told once at the end. */
export function playVolley(state: State, volley: Volley, emit: Emit): void {
  const obstacles = obstaclesOf(state);
  const struck = new Map<Block, Point>();
  const isFirstLanding = volley.landingX === null;
  let wall: Point | undefined;
  let landed = false;
  let ball: Ball;

  function onHit({ block }: Obstacle): void {
    keepSteep(ball, BALL.steepness);
    const place = { x: ball.x, y: ball.y };
    if (!block) {
      wall = place;
      return;
    }
    struck.set(block, place);
    volley.hits += 1;
    block.strength -= 1;
    if (block.strength > 0) return;
    state.blocks = state.blocks.filter((each) => each !== block);
    // This refills the very grid through which the ball is flying.
    obstaclesOf(state);
  }

  function collect(ring: Cell): void {
    state.rings = state.rings.filter((each) => each !== ring);
    state.balls += 1;
    emit({ type: 'ring', ...ring, balls: state.balls });
  }

  for (let steps = stepsATick(state, volley); steps > 0; steps--) {
    launchDueBalls(state, volley);
    volley.steps += 1;
    for (ball of volley.flying) {
      moveBall(ball, obstacles, onHit);
      for (const ring of state.rings) if (touchesRing(ball, ring)) collect(ring);
      if (!hasLanded(ball)) continue;
      const crossing = ball.x - (ball.vx * (ball.y - REST_Y)) / ball.vy;
      volley.landingX ??= clamp(crossing, BALL.radius, BOARD.width - BALL.radius);
      landed = true;
    }
    if (landed) volley.flying = volley.flying.filter((each) => !hasLanded(each));
  }

  for (const [block, place] of struck) {
    const { column, row, strength } = block;
    if (strength === 0) emit({ type: 'break', column, row });
    else emit({ type: 'hit', ...block, ...place, volleyHits: volley.hits, flying: volley.flying.length });
  }
  if (struck.size > 0 && state.blocks.length === 0) emit({ type: 'clear' });
  if (wall) emit({ type: 'wall', ...wall });
  if (landed) emit({ type: 'land', first: isFirstLanding });
  if (volley.launched === volley.size && volley.flying.length === 0) endVolley(state, volley);
}
