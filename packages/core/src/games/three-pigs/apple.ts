import {
  keepSteep,
  launch,
  moveBall,
  radians,
  speedOf,
  strikeOffset,
  type Ball,
  type Box,
  type Tick,
} from '../../index.ts';
import { gainBreath } from './breath.ts';
import { APPLE, GARDEN, MATERIALS, PAGE, PLANK } from './tuning.ts';
import type { Brick, Pigs, State } from './types.ts';
import { strike } from './wall.ts';

const EDGES: readonly Box[] = [
  { x: 0, y: 0, width: GARDEN.left, height: PAGE.height },
  { x: GARDEN.right, y: 0, width: PAGE.width - GARDEN.right, height: PAGE.height },
  { x: 0, y: 0, width: PAGE.width, height: GARDEN.top },
];

export function restingApple(x: number): Ball {
  return { x, y: PLANK.y - APPLE.radius, vx: 0, vy: 0, radius: APPLE.radius };
}

export function serve(state: State, { random, emit }: Tick<Pigs>): void {
  const towardsHouse = Math.sign(PAGE.width / 2 - state.ball.x) || random.sign();
  const degrees = towardsHouse * random.between(APPLE.serveDegrees / 2, APPLE.serveDegrees);
  launch(state.ball, radians(degrees - 90), MATERIALS[state.material].speed);
  state.streak = 0;
  emit({ type: 'serve' });
}

/** The further from the plank's middle the apple lands, the further to that side it goes. */
function bat(state: State, centre: number): void {
  const { ball, material } = state;
  const offset = strikeOffset(ball.x, centre, PLANK.width / 2);
  const side = Math.sign(offset) || Math.sign(ball.vx) || 1;
  const degrees = side * Math.max(Math.abs(offset) * APPLE.mostDegrees, APPLE.leastDegrees);
  const speed = Math.min(speedOf(ball) + APPLE.speedUp, MATERIALS[material].speed + APPLE.mostSpeedUp);
  launch(ball, radians(degrees - 90), speed);
  state.streak = 0;
}

/** One tick of flight, during which the plank slides by `move`. */
export function fly(state: State, move: number, tick: Tick<Pigs>): void {
  const { ball, wolf } = state;
  const { y, width, height } = PLANK;
  const plank: Box = { x: wolf.x - width / 2, y, width, height, vx: move };
  moveBall<Box | Brick>(ball, [...state.bricks, plank, ...EDGES], (box, { time, normalY }) => {
    if (box === plank && normalY < 0) bat(state, wolf.x + move * time);
    keepSteep(ball, APPLE.steepness);
    if (!('strength' in box))
      return tick.emit({ type: box === plank ? 'bounce' : 'wall', x: ball.x, y: ball.y });
    // A brick that has just broken stays in this tick's list.
    if (box.strength === 0) return;
    strike(state, box, 1, 'apple', tick);
    state.streak += 1;
    gainBreath(state, tick);
  });
}
