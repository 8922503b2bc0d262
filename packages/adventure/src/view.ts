// A view of a world. A title says what is shown, through which lens, and with which layers.
import { clamp, lerp } from '@pocket-arcade/core';
import { SCENE, type Adventure, type State } from '@pocket-arcade/core/adventure';
import {
  pixelView,
  type Context,
  type Easel,
  type Layout,
  type PixelPainter,
  type Surface,
  type ViewInstance,
} from '@pocket-arcade/stage';
import type { Moment, Mood, SceneLayer } from './scene/layer.ts';
import type { Lens } from './scene/lens.ts';
import { paintScene, type Take } from './scene/room.ts';
import { createScenery, landAhead, screenOf } from './scene/scenery.ts';

const DECK_RISE_TICKS = 10;

/** What the picture is laid out for. */
export interface Shot {
  lens: Lens;
  layers: readonly SceneLayer[];
  /** A picture in place of the room's. */
  still?: (context: Context, state: State, moment: Moment) => void;
  /** The room that follows it, so that its sprites can be made ahead. */
  next?: Pick<Take, 'lens' | 'layers'>;
}

export interface Director<Shown extends State = State> {
  /** The shot is set up afresh whenever this changes. Nothing is drawn while it is empty. */
  subjectOf(state: Shown): string;
  shoot(layout: Layout, state: Shown): Shot;
  moodOf(state: Shown): Mood;
}

/** A backdrop draws the whole scene, of which its box shows the part round the hero. */
export function backdropLens(layout: Layout): Lens {
  return { ...layout, frame: SCENE };
}

export function worldView<T extends Adventure>(
  surface: Surface<T>,
  director: Director<T['state']>,
): ViewInstance<T> {
  let layout: Layout | undefined;
  let subject = '';
  let shot: Shot | undefined;

  function createPainter({ options }: State, { foresee, lookAt }: Easel): PixelPainter<T> {
    const scenery = createScenery(options.level);
    let ticks = 0;
    let speechShare = 0;

    return {
      area: ({ visible }) => (surface.isBackdrop() && !shot?.still ? { x: 0, y: 0, ...SCENE } : visible),
      event: (event) => shot?.layers.forEach((layer) => layer.event?.(event)),

      tick(state) {
        ticks += 1;
        speechShare = clamp(speechShare + ((state.speech ?? state.talk) ? 1 : -1) / DECK_RISE_TICKS, 0, 1);
        shot?.layers.forEach((layer) => layer.tick?.(state));
      },

      paint(context, state, blend) {
        if (!shot) return;
        const { lens, layers, still, next } = shot;
        const isStill = surface.reducedMotion;
        const { x, y, before } = state.camera;
        const jolt = layers.reduce((sum, layer) => sum + (layer.jolt?.() ?? 0), 0);
        const camera = {
          x: Math.round(lerp(before.x, x, blend)),
          y: Math.round(lerp(before.y, y, blend)) + jolt,
        };
        const moment = { ...director.moodOf(state), camera, ticks: isStill ? 0 : ticks, blend, isStill };
        if (still) still(context, state, moment);
        else lookAt(paintScene(context, state, moment, { lens, layers, scenery, speechShare }));
        foresee(`${subject} ${screenOf(state).join()}`, () => [
          (onto) => next && paintScene(onto, state, moment, { ...next, scenery, speechShare }),
          ...(still ? [] : landAhead(state, moment.tileset)),
          ...layers.flatMap((layer) => layer.ahead?.(state) ?? []),
        ]);
      },

      overpaint: (context) => shot?.layers.forEach((layer) => layer.glaze?.(context)),
    };
  }

  const picture = pixelView<T>(SCENE, (_, state, easel) => createPainter(state, easel))(surface);

  function strike(): void {
    shot?.layers.forEach((layer) => layer.release?.());
    shot = undefined;
  }

  return {
    ...picture,
    resize(next) {
      layout = next;
      strike();
    },
    render(state, blend) {
      const now = director.subjectOf(state);
      if (!layout || !now) return;
      if (!shot || now !== subject) {
        strike();
        subject = now;
        shot = director.shoot(layout, state);
        picture.resize(shot.lens);
      }
      picture.render(state, blend);
    },
    dispose() {
      strike();
      picture.dispose();
    },
  };
}
