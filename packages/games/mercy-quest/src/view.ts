import { lerp } from '@pocket-arcade/core';
import { SCENE, drainOf, roomOf, type Mercy, type State } from '@pocket-arcade/core/mercy-quest';
import { pixelView, type Context, type Painter, type Surface, type View } from '@pocket-arcade/stage';
import { isInView, paintCast, paintGhosts } from './cast.ts';
import { createEffects } from './effects.ts';
import { paintFloor, paintWarnings } from './floor.ts';
import { uneaseOf } from './mood.ts';
import { paintAir, paintBoxes, paintStatus, paintSurround, paintSwoon } from './overlays.ts';
import { paintPoster } from './poster.ts';
import { createScenery, paintCover, type Moment } from './scenery.ts';
import { paintSupper } from './supper.ts';

function createPainter(surface: Surface<Mercy>, { options }: State): Painter<Mercy> {
  const paintScenery = createScenery(options.level);
  const effects = createEffects(surface, options.blood);
  let ticks = 0;

  function paintWorld(context: Context, state: State, moment: Moment): void {
    const { camera } = moment;
    const shown = state.actors.filter((actor) => isInView(actor, camera));
    context.translate(-camera.x, -camera.y);
    paintScenery(context, moment);
    paintFloor(context, shown, moment);
    // Ghosts go under the rest, so that a crowd of them never hides an attack.
    paintGhosts(context, state, moment);
    paintWarnings(context, shown, moment);
    paintCast(context, state, shown, moment);
    paintCover(context, state, moment);
    effects.paint(context, moment);
    if (state.showsBoxes) paintBoxes(context, state, shown, moment);
    context.translate(camera.x, camera.y);
    paintSurround(context, state);
    paintAir(context, roomOf(state)?.area ?? 'meadow', moment);
    paintSwoon(context, state);
    paintStatus(context, state, moment);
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
      if (state.ending) return paintSupper(context, state.ending, time);
      if (surface.phase() === 'ready' && surface.pilot() !== 'demo') return paintPoster(context, time);
      const { x, y, before } = state.camera;
      const camera = {
        x: Math.round(lerp(before.x, x, blend)),
        y: Math.round(lerp(before.y, y, blend)) + effects.joltPixels(),
      };
      paintWorld(context, state, {
        camera,
        drain: drainOf(state),
        unease: uneaseOf(state),
        ticks: time,
        blend,
        isStill,
      });
    },
  };
}

export const view: View<Mercy> = pixelView(SCENE, createPainter);
