import { lerp, type Point } from '@pocket-arcade/core';
import { SIDES, isHidden, type Band, type Side, type State } from '@pocket-arcade/core/blindspot-pong';
import { createTween, type Tween } from '@pocket-arcade/stage';
import { MIDDLE } from '../art/court.ts';
import type { Look } from '../art/eye.ts';

const TRAIL_TICKS = 24;
/** The share of the way to their true shapes that the drawn band and the eye go each tick. */
const EASING = 0.3;
/** The pupil is wide while the ball can be seen against it, and narrows as the band grows over it. */
const WIDEST_PUPIL = 52;
const NARROWEST_PUPIL = 34;
const NARROWING_A_HIT = 2.5;

/** Everything that moves, as it is drawn: between ticks, and a little behind the rules. */
export interface Cast {
  /** `on` runs from 0 to 1 as the band appears. */
  band: { x: number; width: number; on: number };
  look: Omit<Look, 'smile'>;
  paddles: Record<Side, Tween>;
  /** The ball and its last places, newest first, with null for each that was hidden. */
  trail(blend: number): (Point | null)[];
  follow(state: State): void;
}

/** The eye follows the ball. While that is hidden it shuts and looks ahead, and so knows nothing to tell. */
function lookAt(state: State): Cast['look'] {
  const hidden = isHidden(state);
  const { x, y } = hidden ? MIDDLE : state.ball;
  return {
    x: 58 * Math.tanh((x - MIDDLE.x) / 220),
    y: 16 * Math.tanh((y - MIDDLE.y) / 120),
    shut: Number(hidden),
    pupilRadius: Math.max(WIDEST_PUPIL - NARROWING_A_HIT * state.rally, NARROWEST_PUPIL),
  };
}

function widthOf({ on, width }: Band): number {
  return on ? width : 0;
}

export function createCast(first: State): Cast {
  const ball = createTween(first.ball, 60);
  let places: (Point | null)[] = [];

  const cast: Cast = {
    band: { x: first.band.x, width: widthOf(first.band), on: Number(first.band.on) },
    look: lookAt(first),
    paddles: { left: createTween({ x: 0, y: first.left.y }), right: createTween({ x: 0, y: first.right.y }) },
    trail: (blend) => places.map((place, age) => (place && age === 0 ? ball.at(blend) : place)),

    follow(state) {
      const { band, look } = cast;
      ball.follow(state.ball);
      // Where the ball was under the band stays secret, even after the band has moved on.
      places = [isHidden(state) ? null : ball.at(1), ...places].slice(
        0,
        state.serveTicks > 0 ? 1 : TRAIL_TICKS,
      );
      for (const side of SIDES) cast.paddles[side].follow({ x: 0, y: state[side].y });
      band.x = lerp(band.x, state.band.x, EASING);
      band.width = lerp(band.width, widthOf(state.band), EASING);
      band.on = lerp(band.on, Number(state.band.on), EASING);
      const wanted = lookAt(state);
      for (const part of ['x', 'y', 'shut', 'pupilRadius'] as const)
        look[part] = lerp(look[part], wanted[part], EASING);
    },
  };
  cast.follow(first);
  return cast;
}
