import { lerp, type Size } from '@pocket-arcade/core';
import { SCENE, drainOf, type Mercy, type State } from '@pocket-arcade/core/mercy-quest';
import {
  pixelView,
  type Context,
  type Easel,
  type Layout,
  type Painter,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { isInView, paintCast, paintGhosts, placeAt } from './scene/cast.ts';
import { createEffects } from './scene/effects.ts';
import { paintFloor, paintWarnings } from './scene/floor.ts';
import { CLOSE, PORTRAIT, bleedOf, frameForPlay, magnified, panOf } from './scene/lens.ts';
import { uneaseOf } from './scene/mood.ts';
import {
  paintBoxes,
  paintGloom,
  paintMotes,
  paintStatus,
  paintSurround,
  paintSwoon,
} from './scene/overlays.ts';
import { paintPoster } from './scene/poster.ts';
import { createScenery, landAhead, paintCover, screenOf, type Moment } from './scene/scenery.ts';
import { paintSupper, supperGarden } from './scene/supper.ts';

function createPainter(
  surface: Surface<Mercy>,
  { options }: State,
  { foresee, lookAt }: Easel,
  frameNow: () => Size,
): Painter<Mercy> {
  const paintScenery = createScenery(options.level);
  const effects = createEffects(surface);
  let ticks = 0;

  function paintWorld(context: Context, state: State, frame: Size, moment: Moment): void {
    const { camera, blend } = moment;
    const { blood, debug } = surface.options();
    const shown = state.actors.filter((actor) => isInView(actor, camera) && (blood || actor.kind !== 'pool'));
    const hero = placeAt(state.player, blend);
    const pan = panOf(state, frame, { x: hero.x - camera.x, y: hero.y - camera.y + effects.joltPixels() });
    lookAt({ x: hero.x - camera.x, y: hero.y - camera.y });
    context.translate(-camera.x - pan.x, -camera.y - pan.y);
    paintScenery(context, moment);
    paintFloor(context, shown, moment);
    // Ghosts go under the rest, so that a crowd of them never hides an attack.
    paintGhosts(context, state, moment);
    paintWarnings(context, shown, moment);
    paintCast(context, state, shown, moment);
    paintCover(context, state, moment);
    effects.paint(context, moment);
    if (debug && state.showsBoxes) paintBoxes(context, state, shown, moment);
    context.translate(camera.x, camera.y);
    paintSurround(context, state);
    paintMotes(context, state, moment);
    context.translate(pan.x, pan.y);
    paintGloom(context, state, frame, moment);
    paintSwoon(context, state);
    if (!surface.isBackdrop()) paintStatus(context, state, frame, moment);
  }

  return {
    event: (event) => effects.event(event),

    tick() {
      ticks += 1;
      effects.tick();
    },

    paint(context, state, blend) {
      const isStill = surface.reducedMotion;
      const time = isStill ? 0 : ticks;
      const frame = frameNow();
      context.beginPath();
      context.rect(0, 0, frame.width + 2 * bleedOf(frame), frame.height);
      context.clip();
      context.translate(bleedOf(frame), 0);
      if (state.ending && !surface.isBackdrop()) return paintSupper(context, state.ending, time);
      const { x, y, before } = state.camera;
      const camera = {
        x: Math.round(lerp(before.x, x, blend)),
        y: Math.round(lerp(before.y, y, blend)) + effects.joltPixels(),
      };
      const moment = { camera, drain: drainOf(state), unease: uneaseOf(state), ticks: time, blend, isStill };
      if (surface.showsCover()) {
        paintPoster(context, time, !surface.isRenamed() && !surface.isBackdrop());
        return foresee('cover', () =>
          [SCENE, CLOSE].map((each) => (onto) => paintWorld(onto, state, each, moment)),
        );
      }
      paintWorld(context, state, frame, moment);
      foresee(screenOf(state).join(), () => [
        ...landAhead(state),
        () => supperGarden(false),
        () => supperGarden(true),
      ]);
    },
  };
}

export const view: View<Mercy> = (surface) => {
  let layout: Layout | undefined;
  /** What the picture was last laid out for. */
  let frame: Size | undefined;
  const picture = pixelView<Mercy>(SCENE, (_, state, easel) =>
    createPainter(surface, state, easel, () => frame ?? SCENE),
  )(surface);
  return {
    ...picture,
    resize(next) {
      [layout, frame] = [next, undefined];
    },
    render(state, blend) {
      if (!layout) return;
      const isBackdrop = surface.isBackdrop();
      const isPortrait = surface.showsCover() || (state.ending && !isBackdrop);
      const wanted = isPortrait ? PORTRAIT : isBackdrop ? SCENE : frameForPlay(layout);
      if (wanted !== frame) picture.resize(magnified(layout, wanted));
      frame = wanted;
      picture.render(state, blend);
    },
  };
};
