import { approach, clamp, type Point } from '@pocket-arcade/core';
import {
  LINE_TICKS,
  SPEED,
  isLevel,
  type Level,
  type Runner,
  type Scene,
  type State,
} from '@pocket-arcade/core/butterfly-run';
import {
  createTween,
  isBlinking,
  pixelView,
  type Context,
  type Easel,
  type Painter,
  type Sprite,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { butterflyOf, paintPair, paintThings } from './scene/cast.ts';
import { createEffects } from './scene/effects.ts';
import { SCENE, UNITS_A_PIXEL } from './art/frame.ts';
import { LETTERING } from './art/lettering.ts';
import { KIT, frameOf } from './scene/kit.ts';
import { createLamp } from './scene/lamp.ts';
import { paintGauges } from './scene/overlays.ts';
import { paintPoster } from './scene/poster.ts';
import { paintLitScenery, paintScenery } from './scene/scenery.ts';
import { STORIES } from './scene/story.ts';

const TICKS_A_STRIDE_FRAME = 4;
const FADE_TICKS = 24;
const HURT_TICKS = 18;
const CROUCH_TICKS = 5;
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
  city: { x: 98, y: 128 },
  dawn: { x: 120, y: 108 },
  forest: { x: 98, y: 128 },
  reunion: { x: 100, y: 96 },
};
/** A low backdrop rises with her by this share of a jump, which keeps her head in view. */
const JUMP_FOLLOWED = 0.55;

function strideAt(ticks: number): Sprite {
  return frameOf(KIT.girl()[isBlinking(ticks) ? 'blinking' : 'run'], ticks / TICKS_A_STRIDE_FRAME);
}

function createPainter(surface: Surface<Runner>, first: State, { foresee, lookAt }: Easel): Painter<Runner> {
  const effects = createEffects(surface);
  const lamp = createLamp();
  const girl = createTween(first.girl, LONGEST_MOVE);
  const last = { enter: -Infinity, land: -Infinity, hurt: -Infinity };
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

  function paintLevel(context: Context, state: State, level: Level, blend: number): void {
    const { x, y } = girl.at(blend);
    const { things, length } = state.course;
    const progress = clamp(x / length, 0, 1);
    const outlook = {
      level,
      progress,
      travel: x / UNITS_A_PIXEL,
      length: length / UNITS_A_PIXEL,
      flat: surface.reducedMotion,
    };
    const pair = { sprite: poseOf(state), height: y, startle };
    // Daylight outshines the butterfly as the morning comes on.
    const glow = level === 'city' ? 1 : 0.7 * (1 - progress);
    lookAt({ ...SIGHTS[level], y: SIGHTS[level].y - (JUMP_FOLLOWED * y) / UNITS_A_PIXEL });
    paintScenery(context, outlook);
    lamp(context, butterflyOf(pair, ticks), glow, (pool) => paintLitScenery(pool, outlook));
    const shake = surface.reducedMotion ? 0 : Math.max(0, 3 - (ticks - last.hurt) / 3) * (ticks % 2 ? 1 : -1);
    context.save();
    context.translate(Math.round(shake), 0);
    paintThings(context, things, x, ticks);
    effects.paint(context, blend);
    paintPair(context, pair, ticks);
    context.restore();
    if (surface.phase() !== 'ended' && !surface.isBackdrop()) paintGauges(context, state);
  }

  /** Paints all that a scene will need, in both of its lights. */
  function paintAhead(context: Context, scene: Scene): void {
    if (scene === 'reunion') LETTERING.won();
    if (!isLevel(scene)) return STORIES[scene](context, { told: LINE_TICKS, ticks: 0, lamp });
    // The first length shows the woods, and the second the fields after them.
    for (const length of [Infinity, -Infinity]) {
      const outlook = { level: scene, progress: 0.5, travel: 0, length };
      paintScenery(context, outlook);
      paintLitScenery(context, outlook);
    }
    paintPair(context, { sprite: strideAt(0), height: 0, startle: 0 }, 0);
    KIT.things();
  }

  return {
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
      startle = approach(startle, Number(state.hearts === 0 || ticks - last.hurt < HURT_TICKS), 0.07);
      // A skipped line hurries the picture on, and does not cut it.
      const due = state.outcome ? Infinity : state.line * LINE_TICKS + state.ticks;
      if (!surface.showsCover()) told = approach(told, due, 5);
    },

    paint(context, state, blend) {
      const { scene, course } = state;
      lookAt(SIGHTS[surface.showsCover() ? 'cover' : scene]);
      if (surface.showsCover()) {
        paintPoster(context, surface.reducedMotion ? 0 : ticks);
        return foresee('cover', () => [(onto) => paintAhead(onto, scene)]);
      }
      if (isLevel(scene)) paintLevel(context, state, scene, blend);
      else STORIES[scene](context, { told, ticks, lamp });
      const ticksLeft = isLevel(scene) ? (course.length - state.girl.x) / SPEED : Infinity;
      context.globalAlpha = clamp(1 - Math.min(ticks - last.enter, ticksLeft) / FADE_TICKS, 0, 1);
      context.fillStyle = surface.theme.background;
      context.fillRect(0, 0, SCENE.width, SCENE.height);
      const coming = [scene, NEXT_SCENES[scene] ?? scene];
      foresee(scene, () => coming.map((each) => (onto: Context) => paintAhead(onto, each)));
    },
  };
}

export const view: View<Runner> = pixelView(SCENE, createPainter);
