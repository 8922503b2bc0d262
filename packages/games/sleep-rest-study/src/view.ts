import { lerp } from '@pocket-arcade/core';
import {
  CATCH_Y,
  WEEKS,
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
import { createActing } from './scene/cast.ts';
import { paintArti } from './art/arti.ts';
import { BARS, paintGauges } from './art/gauges.ts';
import { createEffects } from './scene/effects.ts';
import { PAPER } from './palette.ts';
import { paintPoster } from './scene/poster.ts';
import { shownAside } from './scene/tumble.ts';
import { createScenery, type Scenery } from './scene/scenery.ts';

const FEET_Y = 612;
const SINK_TICKS = 10;
const CONFETTI_TICKS = 45;
/** She stands to the left of her report card. */
const LAST_PLACE = { x: 132, y: FEET_Y } as const;

function createPainter(
  surface: Surface<Semester>,
  first: State,
  currentScenery: () => Scenery,
): Painter<Semester> {
  const acting = createActing(first);
  const effects = createEffects(surface);
  const feet = createTween({ x: first.arti.x, y: FEET_Y });
  const levels: Bars = { health: first.arti.health, joy: first.arti.joy };
  /** There is none until the picture has a size. */
  let lookAhead: Lookahead | undefined;
  let scenery: Scenery;
  let sinking: { row: number; offset: number; age: number }[] = [];
  let ticks = 0;

  function paintHeader(pen: Pen, state: State, weeks: number, time: number): void {
    if (surface.isBackdrop()) return;
    scenery.header(pen, weeks);
    paintGauges(pen, { levels, pending: pendingOf(state), time });
  }

  function paintLastDay(pen: Pen, state: State, blend: number, time: number): void {
    const weeks = state.ending === 'passed' ? WEEKS.length : state.week - 0.5;
    scenery.room(pen, weeks, time);
    effects.paint(pen, blend);
    pen.at(LAST_PLACE, () => paintArti(pen, acting.posture(state, time)));
    paintHeader(pen, state, weeks, time);
  }

  function paintFalling(pen: Pen, { falling, table, arti }: State, artiX: number, blend: number): void {
    for (const one of falling) {
      const { thing } = one;
      const row = table.findIndex(({ id }) => id === thing.id);
      const y = one.y - one.speed * (1 - blend);
      const x = artiX + shownAside(one.x - artiX, y);
      const angle = surface.reducedMotion ? 0 : 0.24 * Math.sin(y / 60 + one.x);
      scenery.thing(pen, thing, row, { x, y, angle });
      if (!thing.tired || !isTired(arti) || surface.isBackdrop()) continue;
      pen.oval(PAPER.ink, x + 30, y - 30, 17);
      pen.line(PAPER.blush, 5, `M${x + 23} ${y - 37}l14 14m0-14l-14 14`);
    }
  }

  function paintPlay(pen: Pen, state: State, blend: number, time: number): void {
    const place = feet.at(blend);
    scenery.room(pen, weeksGone(state), time);
    effects.paint(pen, blend);
    paintFalling(pen, state, place.x, blend);
    pen.at(place, () => paintArti(pen, acting.posture(state, time)));
    for (const { row, offset, age } of sinking) {
      const [thing, share] = [state.table[row], (age + blend) / SINK_TICKS];
      const pose = { x: place.x + offset * (1 - share), y: CATCH_Y + 24 * share, scale: 1 - share * share };
      if (thing) scenery.thing(pen, thing, row, pose);
    }
    paintHeader(pen, state, weeksGone(state), time);
  }

  /** Bakes the coming week. Behind the cover and the report card, that is the first. */
  function bakeAhead(state: State): void {
    const next = state.ending ? 0 : state.week - Number(surface.showsCover());
    lookAhead?.(`${next}`, (context) => {
      const pen = createPen(context);
      scenery.room(pen, next, 0);
      paintHeader(pen, state, next, 0);
      for (const [row, thing] of state.table.entries()) scenery.thing(pen, thing, row, LAST_PLACE);
    });
  }

  return {
    resize() {
      scenery = currentScenery();
      lookAhead = createLookahead();
    },

    event(event) {
      const { x } = feet.at(1);
      acting.event(event);
      effects.event(event, x);
      if (event.type === 'catch')
        sinking.push({ row: event.row, offset: shownAside(event.x - x, CATCH_Y), age: -1 });
    },

    tick(state) {
      ticks += 1;
      bakeAhead(state);
      acting.tick(state);
      effects.tick();
      feet.follow({ x: state.arti.x, y: FEET_Y });
      for (const bar of BARS) levels[bar] = lerp(levels[bar], state.arti[bar], 0.25);
      for (const one of sinking) one.age += 1;
      sinking = sinking.filter(({ age }) => age < SINK_TICKS);
      if (state.ending === 'passed' && ticks % CONFETTI_TICKS === 0)
        effects.celebrate({ x: LAST_PLACE.x, y: 320 });
    },

    paint(context, state, blend) {
      const pen = createPen(context, surface.theme.font);
      const time = surface.reducedMotion ? 0 : ticks + blend;
      if (surface.showsCover()) paintPoster(pen, scenery, time);
      else if (state.ending) paintLastDay(pen, state, blend, time);
      else paintPlay(pen, state, blend, time);
    },
  };
}

export const view: View<Semester> = sceneryView(createScenery, createPainter);
