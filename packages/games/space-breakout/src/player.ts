import { TURN, clamp, lerp, type Point } from '@pocket-arcade/core';
import { BALL, PADDLE, climbSpeed, type Breakout, type State } from '@pocket-arcade/core/space-breakout';
import { createParticles, createTween, type Pen, type Surface } from '@pocket-arcade/stage';
import { paintBall, paintCraft, paintTrail } from './art/pieces.ts';
import type { Effects } from './effects.ts';
import { DANGER, SMOKE } from './palette.ts';

const TRAIL_TICKS = 16;
/** The exhaust billows along the ground below this altitude. */
const BILLOW_ALTITUDE = 24;
/** How much faster than it really is the climb looks at the height of a boost. */
const BOOST_RUSH = 5;

/** The craft and the ball as they are shown: between ticks, leaning, trailing and smoking. */
export interface Player {
  tick(state: State): void;
  ballAt(blend: number): Point;
  /** The speed of the climb, eased. */
  speed(): number;
  paint(pen: Pen, state: State, blend: number, hue: string): void;
}

/** After a miss the craft drops out of the picture. */
function dropOf({ lostTicks }: State): number {
  return 110 * (lostTicks / BALL.lostTicks) ** 2;
}

export function createPlayer(surface: Surface<Breakout>, effects: Effects, first: State): Player {
  const smoke = createParticles<number>(surface);
  const ball = createTween(first.ball);
  const craft = createTween({ x: first.paddle.x, y: PADDLE.y });
  let trail: Point[] = [];
  let ticks = 0;
  let lean = 0;
  let speed = 0;

  function puffSmoke(state: State): void {
    const side = ticks % 2 ? 1 : -1;
    const { x, y } = craft.at(1);
    const engine = { x: x + side * 0.3 * state.options.paddleWidth, count: 1, ticks: 50 };
    if (state.lostTicks > 0 && state.lostTicks < BALL.lostTicks) {
      smoke.burst({ ...engine, y: y + 14, look: 7, speed: 2, angle: -TURN / 4, spread: 1 });
    } else if (state.launchTicks < BALL.launchTicks && state.altitude < BILLOW_ALTITUDE) {
      const angle = ((1 - side) * TURN) / 4;
      smoke.burst({ ...engine, y: y + 26 + state.altitude / 2, look: 15, speed: 7, angle, spread: 0.4 });
    }
  }

  function paintSmoke(pen: Pen, blend: number): void {
    // All the shade goes down before any of the light, so that the puffs merge into one cloud.
    for (const [coat, colour] of SMOKE.entries()) {
      smoke.each(blend, ({ x, y, look, life }) => {
        const radius = look * Math.sin(Math.PI * life ** 1.5);
        pen.oval(colour, x, y - coat * radius * 0.2, radius * (1 - coat * 0.2));
      });
    }
  }

  return {
    tick(state) {
      const flying = state.launchTicks === 0 && state.lostTicks === 0;
      ticks += 1;
      lean = lerp(lean, clamp((state.paddle.x - craft.at(1).x) / PADDLE.speed, -1, 1), 0.2);
      speed = lerp(speed, flying ? climbSpeed(state) + BOOST_RUSH * effects.level('boost') : 0, 0.1);
      trail = flying ? [ball.at(1), ...trail].slice(0, TRAIL_TICKS) : [];
      ball.follow(state.ball);
      craft.follow({ x: state.paddle.x, y: PADDLE.y + (surface.reducedMotion ? 0 : dropOf(state)) });
      puffSmoke(state);
      smoke.tick();
    },

    ballAt: (blend) => ball.at(blend),
    speed: () => speed,

    paint(pen, state, blend, hue) {
      const { x, y } = craft.at(blend);
      const place = ball.at(blend);
      const flash = effects.level('return');
      const lost = state.lostTicks > 0;
      paintSmoke(pen, blend);
      pen.at({ x, y: y + 5 * flash * flash, angle: 0.04 * lean + (y - PADDLE.y) / 150 }, () =>
        paintCraft(pen, {
          width: state.options.paddleWidth,
          time: ticks + blend,
          thrust: lost ? 0 : 6 + 20 * (1 - 0.5 ** speed) + 20 * effects.level('boost'),
          lean,
          gaze: clamp((place.x - x) / 120, -1, 1),
          flash,
          wincing: lost || effects.level('spike') > 0,
        }),
      );
      if (lost) return;
      const squash = 0.3 * effects.level('bounce');
      const angle = Math.atan2(state.ball.vy, state.ball.vx);
      paintTrail(pen, [place, ...trail], effects.level('spike') > 0 ? DANGER.base : hue);
      pen.at({ ...place, angle, scale: 1 + squash, stretch: 1 - 1.3 * squash }, () => paintBall(pen, hue));
    },
  };
}
