import { COURT, SIDES, facing, type Pong, type Side, type State } from '@pocket-arcade/core/blindspot-pong';
import {
  canvasView,
  isBlinking,
  type Baked,
  type Context,
  type Painter,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { MIDDLE, paintGround, paintWalls } from './art/court.ts';
import { paintEyeball, paintLashes } from './art/eye.ts';
import { paintBall, paintFlake, paintPaddle } from './art/pieces.ts';
import { at } from './art/strokes.ts';
import { paintRays, paintTrophy } from './art/trophy.ts';
import { lightOnDark, negative, type Inks } from './palette.ts';
import { createCast } from './scene/cast.ts';
import { createEffects } from './scene/effects.ts';
import { paintRallyNote, paintScores } from './scene/overlays.ts';
import { BAND_WIDTH, paintMasthead, posterState } from './scene/poster.ts';
import { createScenery, within, type Column, type Scenery } from './scene/scenery.ts';

const POSTER_EYE_SCALE = 0.96;
const MATCH_EYE_SCALE = 0.66;
/** In a match the stripes fade, so that the ball and the paddles stand out. */
const MATCH_STRIPES = 0.17;
/** Labels grow on a small screen, to stay readable. */
const LABEL_SIZE = 14;
const LEAST_LABEL_PIXELS = 10;
const BAKING_TICKS = { court: 20, band: 30 } as const;
const TROPHY_Y = 186;
const TROPHY_SCALE = 1.08;

/** A share of one side's half, measured from mid-court. */
function halfOf(side: Side, share: number): Column {
  return [MIDDLE.x, -facing(side) * MIDDLE.x * share];
}

function createPainter(surface: Surface<Pong>, first: State): Painter<Pong> {
  const effects = createEffects(surface);
  const posterCast = createCast(posterState(first, 0));
  const matchCast = createCast(first);
  let posterScenery: Scenery | undefined;
  let matchScenery: Scenery | undefined;
  let eyeInks: Inks = surface.theme;
  let labelSize = LABEL_SIZE;
  let ticks = 0;

  function paintRally(context: Context, state: State, blend: number): void {
    const { theme } = surface;
    const { flake } = state;
    const cast = surface.showsCover() ? posterCast : matchCast;
    const scenery = surface.showsCover() ? posterScenery : matchScenery;
    const eyeScale = surface.showsCover() ? POSTER_EYE_SCALE : MATCH_EYE_SCALE;
    const cheer = effects.cheer();
    const flood = surface.reducedMotion ? null : cheer;
    const look = { ...cast.look, smile: cheer?.strength ?? 0 };
    const left = cast.band.x - cast.band.width / 2;
    const right = left + cast.band.width;

    /** Paints a ground in one column, and over it all that turns negative with its ground. */
    function paintLayer(column: Column, inks: Inks, ground?: Baked): void {
      within(context, [column], () => {
        if (ground) ground(context);
        else paintGround(context, inks);
        if (surface.showsCover()) paintMasthead(context, inks, !surface.isRenamed());
        at(context, MIDDLE.x, MIDDLE.y, eyeScale, () => paintLashes(context, inks, look));
        if (!surface.showsCover() && !surface.isBackdrop()) paintScores(context, inks, surface, state, cheer);
        effects.paint(context, inks);
      });
    }

    paintLayer([0, COURT.width], theme, scenery?.court);
    if (right - left > 1) paintLayer([left, right - left], negative(theme), scenery?.band);
    if (flood) paintLayer(halfOf(flood.side, flood.strength), negative(theme));
    at(context, MIDDLE.x, MIDDLE.y, eyeScale, () => paintEyeball(context, eyeInks, look));
    if (!surface.isBackdrop()) paintRallyNote(context, surface, state);
    if (flake) paintFlake(context, theme, { ...flake, x: flake.x + flake.vx * blend }, 1.15, ticks / 30);
    const inPlainView: Column[] = [
      [0, left],
      [right, COURT.width],
    ];
    // After a point the ball waits behind the winking lid.
    if (!cheer) within(context, inPlainView, () => paintBall(context, theme, cast.trail(blend)));
    for (const side of SIDES) {
      const { y } = cast.paddles[side].at(blend);
      const inks = flood?.side === side && flood.strength > 0.9 ? negative(theme) : theme;
      paintPaddle(context, inks, side, { ...state[side], y }, effects.recoil(side));
    }
  }

  function paintEnding(context: Context, winner: Side, blend: number): void {
    const time = ticks + blend;
    const look = { x: facing(winner) * 30, y: 0, shut: Number(isBlinking(ticks)), smile: 0, pupilRadius: 40 };
    within(context, [halfOf(winner, 1)], () => {
      paintGround(context, negative(eyeInks));
      at(context, MIDDLE.x - (facing(winner) * MIDDLE.x) / 2, TROPHY_Y, TROPHY_SCALE, () => {
        paintRays(context, eyeInks, time / 500);
        context.translate(0, 4 * Math.sin(time / 40));
        paintTrophy(context, eyeInks, look);
      });
    });
  }

  function release(): void {
    posterScenery?.release();
    matchScenery?.release();
  }

  return {
    resize(layout) {
      release();
      posterScenery = createScenery(surface.theme, layout, 1, BAND_WIDTH / 2);
      matchScenery = createScenery(surface.theme, layout, surface.isBackdrop() ? 1 : MATCH_STRIPES, MIDDLE.x);
      labelSize = Math.max(LABEL_SIZE, (LEAST_LABEL_PIXELS * layout.density) / layout.scale);
      eyeInks = lightOnDark(surface.theme);
    },

    event: (event) => effects.event(event),

    tick(state) {
      ticks += 1;
      effects.tick();
      if (surface.showsCover()) posterCast.follow(posterState(state, ticks));
      else matchCast.follow(state);
      // The match's stripes are baked behind the cover, and the cover's let go once it is left.
      if (ticks === BAKING_TICKS.court) matchScenery?.court.prepare();
      if (ticks === BAKING_TICKS.band) matchScenery?.band.prepare();
      if (!surface.showsCover()) posterScenery?.release();
    },

    paint(context, state, blend) {
      context.font = `700 ${labelSize}px ${surface.theme.font}`;
      context.lineCap = context.lineJoin = 'round';
      if (state.winner && surface.phase() === 'ended') paintEnding(context, state.winner, blend);
      else paintRally(context, state, blend);
      paintWalls(context, surface.theme);
    },

    dispose: release,
  };
}

export const view: View<Pong> = canvasView(createPainter);
