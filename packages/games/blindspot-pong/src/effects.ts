import type { Point } from '@pocket-arcade/core';
import {
  COURT,
  facing,
  otherSide,
  paddleBox,
  type Event,
  type Pong,
  type Side,
} from '@pocket-arcade/core/blindspot-pong';
import { createParticles, type Context, type Surface } from '@pocket-arcade/stage';
import { paintBlocks } from './art/pieces.ts';

const RECOIL_TICKS = 9;
const SHAKE_TICKS = 14;
const SHAKE_UNITS = 3;
const SCORING_TICKS = 60;

/** What lingers after a hit or a point. All of it starts where the ball was in plain view. */
export interface Effects {
  event(event: Event): void;
  tick(): void;
  /** From 1 at a hit to 0. */
  recoil(side: Side): number;
  /** From 0 at a point to 1. */
  scoring(side: Side): number;
  shake(): Point;
  paint(context: Context, blend: number): void;
}

export function createEffects(surface: Surface<Pong>): Effects {
  const chips = createParticles<number>(surface);
  const sinceHit = { left: Infinity, right: Infinity };
  let point = { side: 'left', points: 0, y: 0, age: Infinity };
  const progress = (age: number, ticks: number): number =>
    surface.reducedMotion ? 1 : Math.min(age / ticks, 1);
  const away = (side: Side): number => (side === 'left' ? 0 : Math.PI);

  return {
    event(event) {
      if (event.type === 'hit') {
        const { x, width } = paddleBox(event.side, 0);
        sinceHit[event.side] = 0;
        const place = { x: x + width / 2 + facing(event.side) * width, y: event.y };
        chips.burst({
          ...place,
          look: 4,
          count: 9,
          speed: 4.5,
          ticks: 20,
          angle: away(event.side),
          spread: 2.4,
        });
      } else if (event.type === 'wall') {
        const angle = (Math.sign(COURT.height / 2 - event.y) * Math.PI) / 2;
        chips.burst({ ...event, look: 3, count: 6, speed: 2.5, ticks: 14, angle, spread: 2.6 });
      } else if (event.type === 'point') {
        const beaten = otherSide(event.side);
        point = { ...event, age: 0 };
        const place = { x: beaten === 'left' ? 0 : COURT.width, y: event.y };
        chips.burst({ ...place, look: 9, count: 36, speed: 13, ticks: 50, angle: away(beaten), spread: 2.2 });
      }
    },

    tick() {
      sinceHit.left += 1;
      sinceHit.right += 1;
      point.age += 1;
      chips.tick();
    },

    recoil: (side) => 1 - progress(sinceHit[side], RECOIL_TICKS),
    scoring: (side) => (side === point.side ? progress(point.age, SCORING_TICKS) : 1),

    shake() {
      const strength = SHAKE_UNITS * (1 - progress(point.age, SHAKE_TICKS));
      return strength > 0 ? { x: Math.cos(point.age * 2.2) * strength, y: 0 } : { x: 0, y: 0 };
    },

    paint(context, blend) {
      chips.each(blend, ({ x, y, look, life, variety }) => {
        const size = look * life * (0.5 + variety);
        context.fillRect(x - size / 2, y - size / 2, size, size);
      });
      if (point.age >= SCORING_TICKS) return;
      const share = progress(point.age, SCORING_TICKS);
      const x = point.side === 'left' ? COURT.width - 210 : 210;
      const y = Math.min(Math.max(point.y, 230), COURT.height - 70) - 30 * share;
      context.globalAlpha = Math.min(1, 3 * (1 - point.age / SCORING_TICKS));
      paintBlocks(context, `+${point.points}`, { x, y }, 7, Math.min(4 * share, 1));
      context.globalAlpha = 1;
    },
  };
}
