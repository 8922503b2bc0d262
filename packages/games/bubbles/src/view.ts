import { TICKS_A_SECOND, approach, isSame, type Point } from '@pocket-arcade/core';
import { FIELD, REST_TICKS, type Bubbles, type State } from '@pocket-arcade/core/bubbles';
import {
  canvasView,
  createLookahead,
  createParticles,
  createPen,
  type Context,
  type Layout,
  type Painter,
  type Pen,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { paintPool } from './art/fish.ts';
import type { Gallery } from './owner/gallery.ts';
import { INKS, touchedInk } from './palette.ts';
import { owned, played } from './parts.ts';
import { createDrift } from './scene/bubbles.ts';
import { cameraFor } from './scene/camera.ts';
import { createHero } from './scene/cast.ts';
import { isLearning, paintLesson } from './scene/lesson.ts';
import { paintPoster, posterOf } from './scene/poster.ts';
import { RESIDENTS } from './scene/reef.ts';
import { paintDistantWhale, whaleAt } from './scene/scenery.ts';
import { createSet, type StageSet } from './scene/set.ts';
import { createWaking } from './scene/waking.ts';

/** Play runs from night to dawn. Full day is kept for the win, as pale bubbles would be lost in it. */
const DAYLIGHT = { poster: 0.25, dawn: 1, day: 2, aTick: 1 / 45 };
const AWAKE = { light: 1, bounce: 0 };
const HALF_AWAKE = { light: 0.5, bounce: 0 };
const TRAIL_TICKS = 5;
/** A run's first frames bake what they show and lay out the page, so nothing is baked ahead in them. */
const SETTLING_TICKS = 8;
/** How much water lies between the player and the reef, so that no coral is as bright as a bubble. */
const HAZE = 0.1;

function createPainter(
  surface: Surface<Bubbles>,
  first: State,
  setFor: (layout: Layout) => StageSet,
): Painter<Bubbles> {
  const { count, rounds, mode } = first.options;
  const hero = createHero(first, surface);
  const drift = createDrift(first, surface);
  const fizz = createParticles<null>(surface);
  const waking = createWaking(RESIDENTS, count * rounds, (place) => set && puff(set.onReef(place), 3));
  // A run that React hid and shows again has earned some of its light already.
  for (let touch = 0; touch < first.score; touch++) waking.send(first.hand);
  let set: StageSet | undefined;
  let gallery: Gallery | undefined;
  let lookAhead = createLookahead();
  let ticks = 0;
  let wonTicks = 0;
  let daylight = 0;

  function puff(place: Point, beads: number): void {
    fizz.burst({ ...place, look: null, count: beads, speed: 1.6, ticks: 70, gravity: -0.05 });
  }

  function paintLights(pen: Pen, { onReef }: StageSet, blend: number): void {
    fizz.each(blend, ({ x, y, life, variety }) =>
      pen.faint(life, () => pen.ring(INKS.cream, 0.6, x, y, 0.8 + 1.6 * variety)),
    );
    for (const wayAt of surface.reducedMotion ? [] : waking.flying(onReef)) {
      const [head, tail] = [wayAt(1 - blend), wayAt(TRAIL_TICKS)];
      pen.faint(0.4, () => pen.line(INKS.gold, 1.4, `M${head.x} ${head.y}L${tail.x} ${tail.y}`));
      pen.oval(INKS.cream, head.x, head.y, 2);
    }
  }

  /** The seas of dawn and day, and every resident both asleep and awake. */
  function paintAllToCome(context: Context): void {
    const pen = createPen(context);
    for (const portrait of set?.portraits ?? []) portrait(pen, HALF_AWAKE, 0);
    set?.scenery.prepare();
  }

  function paintCover(pen: Pen, { layout, scenery, portraits }: StageSet, seconds: number): void {
    const poster = posterOf(layout.tall);
    scenery.paint(pen, DAYLIGHT.poster, seconds);
    paintPool(pen, poster.light, 100);
    for (const portrait of portraits) portrait(pen, AWAKE, seconds);
    paintPoster(pen, poster, mode === 'steer', seconds);
    gallery?.paintOnCover(pen, poster.light);
  }

  function paintPlay(pen: Pen, shown: StageSet, state: State, blend: number, seconds: number): void {
    const { layout, scenery, portraits } = shown;
    const { x, y, width, height } = layout.visible;
    const camera = cameraFor(shown.layout);
    const whale = whaleAt(layout.visible, seconds);
    const night = Math.min(1, DAYLIGHT.day - daylight);
    const ending = wonTicks > 0 && !surface.isBackdrop() ? played.get() : undefined;
    scenery.paint(pen, daylight, seconds);
    ending?.paintSunrise(pen, layout, wonTicks, seconds);
    pen.faint(0.75 * night, () => paintDistantWhale(pen, whale, daylight, seconds));
    for (const [index, { light, bounce }] of waking.sleepers.entries())
      portraits[index]?.(pen, { light, bounce: surface.reducedMotion ? 0 : bounce }, seconds);
    pen.faint(HAZE * night, () => pen.box(INKS.indigo, x, y, width, height));
    pen.faint(night, () => gallery?.paintInPlay(pen, whale));
    paintLights(pen, shown, blend);
    ending?.paintFinale(pen, layout, wonTicks, seconds, touchedInk(surface.theme));
    if (ending) pen.faint(1 - night, () => gallery?.paintAtEnd(pen));
    drift.paint(pen, state, camera, blend, seconds, true);
    hero.paint(pen, camera, blend);
    // Clear bubbles go on top, so that none can hide.
    drift.paint(pen, state, camera, blend, seconds, false);
    if (surface.pilot() === 'person' && isLearning(state.options, state.score, surface.hasActed()))
      paintLesson(pen, state, camera, seconds);
  }

  return {
    resize(layout) {
      set = setFor(layout);
      lookAhead = createLookahead();
      drift.resize(layout.scale);
      if (surface.owner() && !surface.isBackdrop()) gallery ??= owned.get()?.createGallery(surface);
      gallery?.resize(layout);
    },

    aim: (point) => (set ? cameraFor(set.layout).aim(point) : point),

    event(event) {
      if (event.type !== 'touch' || !set) return;
      const place = cameraFor(set.layout).place(event);
      puff(place, 7);
      waking.send(place);
      hero.cheer();
      gallery?.touch(place);
    },

    tick(state) {
      const progress = state.score / (count * rounds);
      const won = progress === 1;
      ticks += 1;
      wonTicks += Number(won);
      if (ticks > SETTLING_TICKS) lookAhead('reef', paintAllToCome);
      daylight = approach(daylight, won ? DAYLIGHT.day : DAYLIGHT.dawn * Math.sqrt(progress), DAYLIGHT.aTick);
      if (set && won && ticks % 5 === 0) puff(set.onReef({ x: (ticks * 37) % FIELD.width, y: 250 }), 3);
      if (set) hero.tick(state, cameraFor(set.layout), won ? played.get()?.bowOf(set.layout) : undefined);
      drift.tick(state);
      waking.tick();
      fizz.tick();
      gallery?.tick(state);
    },

    paint(context, state, blend) {
      if (!set) return;
      // The ending's words need the pearl and the day behind them, however few ticks the view has seen.
      if (state.restTicks >= REST_TICKS)
        [wonTicks, daylight] = [Math.max(wonTicks, REST_TICKS), DAYLIGHT.day];
      const pen = createPen(context);
      const seconds = surface.reducedMotion ? 0 : (ticks + blend) / TICKS_A_SECOND;
      if (surface.showsCover()) paintCover(pen, set, seconds);
      else paintPlay(pen, set, state, blend, seconds);
    },

    dispose: () => gallery?.dispose(),
  };
}

/** The set outlasts a run, and the typeface's arrival too, since it has no words and none of a theme's colours. */
export const view: View<Bubbles> = (surface) => {
  let set: StageSet | undefined;
  function setFor(layout: Layout): StageSet {
    if (!set || !isSame(layout, set.layout)) set = createSet(layout);
    return set;
  }
  return canvasView<Bubbles>((_, state) => createPainter(surface, state, setFor))(surface);
};
