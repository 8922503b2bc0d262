import { SCENE, showsKeepsake, type Garden, type State } from '@pocket-arcade/core/zen-garden';
import {
  pixelView,
  type Context,
  type Easel,
  type Layout,
  type PixelPainter,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import type { Gallery } from './owner/gallery.ts';
import { owned, played } from './parts.ts';
import type { Action } from './scene/action.ts';
import { paintButterfly } from './scene/butterfly.ts';
import { minuteOf } from './scene/clock.ts';
import { paintCover } from './scene/cover.ts';
import { paintDoors, paintFloor } from './scene/house.ts';
import { TALL, WIDE, unfold } from './scene/plans.ts';
import { paintPlanters } from './scene/planters.ts';
import { createScenery, type Scenery } from './scene/scenery.ts';
import { paintShelf } from './scene/shelf.ts';

/** A low backdrop keeps the view from the mountain's peak to the pond. */
const SIGHT = { x: 160, y: 64 };

export type Sight = 'cover' | 'garden' | 'keepsake';

function createPainter(
  surface: Surface<Garden>,
  state: State,
  { lookAt, foresee }: Easel,
): PixelPainter<Garden> {
  const sceneryAt = createScenery();
  const sceneryNow = (): Scenery => sceneryAt(minuteOf(surface.options()));
  let plan = WIDE;
  let layout: Layout;
  let action: Action | undefined;
  let gallery: Gallery | undefined;
  let ticks = 0;

  function sightOf(): Sight {
    if (surface.showsCover() && !surface.isBackdrop()) return 'cover';
    return surface.pilot() === 'person' && showsKeepsake(state) && played.get() ? 'keepsake' : 'garden';
  }

  /** Undefined until its part has loaded. */
  function actionNow(): Action | undefined {
    return (action ??= played.get()?.createAction(surface, state, plan));
  }

  function paintGarden(context: Context, scenery: Scenery, time: number, blend: number): void {
    const { open, bright, lamp } = scenery.light;
    const showsSigns = !surface.isBackdrop();
    scenery.paintBehind(context, plan, time);
    if (showsSigns) scenery.paintClock(context, plan);
    actionNow()?.paintGround(context, open);
    scenery.paintAir(context, time);
    paintDoors(context, bright);
    paintFloor(context, bright, plan.verandaY);
    paintPlanters(context, lamp, plan, state, action?.beds, time, showsSigns);
    if (showsSigns) paintShelf(context, lamp, plan, state.hand.tool);
    if (action) action.paint(context, lamp, blend);
    else for (const butterfly of state.butterflies) paintButterfly(context, lamp, butterfly, butterfly, time);
  }

  return {
    area: ({ visible }) => (surface.isBackdrop() ? { x: 0, y: 0, ...SCENE } : visible),
    aim: (point) => (plan === TALL ? unfold(point) : point),
    resize(next) {
      layout = next;
      if (layout.tall !== (plan === TALL)) action = undefined;
      plan = layout.tall ? TALL : WIDE;
      gallery?.dispose();
      const owner = surface.isBackdrop() ? null : surface.owner();
      gallery = owner ? owned.get()?.createGallery(surface, owner, layout) : undefined;
    },
    event(event) {
      actionNow()?.event(event);
      gallery?.event(event);
    },
    tick() {
      ticks += 1;
      actionNow()?.tick();
      gallery?.tick();
    },
    paint(context, _, blend) {
      const scenery = sceneryNow();
      const time = surface.reducedMotion ? 0 : ticks + blend;
      const sight = sightOf();
      lookAt(SIGHT);
      if (sight === 'garden') paintGarden(context, scenery, time, blend);
      else if (sight === 'keepsake') played.get()?.paintKeepsake(context, surface, state, layout, time);
      else
        paintCover(context, scenery, time, {
          plan,
          visible: layout.visible,
          showsName: !surface.isRenamed(),
        });
      // Play may begin, or the phone be turned, at any moment.
      foresee('plans', () => [WIDE, TALL].map((each) => (scratch) => scenery.paintBehind(scratch, each, 0)));
    },
    overpaint(context, _, blend) {
      const sight = sightOf();
      if (sight === 'keepsake') played.get()?.paintInscription(context, surface, state, layout);
      if (!gallery) return;
      context.imageSmoothingEnabled = false;
      const { lamp } = sceneryNow().light;
      gallery.paint(context, sight, lamp);
      // The can and the butterflies pass in front of what is hung.
      if (sight === 'garden') action?.paint(context, lamp, blend);
    },
    dispose: () => gallery?.dispose(),
  };
}

export const view: View<Garden> = pixelView(SCENE, createPainter);
