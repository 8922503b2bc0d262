import { clamp, isSame, type Point, type Rectangle } from '@pocket-arcade/core';
import {
  ACT_TICKS,
  PAGE,
  PLANK,
  PUFF,
  WALL,
  rules,
  type Pigs,
  type State,
} from '@pocket-arcade/core/three-pigs';
import {
  canvasView,
  createPen,
  createPhotos,
  createTween,
  easeOut,
  type Layout,
  type Painter,
  type Pen,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { paintApple } from './art/apple.ts';
import { paintGust } from './art/debris.ts';
import { paintPicture, paintSmoke } from './art/house.ts';
import { PERCHES, createCast } from './scene/cast.ts';
import { createEffects } from './scene/effects.ts';
import { COLOUR, INK } from './palette.ts';
import { CLOSE_UP, brokenWall, paintCover, paintLastPage } from './scene/poster.ts';
import { createScenery, middleOf, type Scenery } from './scene/scenery.ts';
import { captionOf } from './wording.ts';

const TRAIL_TICKS = 14;
/** The pigs are in view for a moment before the first brick of a house is laid. */
const LAYING = { startsAtTick: 50, ticks: 66, dropTicks: 10 } as const;
/** A wall that is not seen being laid still takes this long to appear, as it is too much to bake in one frame. */
const APPEARING_TICKS = 16;
/** The apple is drawn this much larger than it bounces, so that a phone shows it plainly. */
const APPLE_SCALE = 1.45;
const APPLE_OVERHANG = 6;

/** The edge of the illustration, inside a margin of paper. */
function plateOf({ x, y, width, height }: Rectangle): string {
  return `M${x + 20} ${y + 5}h${width - 40}q15 0 15 15v${height - 40}q0 15-15 15H${x + 20}q-15 0-15-15V${y + 20}q0-15 15-15Z`;
}

/** What is baked for a layout. It is kept from run to run. */
interface Book {
  layout: Layout;
  scenery: Scenery;
  closeUp: Scenery;
}

function createPainter(surface: Surface<Pigs>, first: State, kept: { book?: Book }): Painter<Pigs> {
  const effects = createEffects(surface);
  const cast = createCast(first);
  const photos = createPhotos(() => surface.refresh());
  const picture = (): HTMLImageElement | null => photos.get(surface.options().picture);
  const apple = createTween(first.ball, 60);
  const coverWall = brokenWall();
  let book: Book;
  let trail: Point[] = [];
  let spin = 0;
  let ticks = 0;
  let frames = 0;

  function paintWall(pen: Pen, state: State, time: number): void {
    const { act, actTicks, laid, tumbleTicks } = state;
    // A host's picture is a secret, so its wall is not laid at leisure.
    const laying = act === 'building' && !surface.options().picture && !surface.reducedMotion;
    const builtTicks = act === 'building' ? ACT_TICKS.building - actTicks : Infinity;
    const layingTicks = laying ? builtTicks - LAYING.startsAtTick : Infinity;
    for (const brick of state.bricks) {
      const landed = (layingTicks - (LAYING.ticks * brick.id) / laid) / LAYING.dropTicks;
      const isDue = surface.phase() === 'ready' || builtTicks >= (APPEARING_TICKS * brick.id) / laid;
      if (landed <= 0 || !isDue) continue;
      const { x, y } = middleOf(brick);
      const wobble = tumbleTicks === null ? 0 : 0.09 * Math.sin(time / 3 + brick.id);
      const pose = { x, y: y - 26 * (1 - easeOut(landed)), angle: wobble + effects.jolt(brick.id) };
      pen.at(pose, () => book.scenery.brick(pen, brick, state.material));
    }
  }

  /** A fallen house's roof sails away, and the next one's is lowered into place. */
  function paintRoof(pen: Pen, state: State, time: number): void {
    const { act, actTicks, material, house } = state;
    const gone = ACT_TICKS[act] - actTicks;
    let lift = 0;
    if (act === 'fallen') lift = clamp(gone / 70, 0, 1) ** 2;
    if (act === 'building' && house > 0) lift = 1 - easeOut(gone / 40);
    if (surface.reducedMotion) lift = 0;
    if (lift === 0) paintSmoke(pen, time);
    pen.at({ x: 120 * lift, y: -150 * lift, angle: -0.25 * lift }, () => {
      book.scenery.roof(pen, material);
      if (picture()) cast.paintPigs(pen, state, PERCHES.roof, time);
    });
  }

  function paintFlight(pen: Pen, { act, gust }: State, blend: number, time: number): void {
    if (gust) {
      // It grows out of the wolf's mouth, and thins out under the eaves.
      const y = gust.y - PUFF.speed * blend;
      const scale = clamp((PLANK.y + 20 - y) / 128, 0, 1);
      const pose = { x: gust.x, y, scale, stretch: 1 + 0.06 * Math.sin(time / 2) };
      pen.faint((y - WALL.y) / 60 + 0.2, () => pen.at(pose, () => paintGust(pen)));
    }
    if (act === 'dropped' || act === 'fallen') return;
    pen.faint(0.5, () => {
      for (const [age, { x, y }] of trail.entries()) pen.oval(COLOUR.white, x, y, 15 - age);
    });
    const { x, y } = apple.at(blend);
    const resting = act === 'flying' ? 0 : APPLE_OVERHANG;
    pen.at({ x, y: y - resting, scale: APPLE_SCALE, angle: spin }, () => paintApple(pen));
  }

  function paintPlay(pen: Pen, state: State, blend: number, time: number): void {
    const image = picture();
    const caption = captionOf(rules.snapshot(state));
    book.scenery.backdrop(pen);
    pen.at(effects.shake(), () => {
      if (!image) cast.paintPigs(pen, state, PERCHES.room, time);
      // The peepholes give nothing away until the first brick has gone.
      else if (state.bricks.length < state.laid) paintPicture(pen, image);
      paintWall(pen, state, time);
      paintRoof(pen, state, time);
    });
    if (caption) pen.write(INK, surface.t(caption), PAGE.width / 2, 366, 29, 620);
    cast.paintWolf(pen, state, blend, time);
    effects.paint(pen, blend);
    paintFlight(pen, state, blend, time);
    // The last page may follow either of these.
    if (state.act === 'dropped' || state.act === 'fallen') book.closeUp.prepare(frames++, state.material);
  }

  return {
    resize(layout) {
      // Only a run's first sizing finds all as it was. A later one may follow a lost context.
      if (book || !kept.book || !isSame(kept.book.layout, layout)) {
        kept.book?.scenery.release();
        kept.book?.closeUp.release();
        kept.book = { layout, scenery: createScenery(layout), closeUp: createScenery(layout, CLOSE_UP) };
      }
      book = kept.book;
    },

    event(event) {
      effects.event(event);
      cast.event(event);
    },

    tick(state) {
      const flying = state.act === 'flying';
      ticks += 1;
      effects.tick(state);
      cast.tick(state);
      trail = flying ? [apple.at(1), ...trail].slice(0, TRAIL_TICKS) : [];
      spin = flying ? spin + state.ball.vx * 0.04 : 0;
      apple.follow(state.ball);
    },

    paint(context, state, blend) {
      const pen = createPen(context, surface.theme.font);
      const time = surface.reducedMotion ? 0 : ticks + blend;
      if (surface.isBackdrop()) return paintPlay(pen, state, blend, time);
      const plate = plateOf(book.layout.visible);
      pen.within(plate, () => {
        if (surface.showsCover()) paintCover(pen, book.scenery, coverWall, time);
        else if (state.winner) paintLastPage(pen, book.closeUp, state, picture(), time);
        else paintPlay(pen, state, blend, time);
      });
      pen.line(INK, 2.6, plate);
    },

    dispose: () => photos.dispose(),
  };
}

export const view: View<Pigs> = (surface) => {
  const kept = {};
  return canvasView<Pigs>((_, first) => createPainter(surface, first, kept))(surface);
};
