import type { Point } from '@pocket-arcade/core';
import { COURT, PADDLE, facing, type Event, type Pong, type Side } from '@pocket-arcade/core/blindspot-pong';
import { easeOut, type Context, type Surface } from '@pocket-arcade/stage';
import { MIDDLE } from '../art/court.ts';
import { paintLettering } from '../art/lettering.ts';
import { squash } from '../art/markings.ts';
import { paintRipple } from '../art/ripple.ts';
import type { Inks } from '../palette.ts';
import type { Frame } from './frame.ts';

const RECOIL_TICKS = 9;
const RIPPLE_TICKS = 22;
const HIT_RADIUS = 56;
const POINT_RADIUS = 110;
/** Shorter than the wait for the serve, so that the court is clear by then. */
const CHEER_TICKS = 58;
const CHEER_EASING_TICKS = 16;

export interface Cheer {
  side: Side;
  points: number;
  /** Rises to 1 after a point, stays a moment, and falls to 0. */
  strength: number;
}

/** What a point was worth, in the scorer's half. */
export function paintGain(context: Context, inks: Inks, frame: Frame, cheer: Cheer): void {
  const place = frame.place({ x: MIDDLE.x - facing(cheer.side) * 220, y: MIDDLE.y });
  paintLettering(context, inks, `+${cheer.points}`, place, 9 * cheer.strength);
}

/** What lingers after a hit or a point. All of it starts where the ball was in plain view. */
export interface Effects {
  event(event: Event): void;
  tick(): void;
  /** Squashes the paddle that is drawn next, just after its hit. */
  recoil(context: Context, side: Side): void;
  cheer(): Cheer | null;
  paint(context: Context, inks: Inks, frame: Frame): void;
}

export function createEffects(surface: Surface<Pong>): Effects {
  const hitAt = { left: -Infinity, right: -Infinity };
  let point = { side: 'left' as Side, points: 0, at: -Infinity };
  let ripples: (Point & { radius: number; at: number })[] = [];
  let now = 0;

  function ripple(radius: number, x: number, y: number): void {
    if (!surface.reducedMotion) ripples.push({ x, y, radius, at: now });
  }

  return {
    event(event) {
      if (event.type === 'hit') {
        const face = PADDLE.inset + PADDLE.width;
        hitAt[event.side] = now;
        ripple(HIT_RADIUS, event.side === 'left' ? face : COURT.width - face, event.y);
      } else if (event.type === 'point') {
        point = { ...event, at: now };
        ripple(POINT_RADIUS, event.side === 'left' ? COURT.width : 0, event.y);
      }
    },

    tick() {
      now += 1;
      ripples = ripples.filter(({ at }) => now - at < RIPPLE_TICKS);
    },

    recoil(context, side) {
      if (!surface.reducedMotion) squash(context, Math.max(0, 1 - (now - hitAt[side]) / RECOIL_TICKS));
    },

    cheer() {
      const age = now - point.at;
      const strength = easeOut(Math.min(age, CHEER_TICKS - age) / CHEER_EASING_TICKS);
      return strength > 0 ? { ...point, strength: surface.reducedMotion ? 1 : strength } : null;
    },

    paint(context, inks, frame) {
      for (const each of ripples)
        paintRipple(context, inks, frame.place(each), each.radius, (now - each.at) / RIPPLE_TICKS);
    },
  };
}
