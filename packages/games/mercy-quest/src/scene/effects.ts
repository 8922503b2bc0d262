// What the events of a fight look like.
import {
  BLUE,
  GOLD,
  INK,
  PINK,
  RED,
  VIOLET,
  createEffects,
  heart,
  inked,
  type Flourish,
  type FlourishOf,
  type SceneLayer,
} from '@pocket-arcade/adventure';
import type { GameEvent } from '@pocket-arcade/core/adventure';
import type { Mercy } from '@pocket-arcade/core/mercy-quest';
import type { Surface } from '@pocket-arcade/stage';
import { mourner } from '../art/boss.ts';
import { ghostly } from '../palette.ts';

const QUERY = `
  .ww.
  w..w
  ..w.
  .w..
  ....
  .w..`;

const FLOURISHES: Partial<Record<GameEvent['type'], () => Flourish>> = {
  hit: () => ({ burst: [GOLD.light, 8, 1.8, 16], joltTicks: 3 }),
  hurt: () => ({ burst: [INK.white, 10, 1.8, 18], joltTicks: 8 }),
  clang: () => ({ burst: [BLUE.light, 7, 1.8, 12] }),
  bonk: () => ({ burst: [GOLD.mid, 9, 1.5, 22], joltTicks: 6 }),
  burst: () => ({ burst: [BLUE.light, 8, 1.6, 18] }),
  heart: () => ({ burst: [PINK.mid, 8, 1, 28], token: { sprite: heart(2) } }),
  friend: () => ({ burst: [PINK.mid, 12, 1.2, 44], token: { sprite: heart(2) } }),
  notice: () => ({ token: { sprite: inked(QUERY) } }),
  wake: () => ({ burst: [GOLD.light, 10, 1, 36] }),
  omen: () => ({ joltTicks: 12 }),
  bossRise: () => ({ burst: [VIOLET.light, 24, 2, 70], joltTicks: 12 }),
  bossFall: () => ({
    burst: [BLUE.light, 40, 2.6, 90],
    token: { sprite: mourner('spent', 0), palette: ghostly(), ticks: 180, drop: 12 },
    joltTicks: 12,
  }),
};

export function createFightEffects(surface: Surface<Mercy>, more?: FlourishOf): SceneLayer {
  return createEffects(surface, (event) => {
    if (event.type !== 'kill') return FLOURISHES[event.type]?.() ?? more?.(event);
    // With no blood, a creature goes in a flurry of petals.
    return { burst: [surface.options().blood ? RED.mid : PINK.mid, 14, 1.7, 40], joltTicks: 8 };
  });
}
