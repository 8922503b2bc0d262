import { approach, clamp, type Point, type Rectangle } from '@pocket-arcade/core';
import {
  LINE_TICKS,
  SPEED,
  isLevel,
  isReward,
  type Level,
  type Runner,
  type Scene,
  type State,
  type Story,
} from '@pocket-arcade/core/butterfly-run';
import {
  createTween,
  isBlinking,
  pixelView,
  type Context,
  type Easel,
  type PixelPainter,
  type Sprite,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { butterflyOf, paintButterfly, paintRunner, paintThings } from './scene/cast.ts';
import { createEffects } from './scene/effects.ts';
import { GIRL_X, GROUND_Y, SCENE, UNITS_A_PIXEL } from './art/frame.ts';
import type { Gallery } from './owner/gallery.ts';
import { owned, played, raced } from './parts.ts';
import { WHOLE_SCENE, areaOf, frame, shiftOf } from './scene/camera.ts';
import { KIT, frameOf } from './scene/kit.ts';
import { createLamp } from './scene/lamp.ts';
import { paintGauges, paintLeap } from './scene/overlays.ts';
import { paintPoster } from './scene/poster.ts';
import { paintLitScenery, paintReflection, paintScenery, type Outlook } from './scene/scenery.ts';
import { keepSets, type SetName } from './scene/sets.ts';
import { paintBedroom, type Telling } from './scene/story.ts';

const TICKS_A_STRIDE_FRAME = 4;
const FADE_TICKS = 24;
const HURT_TICKS = 18;
const CROUCH_TICKS = 5;
const BUZZING_REACH = 120;
/** A move longer than this is a new start, and is not smoothed. */
const LONGEST_MOVE = 60;

const NEXT_SCENES: Partial<Record<Scene, Scene>> = {
  bedroom: 'city',
  city: 'dawn',
  dawn: 'forest',
  forest: 'reunion',
};
/** Where she is in each picture, for a backdrop that cannot show it all. */
const SIGHTS: Record<Scene | 'cover', Point> = {
  cover: { x: 96, y: 92 },
  bedroom: { x: 152, y: 100 },
  city: { x: 98, y: 120 },
  dawn: { x: 120, y: 108 },
  forest: { x: 98, y: 120 },
  reunion: { x: 100, y: 96 },
};
/** A low backdrop rises with her by this share of a jump, which keeps her head in view. */
const JUMP_FOLLOWED = 0.55;

function strideAt(ticks: number): Sprite {
  return frameOf(KIT.girl()[isBlinking(ticks) ? 'blinking' : 'run'], ticks / TICKS_A_STRIDE_FRAME);
}

/** Whether a drone or a wasp is about to pass over her head, where the butterfly is. */
function isBuzzed({ girl, course }: State): boolean {
  return course.things.some(
    ({ kind, x, y }) => y > 0 && !isReward(kind) && girl.y === 0 && Math.abs(x - girl.x) < BUZZING_REACH,
  );
}

function paintCountryside(context: Context, { area }: Telling): void {
  paintScenery(context, { level: 'forest', area, progress: 0, travel: 0 });
}

/** Until the dawn and the reunion have loaded, the countryside stands in for them. */
function painterOf(story: Story): (context: Context, telling: Telling) => void {
  if (story === 'bedroom') return paintBedroom;
  return played.get()?.[story === 'dawn' ? 'paintDawn' : 'paintReunion'] ?? paintCountryside;
}

function createPainter(
  surface: Surface<Runner>,
  first: State,
  { foresee, lookAt }: Easel,
): PixelPainter<Runner> {
  const opening = first.scene;
  const effects = createEffects(surface);
  const lamp = createLamp();
  const girl = createTween(first.girl, LONGEST_MOVE);
  const last = { enter: -Infinity, land: -Infinity, hurt: -Infinity };
  let area: Rectangle = WHOLE_SCENE;
  let isTall = false;
  let gallery: Gallery | undefined;
  let latest = first;
  let ticks = 0;
  let told = 0;
  let startle = 0;

  function poseOf({ girl: { y, rise }, hearts }: State): Sprite {
    const poses = KIT.girl();
    if (hearts === 0) return y > 0 ? poses.hurt : poses.sit;
    if (ticks - last.hurt < HURT_TICKS) return poses.hurt;
    if (y > 0) return rise > -3 ? poses.rise : poses.drop;
    return ticks - last.land < CROUCH_TICKS ? poses.crouch : strideAt(ticks);
  }

  function outlookOf({ course }: State, level: Level, seen: Rectangle, blend: number): Outlook {
    const { x } = girl.at(blend);
    return {
      level,
      area: seen,
      progress: clamp(x / course.length, 0, 1),
      travel: x / UNITS_A_PIXEL,
      length: course.length / UNITS_A_PIXEL,
      flat: surface.reducedMotion,
    };
  }

  function paintLane(context: Context, outlook: Outlook, height: number): void {
    const { level, progress } = outlook;
    // Daylight outshines the butterfly as the morning comes on.
    const glow = level === 'city' ? 1 : 0.7 * (1 - progress);
    lookAt({ ...SIGHTS[level], y: SIGHTS[level].y - (JUMP_FOLLOWED * height) / UNITS_A_PIXEL });
    paintScenery(context, outlook);
    const lit = { x: GIRL_X, y: GROUND_Y - 20 - height / UNITS_A_PIXEL };
    lamp(context, lit, glow, (pool) => paintLitScenery(pool, outlook));
    if (isTall && level === 'city') paintReflection(context, outlook, surface.reducedMotion ? 0 : ticks);
  }

  /** All that the player must see, which goes in front of an owner's signs. */
  function paintAction(context: Context, state: State, blend: number): void {
    const { x, y } = girl.at(blend);
    const shake = surface.reducedMotion ? 0 : Math.max(0, 3 - (ticks - last.hurt) / 3) * (ticks % 2 ? 1 : -1);
    context.save();
    const shift = shiftOf('lane', isTall);
    context.translate(shift.x + Math.round(shake), shift.y);
    raced.get()?.paintGhost(context, state, x, blend);
    paintButterfly(context, butterflyOf({ height: y, startle }, ticks), ticks);
    paintThings(context, area, state.course.things, x, ticks);
    effects.paint(context, blend);
    if (!surface.isBackdrop()) paintLeap(context, state, x, surface.reducedMotion ? 0 : ticks);
    paintRunner(context, poseOf(state), y);
    context.restore();
    if (!surface.isBackdrop()) paintGauges(context, area, state);
    paintFade(context, (state.course.length - state.girl.x) / SPEED);
  }

  function paintFade(context: Context, ticksLeft: number): void {
    context.globalAlpha = clamp(1 - Math.min(ticks - last.enter, ticksLeft) / FADE_TICKS, 0, 1);
    context.fillStyle = surface.theme.background;
    context.fillRect(area.x, area.y, area.width, area.height);
  }

  /** Paints all that a scene will need, in both of its lights. */
  function paintAhead(context: Context, scene: Scene): void {
    if (!isLevel(scene)) return painterOf(scene)(context, { told: LINE_TICKS, ticks: 0, lamp, area });
    // The first length shows the woods, and the second the fields after them.
    for (const length of [Infinity, -Infinity]) {
      const outlook = { level: scene, area, progress: 0.5, travel: 0, length };
      paintScenery(context, outlook);
      paintLitScenery(context, outlook);
    }
    paintRunner(context, strideAt(0), 0);
    KIT.companion();
    KIT.things();
    played.get()?.prepareEndings();
  }

  /** Keeps the sets of what is shown and of what comes next, and paints both ahead. */
  function prepareFor(shown: SetName, next: Scene | undefined): void {
    const coming = next ? [shown, next] : [shown];
    keepSets(surface, coming);
    foresee(`${coming.join()} ${Boolean(played.get())}`, () =>
      coming.filter((each) => each !== 'cover').map((each) => (onto: Context) => paintAhead(onto, each)),
    );
  }

  /** The ending, once it is both reached and loaded. A backdrop and a demo have none. */
  function endingOf({ outcome }: State): ReturnType<typeof played.get> {
    return outcome && surface.phase() === 'ended' && !surface.isBackdrop() ? played.get() : undefined;
  }

  return {
    area(layout) {
      area = surface.isBackdrop() ? WHOLE_SCENE : areaOf(layout);
      return area;
    },

    resize(layout) {
      isTall = layout.tall;
      gallery?.release();
      const owner = surface.isBackdrop() ? null : surface.owner();
      gallery = owner ? owned.get()?.createGallery(surface, owner, layout) : undefined;
    },

    dispose: () => gallery?.release(),

    event(event) {
      effects.event(event, latest);
      if (event.type === 'enter' || event.type === 'land' || event.type === 'hurt') last[event.type] = ticks;
      if (event.type === 'enter') told = 0;
    },

    tick(state) {
      latest = state;
      ticks += 1;
      girl.follow(state.girl);
      effects.tick();
      if (ticks % 4 === 0 && state.hearts > 0)
        effects.shed(butterflyOf({ height: state.girl.y, startle }, ticks));
      startle = approach(startle, Number(isBuzzed(state) || ticks - last.hurt < HURT_TICKS), 0.07);
      // A skipped line hurries the picture on, and does not cut it.
      const due = state.outcome ? Infinity : state.line * LINE_TICKS + state.ticks;
      if (!surface.showsCover()) told = approach(told, due, 5);
    },

    paint(context, state, blend) {
      const { scene } = state;
      const still = surface.reducedMotion ? 0 : ticks;
      const ending = endingOf(state);
      lookAt(SIGHTS[surface.showsCover() ? 'cover' : scene]);
      if (surface.showsCover()) {
        frame(context, area, shiftOf('cover', isTall), (seen) => paintPoster(context, seen, still));
        return prepareFor('cover', scene);
      }
      if (ending) {
        ending.paintEnding(context, state, { told, ticks: still, lamp, area }, isTall);
        // A whole level is too large to keep ready for another run.
        return prepareFor(scene, isLevel(opening) ? undefined : opening);
      }
      if (isLevel(scene)) {
        frame(context, area, shiftOf('lane', isTall), (seen) =>
          paintLane(context, outlookOf(state, scene, seen, blend), girl.at(blend).y),
        );
        if (!gallery) paintAction(context, state, blend);
      } else {
        frame(context, area, shiftOf(scene, isTall), (seen) =>
          painterOf(scene)(context, { told, ticks, lamp, area: seen }),
        );
        paintFade(context, Infinity);
      }
      prepareFor(scene, NEXT_SCENES[scene]);
    },

    overpaint(context, state, blend) {
      if (surface.showsCover()) return gallery?.paintOnCover(context);
      if (endingOf(state)) return gallery?.paintAtEnding(context);
      const { scene } = state;
      if (!gallery || !isLevel(scene)) return;
      frame(context, area, shiftOf('lane', isTall), (seen) =>
        gallery?.paintAlongLane(context, outlookOf(state, scene, seen, blend)),
      );
      context.imageSmoothingEnabled = false;
      paintAction(context, state, blend);
    },
  };
}

export const view: View<Runner> = pixelView(SCENE, createPainter);
