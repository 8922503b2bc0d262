import { clamp, distance, lerp, type Point } from '@pocket-arcade/core';
import {
  BALL,
  FIELD,
  PADDLE,
  SPIKE,
  TRAFFIC,
  climbSpeed,
  placeOf,
  type Breakout,
  type State,
  type Ufo,
  type UfoKind,
} from '@pocket-arcade/core/space-breakout';
import { createTween, easeOut, type Pen, type Surface } from '@pocket-arcade/stage';
import { paintCraft } from '../art/cat.ts';
import { paintBall, paintSpike, paintTrail } from '../art/pieces.ts';
import { PAINT_UFO } from '../art/ufos.ts';
import { RED } from '../palette.ts';
import type { Effects } from './effects.ts';
import { project, type Frame } from './frame.ts';

const TRAIL_TICKS = 18;
/** How much faster than it really is the climb looks at the height of a boost. */
const BOOST_RUSH = 5;
const ARRIVAL_UNITS = 70;
/** An X shrinks to nothing over this much of its fall. */
const BURN_UNITS = 12;
/** After a miss the craft drops this far, out of the picture. */
const DROP_UNITS = 150;

/** Each is drawn as large as it can be while the ball still seems to turn at its edge. */
const UFO_SCALES: Record<UfoKind, number> = {
  scout: 1.17,
  rustler: 1.06,
  jelly: 1.2,
  dart: 1.08,
  mothership: 1.05,
};
const SPIKE_SCALE = 1.4;
const BALL_SCALE = 1.15;
/** The rocket turns round once it leans this far, so that a nudge does not spin it. */
const TURNING_LEAN = 0.5;

/** Everything that moves, as it is shown: between ticks, leaning and trailing. */
export interface Cast {
  tick(state: State): void;
  /** The speed of the climb, eased. */
  speed(): number;
  craftX(blend: number): number;
  paint(pen: Pen, frame: Frame, state: State, blend: number, time: number, colour: string): void;
}

function gazeFrom(eye: Point, ball: Point, heading = 1): Point {
  const away = distance(eye, ball) || 1;
  return { x: (heading * (ball.x - eye.x)) / away, y: (ball.y - eye.y) / away };
}

/** `lag` is how many ticks the picture is behind the state. */
function paintUfo(
  pen: Pen,
  frame: Frame,
  ufo: Ufo,
  ball: Point,
  time: number,
  lag: number,
  isBackdrop: boolean,
): void {
  const { kind, heading, hitsLeft, laneY, reelingTicks } = ufo;
  const place = placeOf(ufo, -lag);
  const dive = placeOf(ufo, 6 - lag).y - placeOf(ufo, -6 - lag).y;
  const reeling = (reelingTicks / TRAFFIC.reelingTicks) * Math.sin(reelingTicks / 2);
  // Each keeps its own time, so that they do not all blink at once.
  const mood = { time: time + laneY, gaze: gazeFrom(place, ball, heading) };
  // A backdrop has no border to come from behind, so there they grow out of the distance.
  const inside = Math.min(place.x, FIELD.width - place.x);
  const scale = UFO_SCALES[kind] * (isBackdrop ? easeOut(inside / ARRIVAL_UNITS) : 1);
  pen.at(
    project(frame, { ...place, scale, angle: heading * dive * 0.015 + 0.2 * reeling, stretch: heading }),
    () => PAINT_UFO[kind](pen, mood, hitsLeft),
  );
}

export function createCast(surface: Surface<Breakout>, effects: Effects, first: State): Cast {
  const ball = createTween(first.ball);
  const craft = createTween({ x: first.paddle.x, y: PADDLE.y });
  let trail: Point[] = [];
  let lean = 0;
  let heading = 1;
  let speed = 0;
  let stillTicks = 0;
  let wasStill = false;

  function paintPlayer(
    pen: Pen,
    frame: Frame,
    state: State,
    blend: number,
    time: number,
    colour: string,
  ): void {
    const { x, y } = craft.at(blend);
    const place = ball.at(blend);
    const lost = state.lostTicks > 0;
    const stung = effects.level('spike') > 0;
    // The craft grows less than the rest, as its deck has to keep its true width.
    const scale = frame.zoom ** 0.7;
    const height = frame.stretch * (y + 5 * effects.level('return') ** 2);
    pen.at({ x, y: height, scale, angle: 0.04 * lean + (y - PADDLE.y) / 150 }, () =>
      paintCraft(pen, {
        width: state.options.paddleWidth / scale,
        time: surface.reducedMotion ? 0 : time,
        thrust: lost ? 0 : 26 + 24 * (1 - 0.5 ** speed),
        lean,
        heading,
        gaze: gazeFrom({ x, y }, place),
        wincing: lost || stung,
      }),
    );
    if (lost) return;
    const squash = 0.3 * effects.level('bounce');
    const angle = Math.atan2(frame.stretch * state.ball.vy, state.ball.vx);
    paintTrail(
      pen,
      [place, ...trail].map((point) => project(frame, point)),
      stung ? RED : colour,
    );
    pen.at(project(frame, { ...place, angle, scale: BALL_SCALE + squash, stretch: 1 - 1.3 * squash }), () =>
      paintBall(pen, colour),
    );
  }

  return {
    tick(state) {
      const flying = state.launchTicks === 0 && state.lostTicks === 0;
      const drop = surface.reducedMotion ? 0 : DROP_UNITS * (state.lostTicks / BALL.lostTicks) ** 2;
      wasStill = stillTicks > 0;
      stillTicks = state.stillTicks;
      lean = lerp(lean, clamp((state.paddle.x - craft.at(1).x) / PADDLE.speed, -1, 1), 0.2);
      if (Math.abs(lean) > TURNING_LEAN) heading = Math.sign(lean);
      speed = lerp(speed, flying ? climbSpeed(state) + BOOST_RUSH * effects.level('boost') : 0, 0.1);
      trail = flying ? [ball.at(1), ...trail].slice(0, TRAIL_TICKS) : [];
      ball.follow(state.ball);
      craft.follow({ x: state.paddle.x, y: PADDLE.y + drop });
    },

    speed: () => speed,

    craftX: (blend) => craft.at(blend).x,

    paint(pen, frame, state, blend, time, colour) {
      const lag = wasStill ? 0 : 1 - blend;
      for (const ufo of state.ufos)
        paintUfo(pen, frame, ufo, ball.at(blend), time, lag, surface.isBackdrop());
      effects.paint(pen, frame, blend);
      for (const spike of state.spikes) {
        const y = spike.y - (state.lostTicks > 0 ? 0 : lag * SPIKE.fall);
        const scale = SPIKE_SCALE * Math.min((SPIKE.burnY - y) / BURN_UNITS, 1);
        pen.at(project(frame, { x: spike.x, y, scale, angle: 0.2 * Math.sin(time / 16) }), () =>
          paintSpike(pen),
        );
      }
      paintPlayer(pen, frame, state, blend, time, colour);
    },
  };
}
