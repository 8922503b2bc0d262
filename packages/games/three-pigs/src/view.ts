import { clamp, isSame, type Point, type Rectangle } from '@pocket-arcade/core';
import { PAGE, PLANK, PUFF, WALL, rules, type Pigs, type State } from '@pocket-arcade/core/three-pigs';
import {
  canvasView,
  createLookahead,
  createPen,
  createTween,
  type Painter,
  type Pen,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { paintApple, paintTrail } from './art/apple.ts';
import { paintGust } from './art/gust.ts';
import { paintSmoke } from './art/house.ts';
import { paintLane } from './art/lane.ts';
import type { Gallery } from './owner/gallery.ts';
import { INK, applePaint } from './palette.ts';
import { owned, played } from './parts.ts';
import { createBook, type Book, type Turn } from './scene/book.ts';
import { CAMERAS, UNMOVED, type Camera } from './scene/camera.ts';
import { PERCHES, createCast } from './scene/cast.ts';
import type { Effects } from './scene/effects.ts';
import { paintWall, roofPose, roomPose, ruinOf } from './scene/house.ts';
import { brokenWall, paintTitlePage } from './scene/poster.ts';
import type { Scenery } from './scene/scenery.ts';
import { captionOf } from './wording.ts';

const TRAIL_TICKS = 18;
/** The next page is looked over this often, since a picture may have loaded or the layout changed. */
const LOOK_TICKS = 20;
/** With less than this share of its bricks, a house will soon fall. */
const FALLING_SHARE = 0.5;
/** The apple is drawn larger than it bounces. At rest its middle is this far above the plank, for each time its size. */
const APPLE_HEIGHT = 16;

/** The edge of the illustration, inside a margin of paper. */
function plateOf({ x, y, width, height }: Rectangle): string {
  return `M${x + 20} ${y + 5}h${width - 40}q15 0 15 15v${height - 40}q0 15-15 15H${x + 20}q-15 0-15-15V${y + 20}q0-15 15-15Z`;
}

/** What outlasts a run. */
interface Kept {
  book?: Book;
  /** The houses that have fallen, so that the next run's walls hide the owner's next works. */
  fallen: number;
}

function createPainter(surface: Surface<Pigs>, first: State, kept: Kept): Painter<Pigs> {
  const cast = createCast(first);
  const apple = createTween(first.ball, 60);
  const coverWall = brokenWall();
  const firstWork = kept.fallen;
  const lookAhead = createLookahead();
  let effects: Effects | undefined;
  let gallery: Gallery | undefined;
  let book: Book;
  let trail: Point[] = [];
  let spin = 0;
  let ticks = 0;
  /** Each whole picture allows one look ahead, however many ticks follow it. */
  let mayLook = false;

  function camera(): Camera {
    if (book.layout.tall) return CAMERAS.tall;
    return surface.device() === 'touch' && surface.pilot() === 'person' && !surface.isBackdrop()
      ? CAMERAS.touch
      : CAMERAS.wide;
  }

  function paintHouse(pen: Pen, scenery: Scenery, state: State, time: number): void {
    const picture = played.get()?.pictureOf(surface);
    const ruin = surface.reducedMotion ? Number(state.act === 'fallen') : ruinOf(state);
    pen.at(roomPose(ruin), () => scenery.room(pen));
    const beside = picture ? undefined : gallery?.paintRoom(pen, state);
    if (!picture) cast.paintPigs(pen, state, beside?.room ?? PERCHES.room, time);
    // The peepholes give nothing away until the first brick has gone.
    else if (state.bricks.length < state.laid) played.get()?.paintPicture(pen, picture);
    paintWall(pen, surface, scenery, effects, state, time);
    if (ruin === 0) paintSmoke(pen, time);
    pen.at(roofPose(ruin), () => {
      scenery.roof(pen, state.material);
      cast.paintPigs(pen, state, picture ? PERCHES.roof : (beside?.roof ?? []), time);
      gallery?.paintNameBoard(pen);
    });
  }

  function paintFlight(pen: Pen, { act, gust, material }: State, blend: number, time: number): void {
    const { place, ground, apple: size } = camera();
    if (gust) {
      // It grows out of the wolf's mouth, and thins out under the eaves.
      const y = gust.y - PUFF.speed * blend;
      const scale = clamp((PLANK.y + 20 - y) / 128, 0, 1);
      const pose = {
        ...place({ x: gust.x, y }),
        scale: scale * ground.scale,
        stretch: 1 + 0.06 * Math.sin(time / 2),
      };
      pen.faint((y - WALL.y) / 60 + 0.2, () => pen.at(pose, () => paintGust(pen)));
    }
    if (act === 'dropped' || act === 'fallen') return;
    const ball = apple.at(blend);
    const plank = place({ x: ball.x, y: PLANK.y });
    const now = act === 'flying' ? place(ball) : { x: plank.x, y: plank.y - APPLE_HEIGHT * size };
    paintTrail(pen, [now, ...trail.map(place)], 17 * size);
    pen.at({ ...now, scale: size, angle: spin }, () => paintApple(pen, applePaint(material)));
  }

  function paintPlay(pen: Pen, turn: Turn, state: State, blend: number, time: number): void {
    const { zoom, ground, place, wolf, lane } = camera();
    const scenery = turn(zoom);
    const caption = captionOf(rules.snapshot(state));
    pen.at(zoom, () => {
      scenery.backdrop(pen);
      pen.at(effects?.shake() ?? UNMOVED, () => paintHouse(pen, scenery, state, time));
      if (caption) pen.write(INK, surface.t(caption), PAGE.width / 2, 366, 30, 500);
    });
    pen.at(ground, () => {
      if (lane) paintLane(pen, state.wolf.x, lane);
      cast.paintWolf(pen, state, wolf, blend, time);
    });
    effects?.paint(pen, blend, place);
    paintFlight(pen, state, blend, time);
  }

  function paintPage(pen: Pen, state: State, blend: number, time: number): void {
    const { tall } = book.layout;
    const ending = played.get();
    if (surface.showsCover()) {
      paintTitlePage(pen, book.open(UNMOVED), coverWall, tall, time);
      return gallery?.paintNameBoard(pen);
    }
    if (ending && state.winner)
      return ending.paintLastPage(pen, surface, tall, book.open, gallery, state, time);
    paintPlay(pen, book.open, state, blend, time);
  }

  /** Paints what the book will turn to next: the first wall when it is laid, another roof, or the last page. */
  function paintNext(pen: Pen, state: State): void {
    const { house, lives, options } = state;
    if (surface.showsCover()) return paintPlay(pen, book.page, { ...state, act: 'serving' }, 0, 0);
    const material = options.houses[house + 1];
    if (lives > 0 && material) return book.page(camera().zoom).roof(pen, material);
    const last: State = { ...state, winner: lives > 0 ? 'wolf' : 'pigs' };
    played.get()?.paintLastPage(pen, surface, book.layout.tall, book.page, gallery, last, 0);
  }

  return {
    resize(layout) {
      // Only a run's first sizing finds all as it was. A later one may follow a lost context.
      if (book || !kept.book || !isSame(kept.book.layout, layout)) {
        kept.book?.release();
        kept.book = createBook(layout);
      }
      book = kept.book;
      gallery?.release();
      gallery = owned.get()?.createGallery(surface, layout, firstWork);
    },

    event(event) {
      if (event.type === 'fall') kept.fallen += 1;
      // The streak would double back on itself.
      if (event.type === 'bounce' || ('cause' in event && event.cause === 'apple')) trail = [];
      effects?.event(event);
      cast.event(event);
    },

    tick(state) {
      const flying = state.act === 'flying';
      ticks += 1;
      effects ??= played.get()?.createEffects(surface);
      effects?.tick(state);
      cast.tick(state);
      trail = flying ? [apple.at(1), ...trail].slice(0, TRAIL_TICKS) : [];
      spin = flying ? spin + state.ball.vx * 0.04 : 0;
      apple.follow(state.ball);
      const isFalling = state.bricks.length < FALLING_SHARE * state.laid;
      if (mayLook && !state.winner && (surface.showsCover() || isFalling || state.lives === 0)) {
        mayLook = false;
        lookAhead(`${Math.floor(ticks / LOOK_TICKS)}`, (context) =>
          paintNext(createPen(context, surface.theme.font), state),
        );
      }
    },

    aim(point) {
      const { x, y, scale } = book ? camera().ground : UNMOVED;
      return { x: (point.x - x) / scale, y: (point.y - y) / scale };
    },

    paint(context, state, blend) {
      const pen = createPen(context, surface.theme.font);
      const time = surface.reducedMotion ? 0 : ticks + blend;
      if (surface.isBackdrop()) return paintPlay(pen, book.open, state, blend, time);
      const plate = plateOf(book.layout.visible);
      pen.within(plate, () => paintPage(pen, state, blend, time));
      pen.line(INK, 2.6, plate);
      mayLook = true;
    },

    dispose: () => gallery?.release(),
  };
}

export const view: View<Pigs> = (surface) => {
  const kept = { fallen: 0 };
  return canvasView<Pigs>((_, first) => createPainter(surface, first, kept))(surface);
};
