import { TURN, type Point } from '@pocket-arcade/core';
import { RADIUS, REST_TICKS, type Bubbles, type State } from '@pocket-arcade/core/bubbles';
import {
  bakeLater,
  createTween,
  easeOut,
  type Baked,
  type Pen,
  type Surface,
  type Tween,
} from '@pocket-arcade/stage';
import { paintBubble, paintGreenBubble } from '../art/bubble.ts';
import { INKS, touchedInk } from '../palette.ts';
import type { Camera } from './camera.ts';

const ARRIVAL_TICKS = 20;
const WASH_TICKS = 18;
const RING_TICKS = 40;
/** When this few are left to find, they ripple. */
const STRAGGLERS = 3;
/** A touched bubble gives up this share of its width, so that a crowd thins as it is touched. */
const SHRINKING = 0.4;
/** A few bubbles are drawn larger than the rules have them, though well within a fingertip's reach. */
const FEW = { most: 10, size: 1.25 };
const SPRITE = { x: -14, y: -14, width: 28, height: 28 };

interface Shown {
  place: Tween;
  /** The ticks since it was touched. */
  age: number;
  /** The side that it was touched from, in radians. */
  side: number;
}

export interface Drift {
  resize(pixelsAUnit: number): void;
  tick(state: State): void;
  /** Paints either the touched bubbles or the clear ones. */
  paint(pen: Pen, state: State, camera: Camera, blend: number, seconds: number, touched: boolean): void;
}

export function wobble(pen: Pen, { x, y }: Point, scale: number, phase: number, draw: () => void): void {
  const squash = 1 + 0.055 * Math.sin(phase);
  pen.at({ x, y, scale: scale / squash, stretch: squash * squash }, draw);
}

function show({ bubbles }: State): Shown[] {
  return bubbles.map((bubble) => ({ place: createTween(bubble), age: 0, side: 0 }));
}

function paintRing(pen: Pen, ink: string, share: number, reach: number): void {
  pen.faint(0.8 * (1 - share), () => pen.ring(ink, 1.6 - share, 0, 0, RADIUS + reach * easeOut(share)));
}

/** The bubbles of the round that is being played. */
export function createDrift(first: State, surface: Surface<Bubbles>): Drift {
  let shown = show(first);
  let round = first.round;
  let roundTicks = 0;
  let clear: Baked | undefined;
  let green: Baked | undefined;

  function paintTouched(pen: Pen, { age, side }: Shown): void {
    const { context } = pen;
    paintRing(pen, touchedInk(surface.theme), age / RING_TICKS, 22);
    if (age >= WASH_TICKS) return green?.(context);
    pen.faint(2 - (2 * age) / WASH_TICKS, () => clear?.(context));
    context.beginPath();
    context.arc(RADIUS * Math.cos(side), RADIUS * Math.sin(side), (2 * RADIUS * age) / WASH_TICKS, 0, TURN);
    context.clip();
    pen.faint(1 - age / WASH_TICKS, () => pen.oval(touchedInk(surface.theme), 0, 0, RADIUS));
    green?.(context);
  }

  return {
    resize(pixelsAUnit) {
      const scale = 1.5 * pixelsAUnit;
      clear = bakeLater(SPRITE, scale, paintBubble);
      green = bakeLater(SPRITE, scale, (pen) => paintGreenBubble(pen, touchedInk(surface.theme)));
    },

    tick(state) {
      roundTicks += 1;
      if (state.round !== round) [round, roundTicks, shown] = [state.round, 0, show(state)];
      for (const [index, bubble] of state.bubbles.entries()) {
        const each = shown[index];
        each?.place.follow(bubble);
        if (!each || !bubble.touched) continue;
        if (each.age === 0) each.side = Math.atan2(state.hand.y - bubble.y, state.hand.x - bubble.x);
        each.age += 1;
      }
    },

    paint(pen, state, camera, blend, seconds, touched) {
      const rippling = !surface.reducedMotion && shown.filter(({ age }) => age === 0).length <= STRAGGLERS;
      const leaving = (state.restTicks / REST_TICKS) ** 3;
      const fullSize = shown.length > FEW.most ? 1 : FEW.size;
      const size = fullSize * easeOut((roundTicks + 1) / ARRIVAL_TICKS) * (1 - leaving);
      for (const [index, each] of shown.entries()) {
        const { place, age } = each;
        if (age > 0 !== touched) continue;
        const { x, y } = camera.place(place.at(blend));
        const swell =
          1 - SHRINKING * easeOut(age / RING_TICKS) + 0.35 * Math.sin(age / 2.5) * Math.exp(-age / 9);
        wobble(pen, { x, y: y - 90 * leaving }, size * swell, 4 * seconds + index, () => {
          if (touched) return paintTouched(pen, each);
          clear?.(pen.context);
          if (rippling) paintRing(pen, INKS.cream, (roundTicks % 100) / 60, 10);
        });
      }
    },
  };
}
