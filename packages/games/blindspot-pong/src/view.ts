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
import { paintMasthead, posterState } from './scene/poster.ts';
import { bakeScenery, within, type Column, type Scenery } from './scene/scenery.ts';
import { TEXT } from './text.ts';

const EYE_SCALE = { poster: 0.96, match: 0.88 } as const;
/** Labels grow on a small screen, to stay readable. */
const LABEL = { size: 14, leastPixels: 10 } as const;
const TROPHY = { y: 186, scale: 1.08 } as const;

/** A share of one side's half, measured from mid-court. */
function halfOf(side: Side, share: number): Column {
  return [MIDDLE.x, -facing(side) * MIDDLE.x * share];
}

function createPainter(surface: Surface<Pong>, first: State): Painter<Pong> {
  const effects = createEffects(surface);
  const posterCast = createCast(posterState(first, 0));
  const matchCast = createCast(first);
  const isPoster = (): boolean => surface.phase() === 'ready' && surface.pilot() !== 'demo';
  let scenery: Scenery | undefined;
  let eyeInks: Inks = surface.theme;
  let labelSize: number = LABEL.size;
  let ticks = 0;

  function paintRally(context: Context, state: State, blend: number): void {
    const { theme } = surface;
    const { flake } = state;
    const cast = isPoster() ? posterCast : matchCast;
    const eyeScale = isPoster() ? EYE_SCALE.poster : EYE_SCALE.match;
    const cheer = effects.cheer();
    const look = { ...cast.look, smile: cheer?.strength ?? 0 };
    const left = cast.band.x - cast.band.width / 2;
    const right = left + cast.band.width;

    /** Paints a ground in one column, and over it all that turns negative with its ground. */
    function paintLayer(column: Column, inks: Inks, ground?: Baked): void {
      within(context, [column], () => {
        if (ground) ground(context);
        else paintGround(context, inks);
        if (isPoster()) paintMasthead(context, inks, surface.t('name') === TEXT.name);
        at(context, MIDDLE.x, MIDDLE.y, eyeScale, () => paintLashes(context, inks, look));
        if (!isPoster()) paintScores(context, inks, surface, state, cheer);
        effects.paint(context, inks);
        for (const side of SIDES) {
          const { y } = cast.paddles[side].at(blend);
          paintPaddle(context, inks, side, { ...state[side], y }, effects.recoil(side));
        }
      });
    }

    paintLayer([0, COURT.width], theme, scenery?.court);
    if (right - left > 1) paintLayer([left, right - left], negative(theme), scenery?.band);
    if (cheer && !surface.reducedMotion) paintLayer(halfOf(cheer.side, cheer.strength), negative(theme));
    at(context, MIDDLE.x, MIDDLE.y, eyeScale, () => paintEyeball(context, eyeInks, look));
    paintRallyNote(context, surface, state);
    if (flake) paintFlake(context, theme, { ...flake, x: flake.x + flake.vx * blend }, 1.15, ticks / 30);
    // The ball waits behind the winking lid.
    if (cheer) return;
    const inPlainView: Column[] = [
      [0, left],
      [right, COURT.width],
    ];
    within(context, inPlainView, () => paintBall(context, theme, cast.trail(blend)));
  }

  function paintEnding(context: Context, winner: Side, blend: number): void {
    const time = ticks + blend;
    const look = { x: facing(winner) * 30, y: 0, shut: Number(isBlinking(ticks)), smile: 0, pupilRadius: 40 };
    within(context, [halfOf(winner, 1)], () => {
      paintGround(context, negative(eyeInks));
      at(context, MIDDLE.x - (facing(winner) * MIDDLE.x) / 2, TROPHY.y, TROPHY.scale, () => {
        paintRays(context, eyeInks, time / 500);
        context.translate(0, 4 * Math.sin(time / 40));
        paintTrophy(context, eyeInks, look);
      });
    });
  }

  return {
    resize({ scale }) {
      scenery = bakeScenery(surface.theme, scale);
      labelSize = Math.max(LABEL.size, (LABEL.leastPixels * devicePixelRatio) / scale);
      eyeInks = lightOnDark(surface.theme);
    },

    event: (event) => effects.event(event),

    tick(state) {
      ticks += 1;
      effects.tick();
      if (isPoster()) posterCast.follow(posterState(state, ticks));
      else matchCast.follow(state);
    },

    paint(context, state, blend) {
      context.font = `700 ${labelSize}px ${surface.theme.font}`;
      context.lineCap = context.lineJoin = 'round';
      if (state.winner && surface.phase() === 'ended') paintEnding(context, state.winner, blend);
      else paintRally(context, state, blend);
      paintWalls(context, surface.theme);
    },
  };
}

export const view: View<Pong> = canvasView(createPainter);
