import type { Point } from '@pocket-arcade/core';
import { SPEED, type Event, type Runner, type State } from '@pocket-arcade/core/butterfly-run';
import { createParticles, shade, type Context, type Surface } from '@pocket-arcade/stage';
import { placeOf, setInk } from './cast.ts';
import { GIRL_X, GROUND_Y, UNITS_A_PIXEL } from '../art/frame.ts';
import { PAINT } from '../palette.ts';

const DUST = shade(PAINT.metal, 1);
const BACKWARDS = Math.PI * 1.08;

export interface Effects {
  event(event: Event, state: State): void;
  tick(): void;
  /** Sheds a scale from the butterfly's wings, which are at this place. */
  shed(place: Point): void;
  paint(context: Context, blend: number): void;
}

export function createEffects(surface: Surface<Runner>): Effects {
  const particles = createParticles<{ ink: string; size: number }>(surface);
  const feet = { x: GIRL_X, y: GROUND_Y - 1, look: { ink: DUST, size: 4 }, gravity: -0.02, ticks: 24 };

  return {
    event(event, { girl }) {
      if (event.type === 'jump' || event.type === 'land')
        particles.burst({
          ...feet,
          count: event.type === 'land' ? 9 : 5,
          speed: 2.6,
          angle: BACKWARDS,
          spread: 0.6,
        });
      if (event.type === 'land') particles.burst({ ...feet, count: 4, speed: 1.1, angle: -0.3, spread: 0.5 });
      if (!('thing' in event)) return;
      const ink = { hurt: PAINT.white, heal: shade(PAINT.red, 1), pollen: shade(PAINT.gold, 1) }[event.type];
      const [count, size] = event.type === 'pollen' ? [6, 2] : [12, 3];
      particles.burst({
        ...placeOf(event.thing, girl.x),
        look: { ink, size },
        count,
        speed: size,
        ticks: 24,
      });
    },

    tick: () => particles.tick(),

    shed(place) {
      const drift = { speed: SPEED / UNITS_A_PIXEL, angle: Math.PI, spread: 0.7, drag: 0.98 };
      particles.burst({
        ...place,
        ...drift,
        look: { ink: shade(PAINT.gold, 1), size: 2 },
        count: 1,
        ticks: 36,
      });
    },

    paint(context, blend) {
      particles.each(blend, ({ x, y, look, life }) => {
        const size = Math.ceil(look.size * life);
        const [left, top] = [Math.round(x - size / 2), Math.round(y - size / 2)];
        const corner = size > 2 ? 1 : 0;
        setInk(context, look.ink);
        context.fillRect(left + corner, top, size - 2 * corner, size);
        context.fillRect(left, top + corner, size, size - 2 * corner);
      });
    },
  };
}
