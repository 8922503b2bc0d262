import { TICKS_A_SECOND, approach, type Rectangle } from '@pocket-arcade/core';
import type { Cafe, Scene, State } from '@pocket-arcade/core/cozy-cafe';
import {
  bakeLater,
  canvasView,
  createPen,
  createPhotos,
  easeOut,
  type Baked,
  type Context,
  type Drawing,
  type Painter,
  type Pen,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { WHOLE, pathOf, type Easel } from './art/easel.ts';
import { paintBooks } from './scene/books.ts';
import { paintBoombox } from './scene/boombox.ts';
import { drawDisc } from './scene/close-up.ts';
import { paintCoffee } from './scene/coffee.ts';
import { paintGallery } from './scene/gallery.ts';
import { paintMenu } from './scene/menu.ts';
import { paintRoom } from './scene/room.ts';
import { STREET, paintStreet } from './scene/street.ts';
import { paintTree } from './scene/tree.ts';

const SCENES: Record<Scene, (easel: Easel) => void> = {
  street: paintStreet,
  room: paintRoom,
  boombox: paintBoombox,
  books: paintBooks,
  gallery: paintGallery,
  coffee: paintCoffee,
  tree: paintTree,
  menu: paintMenu,
};

const TICKS = { dissolve: 16, lift: 9, press: 24 } as const;
/** Baked pictures are large, so one that has not been drawn for this many frames is let go. */
const KEEP_FRAMES = 120;

function createPainter(surface: Surface<Cafe>, first: State): Painter<Cafe> {
  const stills = new Map<string, { draw: Baked; frame: number }>();
  const lifts = new Map<string, number>();
  const pressedAt = new Map<string, number>();
  const photos = createPhotos(() => surface.refresh());
  let shown = { scene: first.scene, opening: first.opening, since: 0 };
  /** The scene that was just left, with its door as it stood, which dissolves into the new one. */
  let before: Pick<State, 'scene' | 'opening'> | null = null;
  let scale = 1;
  let density = 1;
  let ticks = 0;
  let frame = 0;

  function createEasel(context: Context, state: State, scene: Scene, now: number): Easel {
    const { reducedMotion } = surface;
    function still(name: string, area: Rectangle, paint: Drawing, onto?: Pen): void {
      const key = `${scene} ${name}`;
      const draw = stills.get(key)?.draw ?? bakeLater(area, scale, paint);
      stills.set(key, { draw, frame });
      draw(onto?.context ?? context);
    }
    return {
      pen: createPen(context, surface.theme.font),
      state,
      seconds: reducedMotion ? 0.6 : now / TICKS_A_SECOND,
      reducedMotion,
      pixelsAUnit: scale / density,
      inviting: surface.phase() === 'playing' && surface.pilot() === 'person',
      t: (key, values) => surface.t(key, values),
      lift: (id) => easeOut(lifts.get(id) ?? 0),
      press: (name) =>
        reducedMotion ? 0 : Math.max(0, 1 - (now - (pressedAt.get(name) ?? -Infinity)) / TICKS.press),
      still,
      photo: photos.get,
    };
  }

  function paintScene(context: Context, state: State, scene: Scene, now: number): void {
    const easel = createEasel(context, state, scene, now);
    easel.pen.within(pathOf(scene === 'street' ? STREET : WHOLE), () => {
      SCENES[scene](easel);
      if (scene !== 'street' && scene !== 'room') drawDisc(easel, 'back', 'back');
    });
  }

  return {
    resize(layout) {
      if (layout.scale !== scale) stills.clear();
      ({ scale, density } = layout);
    },
    event(event) {
      pressedAt.set(event.type === 'button' ? event.key : event.type, ticks);
    },
    tick({ scene, opening, hovered }) {
      ticks += 1;
      if (scene !== shown.scene) [before, shown] = [shown, { scene, opening, since: ticks }];
      shown.opening = opening;
      if (hovered && !lifts.has(hovered)) lifts.set(hovered, 0);
      const step = surface.reducedMotion ? 1 : 1 / TICKS.lift;
      for (const [id, lift] of lifts) lifts.set(id, approach(lift, Number(id === hovered), step));
    },
    paint(context, state, blend) {
      const now = ticks + blend;
      const left = 1 - (now - shown.since) / TICKS.dissolve;
      paintScene(context, state, state.scene, now);
      if (before && left > 0 && !surface.reducedMotion) {
        const { scene, opening } = before;
        const easel = createEasel(context, state, scene, now);
        easel.pen.faint(left, () =>
          easel.still(`left at ${shown.since}`, WHOLE, (pen) =>
            paintScene(pen.context, { ...state, opening }, scene, now),
          ),
        );
      }
      frame += 1;
      for (const [key, still] of stills) if (frame - still.frame > KEEP_FRAMES) stills.delete(key);
    },
    dispose: () => photos.dispose(),
  };
}

export const view: View<Cafe> = canvasView(createPainter);
