import { clamp, lerp } from '@pocket-arcade/core';
import { SCENE, drainOf, type Mercy, type State } from '@pocket-arcade/core/mercy-quest';
import {
  pixelView,
  type Context,
  type Easel,
  type Layout,
  type PixelPainter,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { shield, stick } from './art/deck.ts';
import { pathsOf } from './art/paths.ts';
import type { Gallery } from './owner/gallery.ts';
import { owned, played, storied } from './parts.ts';
import { focusOf, isInView, paintAlarms, paintCast, paintGhosts, placeAt } from './scene/cast.ts';
import { paintDeck } from './scene/deck.ts';
import { createEffects } from './scene/effects.ts';
import { paintFloor, paintWarnings } from './scene/floor.ts';
import { paintHorizon } from './scene/horizon.ts';
import { HEADROOM, POSTER, SUPPER, makingWay, panOf, playLens, stillLens, type Lens } from './scene/lens.ts';
import { uneaseOf } from './scene/mood.ts';
import {
  paintBoxes,
  paintGloom,
  paintHush,
  paintMotes,
  paintStatus,
  paintSurround,
  paintSwoon,
} from './scene/overlays.ts';
import { paintPoster } from './scene/poster.ts';
import { paintLight } from './scene/trust.ts';
import { createScenery, landAhead, paintCover, screenOf, type Moment } from './scene/scenery.ts';

const HERO_LIGHT_DOTS = [60, 36];
const DECK_RISE_TICKS = 10;

type Subject = 'poster' | 'room' | 'supper';

/** What the picture is laid out for. */
interface Setup {
  subject: Subject;
  layout: Layout;
  lens: Lens;
  gallery: Gallery | undefined;
}

function createPainter(
  surface: Surface<Mercy>,
  { options }: State,
  { foresee, lookAt }: Easel,
  setupNow: () => Setup | undefined,
): PixelPainter<Mercy> {
  const paintScenery = createScenery(options.level);
  const effects = createEffects(surface);
  let ticks = 0;
  let speechShare = 0;
  let rise = 0;

  function paintRoom(context: Context, state: State, whole: Lens, moment: Moment, gallery?: Gallery): void {
    const lens = makingWay(whole, speechShare);
    const { frame } = lens;
    const { camera, blend } = moment;
    const { blood, debug } = surface.options();
    const shown = state.actors.filter((actor) => isInView(actor, camera) && (blood || actor.kind !== 'pool'));
    const hero = placeAt(state.player, blend);
    const focus = focusOf(state, blend);
    const pan = panOf(
      state,
      frame,
      {
        x: focus.x - camera.x,
        y: focus.y - camera.y - Math.round(rise) + effects.joltPixels(),
      },
      lens.tall && !surface.isBackdrop() ? HEADROOM : 0,
    );
    lookAt({ x: hero.x - camera.x, y: hero.y - camera.y });
    paintDeck(context, lens, moment.drain);
    context.beginPath();
    context.rect(0, 0, frame.width, frame.height);
    context.clip();
    context.clearRect(0, 0, frame.width, frame.height);
    context.translate(-camera.x - pan.x, -camera.y - pan.y);
    const showsBeyond = pan.y < 0 && !paintHorizon(context, state, moment);
    paintScenery(context, moment, showsBeyond ? -pan.y : 0);
    gallery?.hangRooms(context, state, moment);
    paintHush(context, state, moment);
    paintLight(context, hero, HERO_LIGHT_DOTS, moment.drain);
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
    paintGloom(context, state, whole.frame, moment);
    paintAlarms(context, shown, { x: camera.x + pan.x, y: camera.y + pan.y, ...frame }, moment);
    paintSwoon(context, state);
    if (!surface.isBackdrop()) paintStatus(context, state, frame, moment);
  }

  return {
    area: ({ visible }) =>
      surface.isBackdrop() && setupNow()?.subject === 'room' ? { x: 0, y: 0, ...SCENE } : visible,
    event: (event) => effects.event(event),

    tick(state) {
      const { player, checkpoint, keepsPlace, speech } = state;
      rise += clamp((setupNow()?.gallery?.riseFor(state) ?? 0) - rise, -1, 1);
      ticks += 1;
      speechShare = clamp(speechShare + (speech ? 1 : -1) / DECK_RISE_TICKS, 0, 1);
      effects.tick();
      const isWalking = player.state.mode === 'walk' && surface.phase() === 'playing';
      if (isWalking && checkpoint === null && !keepsPlace && surface.pilot() === 'person')
        surface.send({ type: 'keepPlace' });
    },

    paint(context, state, blend) {
      const setup = setupNow();
      if (!setup) return;
      const { subject, layout, lens, gallery } = setup;
      const isStill = surface.reducedMotion;
      const time = isStill ? 0 : ticks;
      const { x, y, before } = state.camera;
      const camera = {
        x: Math.round(lerp(before.x, x, blend)),
        y: Math.round(lerp(before.y, y, blend)) + effects.joltPixels(),
      };
      const tileset = storied.get()?.tilesetOf(options.level);
      const moment = {
        camera,
        drain: drainOf(state),
        unease: uneaseOf(state),
        ticks: time,
        blend,
        isStill,
        tileset,
      };
      const paintSupper = played.get()?.paintSupper;
      if (subject === 'supper' && state.ending) {
        paintSupper?.(context, lens, state.ending, time, gallery);
      } else if (subject === 'poster') {
        paintPoster(context, lens, time, !surface.isRenamed() && !surface.isBackdrop(), gallery);
        foresee('cover', () => [
          (onto) => paintRoom(onto, state, playLens(layout), moment),
          () => [stick(), shield('sword'), shield('dash')].map(pathsOf),
        ]);
      } else {
        paintRoom(context, state, lens, moment, gallery);
        foresee(`${screenOf(state).join()} ${Boolean(paintSupper)}`, () => [
          ...landAhead(state, tileset),
          (onto) => paintSupper?.(onto, stillLens(layout, SUPPER), 'mercy', 0),
          (onto) => state.kills.length > 0 && paintSupper?.(onto, stillLens(layout, SUPPER), 'silence', 0),
        ]);
      }
    },

    overpaint: (context) => setupNow()?.gallery?.glaze(context),
  };
}

function subjectOf(surface: Surface<Mercy>, { ending }: State): Subject {
  if (surface.showsCover()) return 'poster';
  return ending && !surface.isBackdrop() && played.get() ? 'supper' : 'room';
}

function lacksArt({ options }: State): boolean {
  return options.level.version > 1 && !storied.get();
}

function setUp(surface: Surface<Mercy>, layout: Layout, subject: Subject): Setup {
  const isBackdrop = surface.isBackdrop();
  const still = subject !== 'room' && stillLens(layout, subject === 'poster' ? POSTER : SUPPER);
  const lens = still || (isBackdrop ? { ...layout, frame: SCENE } : playLens(layout));
  const owner = isBackdrop ? null : surface.owner();
  const gallery = owner ? owned.get()?.createGallery(surface, owner, layout, lens) : undefined;
  return { subject, layout, lens, gallery };
}

export const view: View<Mercy> = (surface) => {
  let layout: Layout | undefined;
  let setup: Setup | undefined;
  const picture = pixelView<Mercy>(SCENE, (_, state, easel) =>
    createPainter(surface, state, easel, () => setup),
  )(surface);

  function strike(): void {
    setup?.gallery?.release();
    setup = undefined;
  }

  return {
    ...picture,
    reset(state) {
      picture.reset(state);
      if (lacksArt(state))
        storied.load().then(
          () => surface.refresh(),
          (error) =>
            surface.guard(() => {
              throw error;
            }),
        );
    },
    resize(next) {
      layout = next;
      strike();
    },
    render(state, blend) {
      if (!layout || lacksArt(state)) return;
      const subject = subjectOf(surface, state);
      if (subject !== setup?.subject) {
        strike();
        setup = setUp(surface, layout, subject);
        picture.resize(setup.lens);
      }
      picture.render(state, blend);
    },
    dispose() {
      strike();
      picture.dispose();
    },
  };
};
