import { lerp } from '@pocket-arcade/core';
import { COURT, SIDES, facing, paddleBox, type Pong, type State } from '@pocket-arcade/core/blindspot-pong';
import {
  canvasView,
  type Baked,
  type Context,
  type Layout,
  type Painter,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { FAR, MIDDLE, paintGround, paintWalls } from './art/court.ts';
import { paintEyeball, paintLashes } from './art/eye.ts';
import { paintBall, paintPaddle } from './art/pieces.ts';
import { at } from './art/strokes.ts';
import type { Gallery } from './owner/gallery.ts';
import { dimmed, lightOnDark, negative, type Inks } from './palette.ts';
import { owned, played } from './parts.ts';
import { createCast } from './scene/cast.ts';
import type { Effects } from './scene/effects.ts';
import { createFrame, facingFrom, stripOf, within, type Column, type Frame } from './scene/frame.ts';
import { paintStrip } from './scene/overlays.ts';
import { paintMasthead, posterState } from './scene/poster.ts';
import { createScenery } from './scene/scenery.ts';

const POSTER_EYE_SCALE = 0.94;
const MATCH_EYE_SCALE = 0.74;
/** In a match all that the ball can be seen against is veiled. */
const VEIL = 0.55;
/** The room that the eye takes in the band: from corner to corner or, upright, from lash to lid. */
const EYE_WIDTH = 390;
const OPEN_HEIGHT = 296;
/** Labels grow on a small screen, to stay readable. */
const LABEL_SIZE = 16;
const LEAST_LABEL_PIXELS = 13;
/** What an upright frame keeps free of the court: for thumbs, and on the cover for the title and the menu. */
const ROOM = { thumb: 104, eachThumb: 72, masthead: 196, menuPixels: 128 } as const;

function createPainter(surface: Surface<Pong>, first: State): Painter<Pong> {
  const posterCast = createCast(posterState(first, 0));
  const matchCast = createCast(first);
  const isPair = first.options.opponent === 'human';
  let layout: Layout | undefined;
  let scenery: Baked[] = [];
  let effects: Effects | undefined;
  let gallery: Gallery | undefined;
  let eyeInks: Inks = surface.theme;
  let ticks = 0;

  function frameOf(now: Layout): Frame {
    const strip = surface.isBackdrop() ? 0 : stripOf(now);
    if (surface.showsCover())
      return createFrame(now, (ROOM.menuPixels * now.density) / now.scale, ROOM.masthead);
    if (isPair) return createFrame(now, ROOM.eachThumb, ROOM.eachThumb, strip);
    return createFrame(now, ROOM.thumb, 0, strip);
  }

  function paintRally(context: Context, frame: Frame, state: State, blend: number): void {
    const { theme } = surface;
    const isCover = surface.showsCover();
    const isMatch = !isCover && !surface.isBackdrop();
    const cast = isCover ? posterCast : matchCast;
    const cheer = effects?.cheer() ?? null;
    const flood = surface.reducedMotion ? null : cheer;
    const look = { ...cast.look, smile: cheer?.strength ?? 0, paintPupil: gallery?.paintPupil };
    const left = cast.band.x - cast.band.width / 2;
    const right = left + cast.band.width;
    const room = frame.tall ? OPEN_HEIGHT / -frame.turn.b : EYE_WIDTH;
    const fit = Math.min(cast.band.width / room, POSTER_EYE_SCALE);
    const eyeScale = isCover ? POSTER_EYE_SCALE : lerp(MATCH_EYE_SCALE, fit, cast.band.on);
    /** Between points the eye has the stage, and the ball waits behind it. */
    const limelight = isMatch ? Math.max(look.smile, gallery?.limelight(state) ?? 0) : 1;

    const matchArt = isMatch ? played.get() : undefined;

    /** Paints a ground in one column, and over it all that turns negative with its ground. */
    function paintLayer(column: Column, inks: Inks, ground?: 'court' | 'band'): void {
      const stripes = ground && !isMatch && scenery[Number(ground === 'band')];
      /** Once the band holds the eye, the open court has only its waves, and needs no veil over it. */
      const isBare = isMatch && ground === 'court' && cast.band.on > 0.99;
      within(context, frame, [column], () => {
        if (stripes) at(context, frame.middle, 1, () => stripes(context));
        else paintGround(context, inks);
        if (ground === 'band') matchArt?.paintBand(context, inks, frame, cast);
        else if (ground)
          matchArt?.paintField(context, surface, frame, cast, blend, isBare ? VEIL : VEIL * limelight);
        if (!isBare) {
          if (isCover && !frame.tall) paintMasthead(context, inks, frame, !surface.isRenamed());
          if (matchArt && look.shut > 0.5) matchArt.paintShutEye(context, eyeInks, frame, cast);
          else
            at(context, frame.place({ x: cast.band.x, y: MIDDLE.y }), eyeScale, () => {
              paintLashes(context, inks, look);
              paintEyeball(context, eyeInks, look);
            });
          if (isMatch) gallery?.paintLens(context, frame, state);
          if (isMatch && ground === 'court') paintGround(context, inks, VEIL * (1 - limelight));
        }
        if (cheer) matchArt?.paintGain(context, inks, frame, cheer);
        effects?.paint(context, dimmed(inks), frame);
      });
    }

    paintLayer(frame.tall || isMatch ? [0, COURT.width] : [-FAR, 2 * FAR], theme, 'court');
    if (right - left > 1) paintLayer([left, right - left], matchArt ? theme : negative(theme), 'band');
    if (flood) paintLayer([MIDDLE.x, -facing(flood.side) * MIDDLE.x * flood.strength], negative(theme));
    matchArt?.paintGrips(context, theme, frame, state);
    if (isCover && frame.tall) paintMasthead(context, theme, frame, !surface.isRenamed());
    else paintWalls(context, theme, frame.turn);
    if (isMatch) {
      paintStrip(context, surface, frame, state);
      gallery?.paintCaptions(context, frame, state);
      matchArt?.paintCoaching(context, surface, frame, state, ticks + blend);
      matchArt?.paintLooseFlake(context, theme, frame, state, blend, ticks);
    }
    const inPlainView: Column[] = [
      [0, left],
      [right, COURT.width - right],
    ];
    const trail = cast.trail(blend).map((place) => place && frame.place(place));
    if (!cheer && (!isMatch || limelight < 1))
      within(context, frame, inPlainView, () => (matchArt?.paintTarget ?? paintBall)(context, theme, trail));
    if (!cheer) matchArt?.paintAfterimage(context, theme, trail);
    for (const side of SIDES) {
      const { x, width } = paddleBox(side, 0);
      const inks = flood?.side === side && flood.strength > 0.9 ? negative(theme) : theme;
      facingFrom(context, frame, side, { x: x + width / 2, y: cast.paddles[side].at(blend).y }, () => {
        effects?.recoil(context, side);
        paintPaddle(context, inks);
        matchArt?.paintLivery(context, inks, side, state[side]);
      });
    }
  }

  function release(): void {
    for (const stripes of scenery) stripes.release();
    gallery?.release();
  }

  return {
    resize(next) {
      release();
      const owner = surface.isBackdrop() ? null : surface.owner();
      layout = next;
      scenery = createScenery(surface.theme, layout);
      eyeInks = lightOnDark(surface.theme);
      gallery = owner ? owned.get()?.createGallery(surface, owner, layout, eyeInks) : undefined;
    },

    event(event) {
      effects ??= played.get()?.createEffects(surface);
      effects?.event(event);
      gallery?.event(event);
    },

    tick(state) {
      ticks += 1;
      effects?.tick();
      gallery?.tick(state);
      if (surface.showsCover()) posterCast.follow(posterState(state, ticks));
      else matchCast.follow(state);
    },

    paint(context, state, blend) {
      if (!layout) return;
      const frame = frameOf(layout);
      const paintFinale = surface.phase() === 'ended' && state.winner && played.get()?.paintFinale;
      const labelSize = Math.max(LABEL_SIZE, (LEAST_LABEL_PIXELS * layout.density) / layout.scale);
      context.font = `700 ${labelSize}px ${surface.theme.font}`;
      context.lineCap = context.lineJoin = 'round';
      if (paintFinale)
        paintFinale(context, surface.theme, frame, state, surface.reducedMotion ? 0 : ticks + blend, gallery);
      else paintRally(context, frame, state, blend);
    },

    aim: (point) => (layout ? frameOf(layout).turn.inverse().transformPoint(point) : point),

    dispose: release,
  };
}

export const view: View<Pong> = canvasView(createPainter);
