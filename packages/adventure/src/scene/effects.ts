// What an event looks like: sparks, dust, a prize held up, and a jolt.
import type { Point } from '@pocket-arcade/core';
import type { GameEvent } from '@pocket-arcade/core/adventure';
import { createParticles, drawSprite, easeOut, type Palette, type Sprite } from '@pocket-arcade/stage';
import { plain, reinked, remembered } from '../art/sprites.ts';
import { key } from '../art/things.ts';
import { FIGURE, FIGURES, GOLD, INK, LOCK_INKS, STAND_IN, WOOD, drained } from '../palette.ts';
import type { SceneLayer } from './layer.ts';

export interface Flourish {
  /** An ink, how many fly, how fast, and for how many ticks. */
  burst?: readonly [ink: string, count: number, speed: number, ticks: number];
  /** A picture that rises from the place and goes. */
  token?: { sprite: Sprite; palette?: Palette; ticks?: number; drop?: number };
  joltTicks?: number;
}

/** Nothing, for an event that it leaves to the next. */
export type FlourishOf = (event: GameEvent) => Flourish | undefined;

interface Rising extends Point, Required<NonNullable<Flourish['token']>> {
  age: number;
}

const MOST_JOLT_PIXELS = 3;

/** `STAND_IN.mid` marks where a spark's own ink goes. */
const SPARKS = {
  speck: '2',
  chip: `
    22
    22`,
  star: `
    .2.
    2w2
    .2.`,
};

const spark = remembered((grid: string, ink: string) => reinked(plain(grid), { [STAND_IN.mid]: ink }));

const FLOURISHES: Partial<Record<GameEvent['type'], Flourish>> = {
  step: { burst: [FIGURE.offWhite, 1, 0.25, 14] },
  dash: { burst: [INK.white, 7, 0.9, 18] },
  checkpoint: { burst: [GOLD.light, 14, 1.2, 44] },
  unlock: { burst: [WOOD.light, 18, 1.8, 30], joltTicks: 6 },
};

const usualFlourish: FlourishOf = (event) => {
  if (event.type === 'locked') return { token: { sprite: key(event.colour) } };
  if (event.type !== 'key') return FLOURISHES[event.type];
  return { burst: [LOCK_INKS[event.colour].light, 12, 1.4, 34], token: { sprite: key(event.colour) } };
};

export function createEffects(surface: { reducedMotion: boolean }, own: FlourishOf): SceneLayer {
  const particles = createParticles<string>(surface);
  let tokens: Rising[] = [];
  let joltTicks = 0;

  return {
    event(event) {
      const { type, x, y } = event;
      const { burst, token, joltTicks: jolt = 0 } = own(event) ?? usualFlourish(event) ?? {};
      if (burst) {
        const [look, count, speed, ticks] = burst;
        particles.burst({
          x,
          y: y + (type === 'step' || type === 'dash' ? 5 : 0),
          look,
          count,
          speed,
          ticks,
        });
      }
      if (token) tokens.push({ x, y, age: 0, palette: FIGURES, ticks: 40, drop: -8, ...token });
      joltTicks = Math.max(joltTicks, jolt);
    },

    tick() {
      particles.tick();
      tokens = tokens.filter((token) => ++token.age < token.ticks);
      joltTicks = Math.max(joltTicks - 1, 0);
    },

    jolt: () =>
      surface.reducedMotion
        ? 0
        : Math.min(Math.ceil(joltTicks / 3), MOST_JOLT_PIXELS) * (joltTicks % 4 < 2 ? 1 : -1),

    air({ context, moment: { drain, blend, isStill } }) {
      particles.each(blend, ({ x, y, look, life, variety }) => {
        const grid = SPARKS[life < 0.35 ? 'speck' : variety > 0.6 ? 'star' : 'chip'];
        drawSprite(context, spark(grid, look), drained(FIGURES, drain), x - 1, y - 1);
      });
      for (const { x, y, sprite, palette, age, ticks, drop } of tokens) {
        const rise = isStill ? 0 : (easeOut(age / ticks) * ticks) / 6;
        context.globalAlpha = Math.min((3 * (ticks - age)) / ticks, 1);
        drawSprite(
          context,
          sprite,
          drained(palette, drain),
          x - sprite.width / 2,
          y + drop - sprite.height - rise,
        );
      }
      context.globalAlpha = 1;
    },
  };
}
