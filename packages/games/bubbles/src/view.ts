import { TICKS_A_SECOND, approach } from '@pocket-arcade/core';
import { FIELD, type Bubbles, type State } from '@pocket-arcade/core/bubbles';
import {
  canvasView,
  createParticles,
  createPen,
  type Painter,
  type Pen,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { INKS, touchedInk } from './palette.ts';
import { createDrift } from './scene/bubbles.ts';
import { createHero } from './scene/cast.ts';
import { paintPoster, paintPosterLight, paintRisingBubbles } from './scene/poster.ts';
import { RESIDENTS, createPortrait, type Portrait } from './scene/reef.ts';
import { createScenery, paintDistantWhale, type Scenery } from './scene/scenery.ts';
import { createWaking } from './scene/waking.ts';

/** Play runs from night to dawn. Full day is kept for the win, as pale rims would be lost in it. */
const DAYLIGHT = { poster: 0.25, dawn: 1, day: 2, aTick: 1 / 45 };
const AWAKE = { light: 1, bounce: 0 };
const TRAIL_TICKS = 5;

function createPainter(surface: Surface<Bubbles>, first: State): Painter<Bubbles> {
  const { count, rounds, mode } = first.options;
  const hero = createHero(first, surface);
  const drift = createDrift(first, surface);
  const fizz = createParticles<null>(surface);
  const waking = createWaking(RESIDENTS, count * rounds, ({ x, y }) => puff(x, y - 20, 3));
  let scenery: Scenery | undefined;
  let portraits: Portrait[] = [];
  let ticks = 0;
  let daylight = 0;

  function puff(x: number, y: number, beads: number): void {
    fizz.burst({ x, y, look: null, count: beads, speed: 1.6, ticks: 70, gravity: -0.05 });
  }

  function paintLights(pen: Pen, blend: number): void {
    for (const wayAt of waking.flying()) {
      const [head, tail] = [wayAt(1 - blend), wayAt(TRAIL_TICKS)];
      pen.faint(0.4, () => pen.line(INKS.gold, 1.4, `M${head.x} ${head.y}L${tail.x} ${tail.y}`));
      pen.oval(INKS.cream, head.x, head.y, 2);
    }
  }

  return {
    resize({ scale }) {
      scenery = createScenery(scale);
      portraits = RESIDENTS.map((resident) => createPortrait(resident, scale));
      drift.resize(scale);
    },

    event(event) {
      if (event.type !== 'touch') return;
      puff(event.x, event.y, 5);
      waking.send(event);
      hero.cheer();
    },

    tick(state) {
      const progress = state.score / (count * rounds);
      const won = progress === 1;
      ticks += 1;
      daylight = approach(daylight, won ? DAYLIGHT.day : DAYLIGHT.dawn * Math.sqrt(progress), DAYLIGHT.aTick);
      if (won && ticks % 5 === 0) puff((ticks * 37) % FIELD.width, 250, 3);
      hero.tick(state, won);
      drift.tick(state);
      waking.tick();
      fizz.tick();
    },

    paint(context, state, blend) {
      const pen = createPen(context);
      const { reducedMotion, theme } = surface;
      const seconds = reducedMotion ? 0 : (ticks + blend) / TICKS_A_SECOND;
      const poster = surface.showsCover();
      pen.within(`M0 0H${FIELD.width}V${FIELD.height}H0`, () => {
        scenery?.(pen, poster ? DAYLIGHT.poster : daylight, seconds);
        if (poster) paintPosterLight(pen);
        else {
          paintDistantWhale(pen, daylight, seconds);
          hero.paintLight(pen, blend);
        }
        for (const [index, { light, bounce }] of waking.sleepers.entries())
          portraits[index]?.(pen, poster ? AWAKE : { light, bounce: reducedMotion ? 0 : bounce }, seconds);
        if (poster) return paintPoster(pen, touchedInk(theme), mode === 'steer', seconds);
        fizz.each(blend, ({ x, y, life, variety }) =>
          pen.faint(life, () => pen.ring(INKS.cream, 0.6, x, y, 0.8 + 1.6 * variety)),
        );
        if (!reducedMotion) paintLights(pen, blend);
        pen.faint(daylight - DAYLIGHT.dawn, () => paintRisingBubbles(pen, touchedInk(theme), seconds));
        drift.paint(pen, state, blend, seconds, true);
        hero.paint(pen, blend);
        // Clear bubbles go on top, so that none can hide.
        drift.paint(pen, state, blend, seconds, false);
      });
    },
  };
}

export const view: View<Bubbles> = canvasView(createPainter);
