import { clamp, type Point } from '@pocket-arcade/core';
import {
  MATCH,
  SIDES,
  type Chase,
  type Event,
  type Round,
  type Side,
  type State,
} from '@pocket-arcade/core/granny-maze';
import {
  createTween,
  pixelView,
  type Context,
  type Easel,
  type Layout,
  type PixelPainter,
  type Surface,
  type Tween,
  type View,
} from '@pocket-arcade/stage';
import type { Reveal } from './ending/reveal.ts';
import { owned, played, raced } from './parts.ts';
import { SCENE } from './scene/cameras.ts';
import type { Effects } from './scene/effects.ts';
import { paintChase, paintLogo, type Picture } from './scene/poster.ts';
import { paintRound, shoot, type Shot } from './scene/round.ts';
import { createNight, type Memory, type Night } from './scene/scenery.ts';
import { seatTouch } from './scene/thumbs.ts';

/** The lanterns take this long to be lit as a round opens, and to go out as it closes. */
const KINDLING_TICKS = 30;
const MOST_ZOOM = 1.4;

/** What the view keeps for one round. */
interface Staging {
  round: Round;
  /** Ticks since it opened. */
  age: number;
  night: Night;
  memory: Memory;
  /** They join in once they have loaded. */
  effects?: Effects;
  tweens: Record<Side, Tween>;
}

function stage(round: Round, picture: Picture): Staging {
  const tweens = { kitty: createTween(round.kitty), bear: createTween(round.bear) };
  const memory: Memory = new Map();
  const night = createNight(picture, round.garden.rows, memory);
  return {
    round,
    age: round.stage === 'opening' ? round.ticks : KINDLING_TICKS,
    night,
    memory,
    tweens,
  };
}

function pictureOf({ visible, tall }: Layout): Picture {
  const [x, y] = [Math.floor(visible.x), Math.floor(visible.y)];
  return {
    x,
    y,
    width: SCENE.width - 2 * x,
    height: SCENE.height - 2 * y,
    shape: tall ? 'tall' : 'wide',
    zoom: 1,
  };
}

/** One who plays alone in a wide frame sees the maze from closer by, at a whole number of device pixels. */
function closerPictureOf(layout: Layout): Picture {
  const picture = pictureOf(layout);
  const zoom = layout.tall ? 1 : Math.max(1, Math.floor(MOST_ZOOM * layout.scale) / layout.scale);
  return {
    ...picture,
    width: Math.ceil(picture.width / zoom),
    height: Math.ceil(picture.height / zoom),
    zoom,
  };
}

/** Paints a picture again, enlarged, and leaves the context in its pixels. */
function enlarge(context: Context, pixels: HTMLCanvasElement, { x, y, zoom }: Picture): void {
  context.transform(zoom, 0, 0, zoom, x - zoom * x, y - zoom * y);
  context.imageSmoothingEnabled = false;
  context.drawImage(pixels, x, y);
  context.imageSmoothingEnabled = true;
}

function snap({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

/** How far the lanterns are turned up, from 0 to 1. The cameras move to a new maze only in the dark. */
function flameOf({ round, age }: Staging): number {
  return clamp((round.stage === 'closing' ? MATCH.closingTicks - round.ticks : age) / KINDLING_TICKS, 0, 1);
}

function createPainter(surface: Surface<Chase>, first: State, { foresee }: Easel): PixelPainter<Chase> {
  const events: Event[] = [];
  let picture: Picture = { x: 0, y: 0, ...SCENE, shape: 'wide', zoom: 1 };
  let mazePicture = picture;
  let pixels: HTMLCanvasElement;
  let staging = stage(first.round, picture);
  /** The maze as it was last shown. Null behind the cover and the ending. */
  let shown: Shot | null = null;
  let reveal: Reveal | undefined;
  let ticks = 0;

  function shotOf({ winners }: State, blend: number): Shot {
    const { round, tweens } = staging;
    const still = surface.reducedMotion;
    const places = { kitty: snap(tweens.kitty.at(blend)), bear: snap(tweens.bear.at(blend)) };
    const winner = round.stage === 'closing' ? (winners.at(-1) ?? null) : null;
    // A still backdrop never leaves its first tick, at which the lanterns are not yet lit.
    const flame = still && surface.isBackdrop() ? 1 : flameOf(staging);
    return shoot({ round, winner, places, ticks, still }, mazePicture, flame, surface);
  }

  return {
    area: pictureOf,
    resize(layout) {
      picture = pictureOf(layout);
      mazePicture =
        first.options.computer === 'none' || surface.isBackdrop() ? picture : closerPictureOf(layout);
      staging.night = createNight(mazePicture, staging.round.garden.rows, staging.memory);
    },
    event: (event) => void events.push(event),

    tick({ round, revised }) {
      if (!revised && surface.pilot() === 'person' && surface.phase() === 'playing')
        surface.send({ type: 'revise' });
      if (round !== staging.round) staging = stage(round, mazePicture);
      ticks += 1;
      if (!surface.showsCover()) staging.age += 1;
      staging.effects ??= played.get()?.createEffects(surface);
      staging.effects?.tick();
      for (const event of events.splice(0)) staging.effects?.event(event, round);
      for (const side of SIDES) {
        staging.tweens[side].follow(round[side]);
        if (round.stage === 'chase' && side !== surface.options().computer)
          played.get()?.remember(staging.memory, round[side]);
      }
    },

    paint(context, state, blend) {
      const { champion, winners } = state;
      const { paintCurtain, paintEnding } = played.get() ?? {};
      const time = surface.reducedMotion ? 0 : ticks;
      const shot = shotOf(state, blend);
      const paintMaze = (onto: Context): void => paintRound(onto, staging, shot, blend, surface);
      shown = champion || surface.showsCover() ? null : shot;
      if (champion && paintEnding) return paintEnding(context, picture, champion, time);
      if (!shown) {
        paintChase(context, picture, time);
        if (champion || surface.isBackdrop()) return;
        if (!surface.isRenamed()) paintLogo(context, picture);
        return foresee('cover', () => [paintMaze]);
      }
      pixels = context.canvas;
      paintMaze(context);
      raced.get()?.paintGhost(context, state, shot, staging.age);
      // The first maze has no other to hide, and a game that waits at its first tick must show something.
      if (winners.length > 0) paintCurtain?.(context, shot, surface);
    },

    overpaint(context) {
      if (!shown) return;
      if (mazePicture.zoom > 1) enlarge(context, pixels, mazePicture);
      if (surface.owner()) owned.get()?.paintGallery(context, shown, surface);
      reveal ??= played.get()?.createReveal(surface, foresee);
      reveal?.paint(context, shown, picture);
    },
    dispose: () => reveal?.dispose(),
    aim: (point) => (shown && !shown.alone ? seatTouch(point, shown.round, shown.towardsBear) : point),
  };
}

export const view: View<Chase> = pixelView(SCENE, createPainter);
