import { TICKS_A_SECOND, approach, type Point } from '@pocket-arcade/core';
import { FIELD, type Bubbles, type State } from '@pocket-arcade/core/bubbles';
import {
  createLookahead,
  createParticles,
  createPen,
  sceneryView,
  type Context,
  type Layout,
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
const HALF_AWAKE = { light: 0.5, bounce: 0 };
const TRAIL_TICKS = 5;

/** What is baked for one layout. A resident that is out of view has no portrait. */
interface Reef {
  /** How far a backdrop's picture is raised, so that a low box keeps the reef and loses the sky. */
  rise: number;
  /** The height of the water that is then in view. */
  depth: number;
  scenery: Scenery;
  portraits: (Portrait | null)[];
}

function createReef({ scale, visible }: Layout, surface: Surface<Bubbles>): Reef {
  const isBackdrop = surface.isBackdrop();
  const area = isBackdrop ? { ...visible, y: FIELD.height - visible.height } : { x: 0, y: 0, ...FIELD };
  return {
    rise: isBackdrop ? area.y - visible.y : 0,
    depth: area.height,
    scenery: createScenery(area, scale),
    portraits: RESIDENTS.map((resident) =>
      Math.abs(resident.x - FIELD.width / 2) < visible.width / 2 + resident.area.width * resident.scale
        ? createPortrait(resident, scale)
        : null,
    ),
  };
}

function createPainter(surface: Surface<Bubbles>, first: State, currentReef: () => Reef): Painter<Bubbles> {
  const { count, rounds, mode } = first.options;
  const hero = createHero(first, surface, inView);
  const drift = createDrift(first, surface, inView);
  const fizz = createParticles<null>(surface);
  const waking = createWaking(RESIDENTS, count * rounds, ({ x, y }) => puff(x, y - 20, 3));
  // A run that React hid and shows again has earned some of its light already.
  for (let touch = 0; touch < first.score; touch++) waking.send(first.hand);
  let reef: Reef | undefined;
  let lookAhead = createLookahead();
  let ticks = 0;
  let daylight = 0;

  /** A low backdrop presses all that swims down into the water that it shows. */
  function inView({ x, y }: Point): Point {
    const depth = reef?.depth ?? FIELD.height;
    return { x, y: FIELD.height - depth + (y * depth) / FIELD.height };
  }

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

  /** The seas of dawn and day, and every resident both asleep and awake. */
  function paintAllToCome(context: Context): void {
    const pen = createPen(context);
    for (const portrait of reef?.portraits ?? []) portrait?.(pen, HALF_AWAKE, 0);
    reef?.scenery(pen, (DAYLIGHT.dawn + DAYLIGHT.day) / 2, 0);
  }

  return {
    resize(layout) {
      reef = currentReef();
      lookAhead = createLookahead();
      drift.resize(layout.scale);
    },

    event(event) {
      if (event.type !== 'touch') return;
      const place = inView(event);
      puff(place.x, place.y, 5);
      waking.send(place);
      hero.cheer();
    },

    tick(state) {
      const progress = state.score / (count * rounds);
      const won = progress === 1;
      ticks += 1;
      lookAhead('reef', paintAllToCome);
      daylight = approach(daylight, won ? DAYLIGHT.day : DAYLIGHT.dawn * Math.sqrt(progress), DAYLIGHT.aTick);
      if (won && ticks % 5 === 0) puff((ticks * 37) % FIELD.width, 250, 3);
      hero.tick(state, won);
      drift.tick(state);
      waking.tick();
      fizz.tick();
    },

    paint(context, state, blend) {
      if (!reef) return;
      const { rise, scenery, portraits } = reef;
      const pen = createPen(context);
      const { reducedMotion, theme } = surface;
      const seconds = reducedMotion ? 0 : (ticks + blend) / TICKS_A_SECOND;
      const poster = surface.showsCover();
      context.translate(0, -rise);
      pen.within(`M0 0H${FIELD.width}V${FIELD.height}H0`, () => {
        scenery(pen, poster ? DAYLIGHT.poster : daylight, seconds);
        if (poster) paintPosterLight(pen);
        else {
          paintDistantWhale(pen, daylight, seconds, inView);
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

export const view: View<Bubbles> = sceneryView(createReef, createPainter);
