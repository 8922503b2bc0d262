import { clamp, fold, lerp, type Point } from '@pocket-arcade/core';
import {
  BALL,
  COURT,
  FREEZE,
  SIDES,
  facing,
  isHidden,
  type Band,
  type Pong,
  type State,
} from '@pocket-arcade/core/blindspot-pong';
import {
  bake,
  canvasView,
  createTween,
  type Baked,
  type Context,
  type Painter,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { paintBand, paintEye, paintGrid, paintNet, paintWalls } from './art/court.ts';
import { paintBall, paintBlocks, paintFlake, paintPaddle, paintTrail } from './art/pieces.ts';
import { createEffects } from './effects.ts';
import { TINT } from './palette.ts';

const TRAIL_TICKS = 12;
const SCORE_CELL = 22;
const SCORE_FROM_CENTRE = 132;
/** The share of the way to its true shape that the drawn band goes each tick. */
const BAND_EASING = 0.3;

/** Behind the start screen a ball roams in and out of a band that is always on. */
const POSTER_BAND: Band = { x: COURT.width / 2, width: 264, on: true };

function roamingBall(ticks: number): Point {
  const margin = COURT.wall + BALL.radius;
  return {
    x: fold(110 + ticks * 3.6, 44, COURT.width - 44),
    y: fold(366 + ticks * 2.3, margin, COURT.height - margin),
  };
}

/** Keeps what is drawn next out of a band. */
function clipOutside(context: Context, { x, width }: Pick<Band, 'x' | 'width'>): void {
  context.beginPath();
  context.rect(0, 0, x - width / 2, COURT.height);
  context.rect(x + width / 2, 0, COURT.width - x - width / 2, COURT.height);
  context.clip();
}

function createPainter(surface: Surface<Pong>, first: State): Painter<Pong> {
  const effects = createEffects(surface);
  const ball = createTween(first.ball, 60);
  const paddles = {
    left: createTween({ x: 0, y: first.left.y }),
    right: createTween({ x: 0, y: first.right.y }),
  };
  const shownBand = { x: first.band.x, width: 0, shut: 0 };
  let trail: (Point | null)[] = [];
  let grid: Baked | undefined;
  let ticks = 0;

  function paintPoster(context: Context, state: State, blend: number): void {
    const time = ticks + blend;
    const { y } = roamingBall(time);
    paintTrail(
      context,
      Array.from({ length: TRAIL_TICKS }, (_, age) => roamingBall(time - 1.6 * age)),
    );
    paintBall(context, roamingBall(time), 0);
    paintBand(context, surface.theme, POSTER_BAND.x, POSTER_BAND.width);
    for (const side of SIDES) {
      const nearness = clamp(0.5 + (facing(side) * (COURT.width / 2 - roamingBall(time).x)) / 560, 0, 1);
      paintPaddle(
        context,
        side,
        state[side],
        clamp(lerp(COURT.height / 2, y, nearness ** 2), 54, COURT.height - 54),
        0,
      );
    }
  }

  function paintScores(context: Context, state: State): void {
    for (const side of SIDES) {
      const scoring = effects.scoring(side);
      const place = { x: COURT.width / 2 - facing(side) * SCORE_FROM_CENTRE, y: 34 };
      // The ink is thin, so it goes over a coat of background that hides the grid and the hatching.
      for (const coat of ['background', 'ink'] as const) {
        context.fillStyle = surface.theme[coat];
        context.globalAlpha = coat === 'ink' ? lerp(1, TINT.digit, scoring ** 3) : 1;
        paintBlocks(context, String(state[side].points), place, SCORE_CELL, Math.min(2 * scoring, 1));
      }
    }
    context.globalAlpha = 1;
  }

  function paintRally(context: Context, state: State, blend: number): void {
    const { theme } = surface;
    paintNet(context, theme, 1 - shownBand.shut);
    if (shownBand.width > 2) paintBand(context, theme, shownBand.x, shownBand.width);
    const gaze = state.band.on ? 0 : clamp((state.ball.x - COURT.width / 2) / 120, -1, 1);
    const eyeSize = lerp(1.7, Math.min(0.75 + shownBand.width / 200, 2), shownBand.shut);
    paintEye(context, theme, shownBand.x, eyeSize, 1 - shownBand.shut, gaze);
    paintScores(context, state);
    if (state.flake)
      paintFlake(
        context,
        { ...state.flake, x: state.flake.x + state.flake.vx * blend },
        FREEZE.flakeRadius,
        ticks / 30,
      );

    context.save();
    if (state.band.on) {
      clipOutside(context, state.band);
      clipOutside(context, shownBand);
    }
    paintTrail(context, [isHidden(state) ? null : ball.at(blend), ...trail]);
    paintBall(context, ball.at(blend), Math.max(effects.recoil('left'), effects.recoil('right')));
    context.restore();
  }

  return {
    resize({ scale }) {
      grid = bake({ x: 0, y: 0, ...COURT }, scale, (context) => paintGrid(context, surface.theme));
    },

    event: (event) => effects.event(event),

    tick(state) {
      const { band } = state;
      const easing = surface.reducedMotion ? 1 : BAND_EASING;
      ticks += 1;
      effects.tick();
      // Where the ball was under the band stays secret, even after the band has moved on.
      trail = [ball.at(1), ...trail].slice(0, TRAIL_TICKS);
      if (isHidden({ band, ball: { ...state.ball, ...ball.at(1) } }) || state.serveTicks > 0) trail[0] = null;
      ball.follow(state.ball);
      for (const side of SIDES) paddles[side].follow({ x: 0, y: state[side].y });
      shownBand.x = lerp(shownBand.x, band.x, easing);
      shownBand.width = lerp(shownBand.width, band.on ? band.width : 0, easing);
      shownBand.shut = lerp(shownBand.shut, Number(band.on), easing / 1.5);
    },

    paint(context, state, blend) {
      const shake = effects.shake();
      context.translate(shake.x, shake.y);
      if (surface.phase() !== 'ended') grid?.(context);
      paintWalls(context, surface.theme);
      context.fillStyle = context.strokeStyle = surface.theme.ink;
      if (surface.phase() === 'ready' && surface.pilot() !== 'demo')
        return paintPoster(context, state, blend);
      if (surface.phase() !== 'ended') paintRally(context, state, blend);
      for (const side of SIDES)
        paintPaddle(context, side, state[side], paddles[side].at(blend).y, effects.recoil(side));
      effects.paint(context, blend);
    },
  };
}

export const view: View<Pong> = canvasView(createPainter);
