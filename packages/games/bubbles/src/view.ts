import { TICKS_A_SECOND, type Point } from '@pocket-arcade/core';
import { FIELD, RADIUS, REST_TICKS, type Bubbles, type State } from '@pocket-arcade/core/bubbles';
import {
  bake,
  canvasView,
  createParticles,
  createPen,
  createTween,
  easeOut,
  type Baked,
  type Painter,
  type Pen,
  type Surface,
  type Tween,
  type View,
} from '@pocket-arcade/stage';
import { paintBubble, paintFilling, paintStar } from './art/bubble.ts';
import { createHand } from './hand.ts';
import { waterOf } from './palette.ts';
import { createSea, type Sea } from './sea.ts';

const ARRIVAL_TICKS = 20;
const DAYLIGHT_TICKS = 60;
const FILL_TICKS = 12;
const RING_TICKS = 40;
/** When this few are left to find, they ripple. */
const STRAGGLERS = 3;
const SPRITE = { x: -12, y: -12, width: 24, height: 24 };

/** Behind the start and end screens: a place, a size, and whether it has been touched. */
const POSTER = [
  [58, 76, 3.2, false],
  [54, 168, 1.3, true],
  [88, 204, 0.9, false],
  [126, 26, 1, false],
  [436, 160, 2.5, false],
  [420, 214, 1.1, false],
  [428, 52, 1.5, true],
  [388, 26, 0.9, false],
] as const;

interface Shown {
  place: Tween;
  /** The ticks since it was touched. */
  age: number;
}

function show({ bubbles }: State): Shown[] {
  return bubbles.map((bubble) => ({ place: createTween(bubble), age: 0 }));
}

function createPainter(surface: Surface<Bubbles>, first: State): Painter<Bubbles> {
  const hand = createHand(first);
  const sparks = createParticles<null>(surface);
  let shown = show(first);
  let round = first.round;
  let pixelsAUnit = 1;
  let ticks = 0;
  let roundTicks = 0;
  let sea: Sea | undefined;
  let earlierSea: Sea | undefined;
  let clear: Baked | undefined;
  let filling: Baked | undefined;

  function wobble(pen: Pen, { x, y }: Point, scale: number, phase: number, draw: () => void): void {
    const squash = surface.reducedMotion ? 1 : 1 + 0.04 * Math.sin(ticks / 14 + phase);
    pen.at({ x, y, scale: scale / squash, stretch: squash * squash }, draw);
  }

  function paintPoster(pen: Pen, seconds: number): void {
    for (const [x, y, scale, touched] of POSTER) {
      wobble(
        pen,
        { x: x + 4 * Math.sin(seconds / 2 + y), y: y + 6 * Math.sin(seconds / 3 + x) },
        scale,
        x,
        () => {
          if (touched) paintFilling(pen, surface.theme.accent);
          paintBubble(pen, 1.2 / scale);
        },
      );
    }
  }

  function paintRing(pen: Pen, ink: string, share: number, reach: number): void {
    pen.faint(0.8 * (1 - share), () => pen.ring(ink, 1.6 - share, 0, 0, RADIUS + reach * easeOut(share)));
  }

  function paintBubbles(pen: Pen, state: State, blend: number): void {
    const { ink, accent } = surface.theme;
    const fewLeft = shown.filter(({ age }) => age === 0).length <= STRAGGLERS;
    const leaving = (state.restTicks / REST_TICKS) ** 3;
    const size = easeOut((roundTicks + 1) / ARRIVAL_TICKS) * (1 - leaving);
    // Clear bubbles go on top, so that none can hide.
    for (const touched of [true, false]) {
      for (const [index, { place, age }] of shown.entries()) {
        if (age > 0 !== touched) continue;
        const { x, y } = place.at(blend);
        const swell = 1 + 0.35 * Math.sin(age / 2.5) * Math.exp(-age / 9);
        wobble(pen, { x, y: y - 90 * leaving }, size * swell, index, () => {
          if (touched) pen.at({ x: 0, y: 0, scale: easeOut(age / FILL_TICKS) }, () => filling?.(pen.context));
          clear?.(pen.context);
          if (touched) paintRing(pen, accent, age / RING_TICKS, 30);
          else if (fewLeft && !surface.reducedMotion) paintRing(pen, ink, (roundTicks % 100) / 60, 10);
        });
      }
    }
  }

  return {
    resize({ scale }) {
      const sprite = (paint: (pen: Pen) => void): Baked =>
        bake(SPRITE, 1.5 * scale, (context) => paint(createPen(context)));
      pixelsAUnit = scale;
      sea = createSea(waterOf(round), scale);
      clear = sprite((pen) => paintBubble(pen, 1.2));
      filling = sprite((pen) => paintFilling(pen, surface.theme.accent));
    },

    event(event) {
      if (event.type === 'touch')
        sparks.burst({ ...event, look: null, count: 7, speed: 2, ticks: 45, gravity: -0.025 });
    },

    tick(state) {
      ticks += 1;
      roundTicks += 1;
      if (state.round !== round) {
        round = state.round;
        roundTicks = 0;
        shown = show(state);
        earlierSea = sea;
        sea = createSea(waterOf(round), pixelsAUnit);
      }
      for (const [index, bubble] of state.bubbles.entries()) {
        const each = shown[index];
        each?.place.follow(bubble);
        if (each && bubble.touched) each.age += 1;
      }
      hand.tick(state);
      sparks.tick();
    },

    paint(context, state, blend) {
      const pen = createPen(context);
      const seconds = surface.reducedMotion ? 0 : (ticks + blend) / TICKS_A_SECOND;
      pen.within(`M0 0H${FIELD.width}V${FIELD.height}H0`, () => {
        sea?.(pen, seconds);
        pen.faint(1 - roundTicks / DAYLIGHT_TICKS, () => earlierSea?.(pen, seconds));
        const waiting = surface.phase() === 'ready' && surface.pilot() !== 'demo';
        if (waiting || state.restTicks === REST_TICKS) return paintPoster(pen, seconds);
        paintBubbles(pen, state, blend);
        sparks.each(blend, ({ x, y, life }) =>
          pen.at({ x, y, scale: 0.7 * life }, () => paintStar(pen, surface.theme.ink)),
        );
        hand.paint(pen, blend);
      });
    },
  };
}

export const view: View<Bubbles> = canvasView(createPainter);
