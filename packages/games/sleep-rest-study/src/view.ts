import { lerp } from '@pocket-arcade/core';
import {
  CATCH_Y,
  ROOM,
  isTired,
  pendingOf,
  weeksGone,
  type Bars,
  type Semester,
  type State,
} from '@pocket-arcade/core/sleep-rest-study';
import {
  createLookahead,
  createPen,
  createTween,
  sceneryView,
  type Lookahead,
  type Painter,
  type Pen,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { paintArti } from './art/arti.ts';
import { BARS, paintGauges } from './art/gauges.ts';
import { paintEraser } from './art/ruler.ts';
import { PAPER } from './palette.ts';
import { played } from './parts.ts';
import { createActing } from './scene/cast.ts';
import type { Effects } from './scene/effects.ts';
import { DESK_Y, FEET_Y, LIFT, MIDDLE, RULER_Y } from './scene/framing.ts';
import { paintPoster } from './scene/poster.ts';
import { createScenery, type Scenery } from './scene/scenery.ts';
import { shownAside } from './scene/tumble.ts';

const THING_SCALE = 1.12;
const LANDING = 50;

function createPainter(
  surface: Surface<Semester>,
  first: State,
  currentScenery: () => Scenery,
): Painter<Semester> {
  const acting = createActing(first);
  const feet = createTween({ x: first.arti.x, y: FEET_Y });
  const levels: Bars = { health: first.arti.health, joy: first.arti.joy };
  /** There are none until `played` has loaded. */
  let effects: Effects | undefined;
  /** There is none until the picture has a size. */
  let lookAhead: Lookahead | undefined;
  let scenery: Scenery;
  let ticks = 0;

  function paintFalling(pen: Pen, { falling, table, arti }: State, artiX: number, blend: number): void {
    for (const one of falling) {
      const { thing } = one;
      const row = table.findIndex(({ id }) => id === thing.id);
      const height = one.y - one.speed * (1 - blend);
      const x = scenery.across(artiX) + shownAside(one.x - artiX, height, scenery.spread);
      const y = scenery.down(height);
      const angle = surface.reducedMotion ? 0 : 0.24 * Math.sin(height / 60 + one.x);
      if (thing.id === 'study') scenery.gallery?.bookmark(pen, one.x, { x, y, angle: angle / 2 });
      // A thing that is missed shrinks away into the floor.
      const scale = THING_SCALE * Math.min(1, (ROOM.height - height) / LANDING + 0.2);
      scenery.thing(pen, thing, row, { x, y, angle, scale });
      if (!thing.tired || !isTired(arti) || surface.isBackdrop()) continue;
      pen.oval(PAPER.ink, x + 30, y - 30, 17);
      pen.line(PAPER.blush, 5, `M${x + 23} ${y - 37}l14 14m0-14l-14 14`);
    }
  }

  function paintPlay(pen: Pen, state: State, blend: number, time: number): void {
    const artiX = feet.at(blend).x;
    const x = scenery.across(artiX);
    const weeks = weeksGone(state);
    const { sink, tall, deskX, pitch } = scenery;
    const isBackdrop = surface.isBackdrop();
    pen.at({ x: 0, y: sink }, () => {
      scenery.room(pen, weeks, time);
      scenery.glow(pen, x);
      if (!isBackdrop) scenery.desk(pen);
    });
    scenery.gallery?.wall(pen, weeks);
    if (!isBackdrop) scenery.stationery(pen, state);
    pen.at({ x: 0, y: sink - LIFT }, () => {
      effects?.paintSnippets(pen, blend);
      paintFalling(pen, state, artiX, blend);
      pen.at({ x, y: FEET_Y }, () => paintArti(pen, acting.posture(time)));
      pen.at({ x, y: CATCH_Y }, () => effects?.paintCatches(pen, state, blend));
    });
    if (isBackdrop) return;
    if (tall) pen.at({ x, y: RULER_Y }, () => paintEraser(pen));
    pen.at({ x: deskX, y: DESK_Y + sink }, () => {
      const names = { health: surface.t('health'), joy: surface.t('joy') };
      paintGauges(pen, { levels, pending: pendingOf(state), names, pitch, font: surface.theme.font, time });
      effects?.paintGains(pen, blend);
    });
  }

  /** Bakes the coming week. Behind the cover and the report card, that is the first. */
  function bakeAhead(state: State): void {
    const next = state.ending ? 0 : state.week - Number(surface.showsCover());
    if (!lookAhead) return;
    // Once the wall is in view its pegs are in use.
    const gallery = surface.showsCover() ? scenery.gallery : undefined;
    lookAhead(`${next} ${gallery?.firstPrints()}`, (context) => {
      const pen = createPen(context);
      scenery.room(pen, next, 0);
      scenery.glow(pen, 0);
      if (!surface.isBackdrop()) {
        scenery.desk(pen);
        scenery.stationery(pen, state);
      }
      gallery?.wall(pen, 0);
      for (const [row, thing] of state.table.entries()) scenery.thing(pen, thing, row, { x: 0, y: 0 });
    });
  }

  return {
    resize() {
      if (lookAhead && scenery !== currentScenery()) scenery.release();
      scenery = currentScenery();
      lookAhead = createLookahead();
    },

    aim: ({ x, y }) => ({ x: MIDDLE + (x - MIDDLE) / (lookAhead ? scenery.spread : 1), y }),

    event(event) {
      acting.event(event);
      effects?.event(event, feet.at(1).x);
    },

    tick(state) {
      ticks += 1;
      bakeAhead(state);
      acting.tick(state);
      if (lookAhead) effects ??= played.get()?.createEffects(surface, currentScenery);
      effects?.tick(state);
      feet.follow({ x: state.arti.x, y: FEET_Y });
      for (const bar of BARS) levels[bar] = lerp(levels[bar], state.arti[bar], 0.25);
    },

    paint(context, state, blend) {
      const pen = createPen(context, surface.theme.font);
      const time = surface.reducedMotion ? 0 : ticks + blend;
      const lastDay = state.ending && !surface.isBackdrop() && played.get()?.paintLastDay;
      if (surface.showsCover()) return paintPoster(pen, scenery, time);
      scenery.release('cover');
      if (lastDay) lastDay(pen, { scenery, state, effects, blend, time });
      else paintPlay(pen, state, blend, time);
    },
  };
}

export const view: View<Semester> = sceneryView(createScenery, createPainter);
