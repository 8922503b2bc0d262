import { TICKS_A_SECOND, approach, type Rectangle } from '@pocket-arcade/core';
import type { Cafe, Scene, State } from '@pocket-arcade/core/cozy-cafe';
import {
  bakeLater,
  canvasView,
  createLookahead,
  createPen,
  createPhotos,
  easeOut,
  type Baked,
  type Context,
  type Layers,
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
/** A scene that could not be baked ahead is baked while the last picture of the one before is held this long. */
const HOLD_FRAMES = 6;
/** A page or a picture that has not been drawn for this many ticks is let go. */
const KEEP_TICKS = 45;

/** What has been baked, which outlasts a run. */
interface Store {
  /** The layout that it was baked for. */
  fit: string;
  ticks: number;
  stills: Map<string, { draw: Baked; shot: string; drawnAt: number }>;
}

type Shot = Pick<State, 'scene' | 'opening' | 'tree'>;

/** Each tree has a landscape and blossom of its own. */
function nameOf({ scene, tree }: Shot): string {
  return scene === 'tree' ? `tree ${tree.seed}` : scene;
}

function areaOf({ scene }: Shot): Rectangle {
  return scene === 'street' ? STREET : WHOLE;
}

function createPainter(surface: Surface<Cafe>, first: State, store: Store): Painter<Cafe> {
  const { stills } = store;
  const isBackdrop = surface.isBackdrop();
  const lifts = new Map<string, number>();
  const pressedAt = new Map<string, number>();
  const photos = createPhotos(() => surface.refresh());
  let lookAhead = createLookahead();
  let shown = shotOf(first);
  /** The scene that was just left, with its door as it stood, which dissolves into the new one from a tick. */
  let before: { shot: Shot; hold: number; from: number; picture?: Baked } | undefined;
  let scale = 1;
  let density = 1;
  let visible = WHOLE;
  let ticks = 0;
  let isNewFrame = false;

  /** The book and the menu are blank without their words, so a backdrop looks out at the street instead. */
  function shotOf({ scene, opening, tree }: State): Shot {
    return { scene: isBackdrop && (scene === 'books' || scene === 'menu') ? 'street' : scene, opening, tree };
  }

  /** A backdrop may show only a sliver of a scene, much enlarged. */
  function bakeSeen(area: Rectangle, paint: Layers): Baked {
    return bakeLater(isBackdrop && area.height >= WHOLE.height ? visible : area, scale, paint);
  }

  function createEasel(context: Context, state: State, now: number): Easel {
    const { reducedMotion } = surface;
    const shot = nameOf(state);
    function still(name: string, area: Rectangle, paint: Layers, onto?: Pen): void {
      const key = `${shot} ${name}`;
      const draw = stills.get(key)?.draw ?? bakeSeen(area, paint);
      stills.set(key, { draw, shot, drawnAt: store.ticks });
      draw(onto?.context ?? context);
    }
    return {
      pen: createPen(context, surface.theme.font),
      state,
      seconds: reducedMotion ? 0.6 : now / TICKS_A_SECOND,
      reducedMotion,
      pixelsAUnit: scale / density,
      inviting: surface.phase() === 'playing' && surface.pilot() === 'person',
      isBackdrop,
      t: (key, values) => surface.t(key, values),
      lift: (id) => easeOut(lifts.get(id) ?? 0),
      press: (name) =>
        reducedMotion ? 0 : Math.max(0, 1 - (now - (pressedAt.get(name) ?? -Infinity)) / TICKS.press),
      still,
      // Baking ahead fetches none of a host's pictures.
      photo: (src) => (state.visited.includes(state.scene) ? photos.get(src) : null),
    };
  }

  function paintScene(context: Context, state: State, shot: Shot, now: number): void {
    const { scene } = shot;
    const easel = createEasel(context, { ...state, ...shot }, now);
    easel.pen.within(pathOf(areaOf(shot)), () => {
      SCENES[scene](easel);
      if (scene !== 'street' && scene !== 'room') drawDisc(easel, 'back', 'back');
    });
  }

  /** The room is always kept, as every way leads back to it. */
  function letGo(): void {
    const wanted = [nameOf(shown), shown.opening?.to];
    for (const [key, { draw, shot, drawnAt }] of stills) {
      if (shot === 'room' || (wanted.includes(shot) && store.ticks - drawnAt < KEEP_TICKS)) continue;
      draw.release();
      stills.delete(key);
    }
  }

  function forgetBefore(): void {
    before?.picture?.release();
    before = undefined;
  }

  function bakeAhead(state: State): void {
    // A tree has no seed until it is reached.
    const to = state.opening && state.opening.to !== 'tree' ? state.opening.to : 'room';
    const next = before?.hold ? shown : { ...shown, scene: to };
    lookAhead(nameOf(next), (context) => paintScene(context, state, next, ticks));
  }

  return {
    resize(layout) {
      const fit = String([layout.scale, isBackdrop && [layout.width, layout.height]]);
      ({ scale, density, visible } = layout);
      if (fit === store.fit) return;
      store.fit = fit;
      for (const { draw } of stills.values()) draw.release();
      stills.clear();
      forgetBefore();
      lookAhead = createLookahead();
    },
    event(event) {
      pressedAt.set(event.type === 'button' ? event.key : event.type, ticks);
    },
    tick(state) {
      const { hovered } = state;
      const left = shown;
      ticks += 1;
      store.ticks += 1;
      shown = shotOf(state);
      if (nameOf(shown) === nameOf(left)) {
        if (isNewFrame) bakeAhead(state);
        if (before?.hold && isNewFrame) before = { ...before, hold: before.hold - 1, from: ticks };
      } else {
        const isBaked = shown.scene === 'room' || left.opening?.to === nameOf(shown);
        forgetBefore();
        before = { shot: left, hold: isBaked ? 0 : HOLD_FRAMES, from: ticks };
      }
      isNewFrame = false;
      if (hovered && !lifts.has(hovered)) lifts.set(hovered, 0);
      const step = surface.reducedMotion ? 1 : 1 / TICKS.lift;
      for (const [id, lift] of lifts) lifts.set(id, approach(lift, Number(id === hovered), step));
    },
    paint(context, state, blend) {
      const now = ticks + blend;
      const isHeld = Boolean(before?.hold);
      isNewFrame = true;
      if (!isHeld) paintScene(context, state, shown, now);
      if (before) {
        const { shot, from } = before;
        const dissolves = !surface.reducedMotion && shot.scene !== shown.scene;
        const left = isHeld ? 1 : dissolves ? 1 - (now - from) / TICKS.dissolve : 0;
        const picture = (before.picture ??= bakeSeen(areaOf(shot), (pen) =>
          paintScene(pen.context, state, shot, now),
        ));
        createPen(context).faint(left, () => picture(context));
        if (left <= 0) forgetBefore();
      }
      letGo();
    },
    dispose() {
      forgetBefore();
      photos.dispose();
    },
  };
}

export const view: View<Cafe> = (surface) => {
  const store: Store = { fit: '', ticks: 0, stills: new Map() };
  return canvasView<Cafe>((_, first) => createPainter(surface, first, store))(surface);
};
