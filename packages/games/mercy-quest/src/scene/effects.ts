// What an event looks like: sparks, dust, a prize held up, and a jolt.
import type { Point } from '@pocket-arcade/core';
import type { GameEvent, Mercy } from '@pocket-arcade/core/mercy-quest';
import {
  createParticles,
  drawSprite,
  easeOut,
  type Context,
  type Sprite,
  type Surface,
} from '@pocket-arcade/stage';
import { mourner } from '../art/boss.ts';
import { inked, plain, reinked, remembered } from '../art/sprites.ts';
import { heart, key } from '../art/things.ts';
import {
  BLUE,
  FIGURE,
  FIGURES,
  GOLD,
  INK,
  LOCK_INKS,
  PINK,
  RED,
  STAND_IN,
  VIOLET,
  WOOD,
  drained,
  ghostly,
} from '../palette.ts';
import type { Moment } from './scenery.ts';

export interface Effects {
  event(event: GameEvent): void;
  tick(): void;
  /** How far the picture is jolted down. */
  joltPixels(): number;
  paint(context: Context, moment: Moment): void;
}

/** A picture that rises from a place and goes. */
interface Token extends Point {
  sprite: Sprite;
  age: number;
  ticks: number;
  isGhost: boolean;
}

/** Each is an ink, how many fly, how fast, and for how many ticks. */
const BURSTS: Partial<Record<GameEvent['type'], readonly [string, number, number, number]>> = {
  step: [FIGURE.offWhite, 1, 0.25, 14],
  dash: [INK.white, 7, 0.9, 18],
  hit: [GOLD.light, 8, 1.8, 16],
  hurt: [INK.white, 10, 1.8, 18],
  clang: [BLUE.light, 7, 1.8, 12],
  bonk: [GOLD.mid, 9, 1.5, 22],
  burst: [BLUE.light, 8, 1.6, 18],
  heart: [PINK.mid, 8, 1, 28],
  friend: [PINK.mid, 12, 1.2, 44],
  checkpoint: [GOLD.light, 14, 1.2, 44],
  wake: [GOLD.light, 10, 1, 36],
  key: [GOLD.light, 12, 1.4, 34],
  unlock: [WOOD.light, 18, 1.8, 30],
  bossRise: [VIOLET.light, 24, 2, 70],
  bossFall: [BLUE.light, 40, 2.6, 90],
};
const JOLT_TICKS: Partial<Record<GameEvent['type'], number>> = {
  hit: 3,
  hurt: 8,
  kill: 8,
  bonk: 6,
  unlock: 6,
  omen: 12,
  bossRise: 12,
  bossFall: 12,
};
const MOST_JOLT_PIXELS = 3;
const QUERY = `
  .ww.
  w..w
  ..w.
  .w..
  ....
  .w..`;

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

function tokenFor(event: GameEvent): Sprite | undefined {
  if (event.type === 'key' || event.type === 'locked') return key(event.colour);
  if (event.type === 'heart' || event.type === 'friend') return heart(2);
  if (event.type === 'bossFall') return mourner('spent', 0);
  return event.type === 'notice' ? inked(QUERY) : undefined;
}

export function createEffects(surface: Surface<Mercy>): Effects {
  const particles = createParticles<string>(surface);
  let tokens: Token[] = [];
  let joltTicks = 0;

  return {
    event(event) {
      const { type, x, y } = event;
      // With no blood, a creature goes in a flurry of petals.
      const spilt = surface.options().blood ? RED.mid : PINK.mid;
      const burst = type === 'kill' ? ([spilt, 14, 1.7, 40] as const) : BURSTS[type];
      if (burst) {
        const [ink, count, speed, ticks] = burst;
        const look = event.type === 'key' ? LOCK_INKS[event.colour].light : ink;
        particles.burst({
          x,
          y: y + (type === 'step' || type === 'dash' ? 5 : 0),
          look,
          count,
          speed,
          ticks,
        });
      }
      const sprite = tokenFor(event);
      const isGhost = type === 'bossFall';
      if (sprite)
        tokens.push({ x, y: y - (isGhost ? -12 : 8), sprite, age: 0, ticks: isGhost ? 180 : 40, isGhost });
      joltTicks = Math.max(joltTicks, JOLT_TICKS[type] ?? 0);
    },

    tick() {
      particles.tick();
      tokens = tokens.filter((token) => ++token.age < token.ticks);
      joltTicks = Math.max(joltTicks - 1, 0);
    },

    joltPixels: () =>
      surface.reducedMotion
        ? 0
        : Math.min(Math.ceil(joltTicks / 3), MOST_JOLT_PIXELS) * (joltTicks % 4 < 2 ? 1 : -1),

    paint(context, { drain, blend, isStill }) {
      const palette = drained(FIGURES, drain);
      particles.each(blend, ({ x, y, look, life, variety }) => {
        const grid = SPARKS[life < 0.35 ? 'speck' : variety > 0.6 ? 'star' : 'chip'];
        drawSprite(context, spark(grid, look), palette, x - 1, y - 1);
      });
      for (const { x, y, sprite, age, ticks, isGhost } of tokens) {
        const rise = isStill ? 0 : (easeOut(age / ticks) * ticks) / 6;
        context.globalAlpha = Math.min((3 * (ticks - age)) / ticks, 1);
        drawSprite(
          context,
          sprite,
          isGhost ? drained(ghostly(), drain) : palette,
          x - sprite.width / 2,
          y - sprite.height - rise,
        );
      }
      context.globalAlpha = 1;
    },
  };
}
