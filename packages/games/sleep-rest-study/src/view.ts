import { lerp } from '@pocket-arcade/core';
import {
  CATCH_Y,
  ROOM,
  WEEKS,
  isTired,
  pendingOf,
  weeksGone,
  type Bars,
  type Semester,
  type State,
} from '@pocket-arcade/core/sleep-rest-study';
import {
  canvasView,
  createPen,
  createTween,
  type Painter,
  type Pen,
  type Pose,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { createActing } from './acting.ts';
import { paintArti } from './art/arti.ts';
import { BARS, paintGauges } from './art/gauges.ts';
import { createEffects } from './effects.ts';
import { PAPER } from './palette.ts';
import { createScenery, type Scenery } from './scenery.ts';

const FEET_Y = 612;
const EDGE = `M0 0H${ROOM.width}V${ROOM.height}H0z`;
const SINK_TICKS = 10;
const CONFETTI_TICKS = 45;
const COVER = { weeks: 3.5, arti: { x: 390, y: FEET_Y, scale: 1.14 } } as const;
/** Where the first rows of the table hang on the cover. */
const COVER_THINGS: readonly Pose[] = [
  { x: 226, y: 372, angle: -0.3, scale: 1.3 },
  { x: 346, y: 196, angle: -0.25, scale: 1.3 },
  { x: 528, y: 290, angle: 0.3, scale: 1.3 },
];
/** She stands to the left of her report card. */
const LAST_PLACE = { x: 142, y: FEET_Y } as const;

function createPainter(surface: Surface<Semester>, first: State): Painter<Semester> {
  const acting = createActing(first);
  const effects = createEffects(surface);
  const feet = createTween({ x: first.arti.x, y: FEET_Y });
  const levels: Bars = { health: first.arti.health, joy: first.arti.joy };
  const sceneryAt = (scale: number): Scenery =>
    createScenery(scale, surface.theme.font, (key, values) => surface.t(key, values));
  let scenery = sceneryAt(1);
  let sinking: { row: number; offset: number; age: number }[] = [];
  let ticks = 0;

  function paintCover(pen: Pen, state: State, time: number): void {
    scenery.room(pen, COVER.weeks, time);
    pen.at(COVER.arti, () => paintArti(pen, { ...acting.posture(state, time), gaze: Math.sin(time / 60) }));
    for (const [row, pose] of COVER_THINGS.entries()) {
      const thing = state.table[row];
      if (thing) scenery.thing(pen, thing, row, { ...pose, y: pose.y + 7 * Math.sin(time / 34 + 2 * row) });
    }
  }

  function paintLastDay(pen: Pen, state: State, time: number): void {
    scenery.room(pen, state.ending === 'passed' ? WEEKS.length : state.week - 0.5, time);
    pen.at(LAST_PLACE, () => paintArti(pen, acting.posture(state, time)));
  }

  function paintFalling(pen: Pen, { falling, table, arti }: State, blend: number): void {
    for (const { thing, x, y, speed } of falling) {
      const row = table.findIndex(({ id }) => id === thing.id);
      const shownY = y - speed * (1 - blend);
      const angle = surface.reducedMotion ? 0 : 0.24 * Math.sin(shownY / 60 + x);
      scenery.thing(pen, thing, row, { x, y: shownY, angle });
      if (!thing.tired || !isTired(arti)) continue;
      pen.oval(PAPER.ink, x + 30, shownY - 30, 17);
      pen.line(PAPER.blush, 5, `M${x + 23} ${shownY - 37}l14 14m0-14l-14 14`);
    }
  }

  function paintPlay(pen: Pen, state: State, blend: number, time: number): void {
    const place = feet.at(blend);
    scenery.room(pen, weeksGone(state), time);
    pen.at(place, () => paintArti(pen, acting.posture(state, time)));
    for (const { row, offset, age } of sinking) {
      const [thing, share] = [state.table[row], (age + blend) / SINK_TICKS];
      const pose = { x: place.x + offset * (1 - share), y: CATCH_Y + 12 * share, scale: 1 - share * share };
      if (thing) scenery.thing(pen, thing, row, pose);
    }
    paintFalling(pen, state, blend);
    const words = { health: surface.t('health'), joy: surface.t('joy') };
    paintGauges(pen, { levels, pending: pendingOf(state), words, time });
  }

  return {
    resize({ scale }) {
      scenery = sceneryAt(scale);
    },

    event(event) {
      const { x } = feet.at(1);
      acting.event(event);
      effects.event(event, x);
      if (event.type === 'catch') sinking.push({ row: event.row, offset: event.x - x, age: -1 });
    },

    tick(state) {
      ticks += 1;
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
      pen.within(EDGE, () => {
        if (surface.phase() === 'ready' && surface.pilot() !== 'demo') paintCover(pen, state, time);
        else if (state.ending) paintLastDay(pen, state, time);
        else paintPlay(pen, state, blend, time);
        effects.paint(pen, blend);
      });
    },
  };
}

export const view: View<Semester> = canvasView(createPainter);
