import { TICKS_A_SECOND, approach, type Rectangle } from '@pocket-arcade/core';
import { SIZE, stampsOf, type Cafe, type Stamp, type State } from '@pocket-arcade/core/cozy-cafe';
import {
  bakeLater,
  canvasView,
  createLookahead,
  createPen,
  easeOut,
  exhibitsOf,
  type Baked,
  type Context,
  type Layers,
  type Painter,
  type Pen,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { WHOLE, type Easel } from './art/easel.ts';
import { exhibitionOf } from './scene/exhibition.ts';
import { cameraOf, inPicture, inScene } from './scene/framing.ts';
import { played } from './parts.ts';
import { paintRoom } from './scene/room.ts';
import { paintStreet } from './scene/street.ts';

/** The longest side of a host's picture. */
const PRINT_PIXELS = 720;
/** To spare a phone's memory, nothing is baked with more pixels than this to a CSS pixel. */
const DENSEST = { still: 2, dissolve: 1.25 } as const;
/** On a screen that is denser than any still, what fills the frame is baked with no more pixels than this. */
const MOST_PIXELS = { still: 750_000, dissolve: 340_000 } as const;
/** These are blank without their words, so a backdrop looks out at the street instead. */
const WORDY = new Set(['books', 'menu', 'keepsake']);
/** The host's works hang in these. A close-up needs their memory for its own art. */
const HUNG = new Set(['room', 'gallery']);

const TICKS = { dissolve: 16, lift: 9, press: 24 } as const;
/** A scene is baked while the last picture of the one before is held, at most this long. */
const HOLD_FRAMES = 24;
/** A page or a picture that has not been drawn for this many ticks is let go. */
const KEEP_TICKS = 45;
/** The room's walls and floor are dear to bake and every way leads back to them, so they are always kept. */
const WALLS = 'room walls';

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

function createPainter(surface: Surface<Cafe>, first: State, store: Store): Painter<Cafe> {
  const { stills } = store;
  const isBackdrop = surface.isBackdrop();
  const lifts = new Map<string, number>();
  const pressedAt = new Map<string, number>();
  const exhibits = exhibitsOf(surface, SIZE, PRINT_PIXELS);
  let lookAhead = createLookahead();
  let shown = shotOf(first);
  /** The scene that was just left, with its door as it stood, which dissolves into the new one from a tick. */
  let before: { shot: Shot; hold: number; from: number; picture?: Baked } | undefined;
  let scale = 1;
  let density = 1;
  let visible = WHOLE;
  let tall = false;
  let stamps = stampsOf(first);
  let newest: { stamp: Stamp; at: number } | undefined;
  let ticks = 0;
  let isNewFrame = false;

  function shotOf({ scene, opening, tree }: State): Shot {
    return { scene: isBackdrop && WORDY.has(scene) ? 'street' : scene, opening, tree };
  }

  function scaleAt(densest: number): number {
    return scale * Math.min(1, densest / density);
  }

  function scaleToFillFrame(kind: keyof typeof MOST_PIXELS): number {
    const most = density > DENSEST.still ? MOST_PIXELS[kind] : Infinity;
    return Math.min(scaleAt(DENSEST[kind]), Math.sqrt(most / (visible.width * visible.height)));
  }

  function createEasel(context: Context, state: State, now: number): Easel {
    const { reducedMotion } = surface;
    const { font } = surface.theme;
    const shot = nameOf(state);
    const camera = cameraOf(state.scene, tall);
    const seen = inScene(camera, visible);
    const owner = isBackdrop ? null : surface.owner();
    function still(name: string, area: Rectangle, paint: Layers, onto?: Pen): void {
      const key = `${shot} ${name}`;
      const fineness = camera.scale * (area === seen ? scaleToFillFrame('still') : scaleAt(DENSEST.still));
      const draw = stills.get(key)?.draw ?? bakeLater(area, fineness, paint, font);
      stills.set(key, { draw, shot, drawnAt: store.ticks });
      draw(onto?.context ?? context);
    }
    return {
      pen: createPen(context, font),
      state,
      view: seen,
      tall,
      font,
      owner,
      exhibition: exhibitionOf(state.artworks, owner),
      seconds: reducedMotion ? 0.6 : now / TICKS_A_SECOND,
      reducedMotion,
      pixelsAUnit: (camera.scale * scale) / density,
      inviting: surface.phase() === 'playing' && surface.pilot() === 'person',
      isBackdrop,
      t: (key, values) => surface.t(key, values),
      lift: (id) => easeOut(lifts.get(id) ?? 0),
      press: (name) =>
        reducedMotion ? 0 : Math.max(0, 1 - (now - (pressedAt.get(name) ?? -Infinity)) / TICKS.press),
      still,
      // Baking ahead fetches none of a host's pictures.
      print: (src) => (state.visited.includes(state.scene) ? exhibits.print(src) : null),
      spot(work, area, inPlay) {
        if (state.scene === shown.scene) exhibits.spot(work, inPicture(camera, area), inPlay);
      },
    };
  }

  function paintScene(context: Context, state: State, shot: Shot, now: number): void {
    const closeUps = played.get();
    // The room stands in for a close-up whose art has not come.
    const scene = closeUps || shot.scene === 'street' ? shot.scene : 'room';
    const easel = createEasel(context, { ...state, ...shot, scene }, now);
    easel.pen.at(cameraOf(scene, tall), () => {
      if (scene === 'street') paintStreet(easel);
      else if (scene === 'room') paintRoom(easel);
      else closeUps?.paintCloseUp(easel, scene);
      if (newest && !isBackdrop && shot === shown)
        closeUps?.paintNewStamp(easel, newest.stamp, now - newest.at);
    });
  }

  function noteStamps(state: State): void {
    const known = stamps;
    stamps = stampsOf(state);
    const stamp = stamps.find((each) => !known.includes(each));
    if (stamp) newest = { stamp, at: ticks };
  }

  /** Before the visitor first comes in, the room is baked ahead. Later its pictures leave no memory for that. */
  function isOutside({ visited }: State): boolean {
    return shown.scene === 'street' && !visited.includes('room');
  }

  function letGo(state: State): void {
    for (const [key, { draw, shot, drawnAt }] of stills) {
      const isInUse = shot === nameOf(shown) && (before || store.ticks - drawnAt < KEEP_TICKS);
      if (isInUse || key === WALLS || (shot === 'room' && isOutside(state))) continue;
      draw.release();
      stills.delete(key);
    }
    if (!HUNG.has(shown.scene)) exhibits.tidy();
  }

  function forgetBefore(): void {
    before?.picture?.release();
    before = undefined;
  }

  function bakeAhead(state: State): void {
    if (before?.hold) {
      const held = before;
      held.hold -= 1;
      held.from = ticks;
      lookAhead(nameOf(shown), (context) => {
        paintScene(context, state, shown, ticks);
        // A painting that runs out of time does not get this far. The frame that ends the baking is still held.
        held.hold = Math.min(held.hold, 1);
      });
    } else if (isOutside(state))
      lookAhead('room', (context) => paintScene(context, state, { ...shown, scene: 'room' }, ticks));
  }

  // A cafe that opens on a close-up needs its art for the cover. If that fails, the shell reports it at the first press.
  if (first.scene !== 'street' && first.scene !== 'room' && !played.get())
    played.load().then(
      () => surface.signal.aborted || surface.refresh(),
      () => {},
    );

  return {
    resize(layout) {
      const fit = String([layout.width, layout.height, layout.scale]);
      const isRefitted = fit !== store.fit;
      ({ scale, density, visible, tall } = layout);
      store.fit = fit;
      for (const [key, { draw, shot }] of stills) {
        if (!isRefitted && !key.startsWith(`${shot} host`)) continue;
        draw.release();
        stills.delete(key);
      }
      if (!isRefitted) return;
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
      noteStamps(state);
      if (nameOf(shown) === nameOf(left)) {
        if (isNewFrame) bakeAhead(state);
      } else {
        forgetBefore();
        lookAhead = createLookahead();
        before = { shot: left, hold: HOLD_FRAMES, from: ticks };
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
        const picture = (before.picture ??= bakeLater(visible, scaleToFillFrame('dissolve'), (pen) =>
          paintScene(pen.context, state, shot, now),
        ));
        createPen(context).faint(left, () => picture(context));
        if (left <= 0) forgetBefore();
      }
      letGo(state);
    },
    dispose: forgetBefore,
  };
}

export const view: View<Cafe> = (surface) => {
  const store: Store = { fit: '', ticks: 0, stills: new Map() };
  return canvasView<Cafe>((_, first) => createPainter(surface, first, store))(surface);
};
