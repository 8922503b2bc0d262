import type { Point } from '@pocket-arcade/core';
import { PLANTERS, soilOf, type Event, type Species, type State } from '@pocket-arcade/core/zen-garden';
import { createParticles, drawSprite, radiusIn, type Context, type Palette } from '@pocket-arcade/stage';
import { SPARKLE } from '../art/creatures.ts';
import { POND } from '../art/grounds.ts';
import { plantSprite, ROOT } from '../art/plants.ts';
import { HEART } from '../art/in-hand.ts';
import { BLOSSOM, BLUE, GOLD, INK, LEAF, RED, SPRAY, VIOLET, WATER, WOOD } from '../palette.ts';
import type { Mover } from './movers.ts';
import { beside, type Plan } from './plans.ts';
import { UNTOUCHED, type Bed } from './planters.ts';
import { dab } from './scenery.ts';

const UP = -Math.PI / 2;
const DRYING_TICKS = 1500;
const WETNESS_A_DROP = 0.12;
const MARK_TICKS = { damp: 240, ripple: 36, heart: 80, uprooted: 26 } as const;
const PETAL_INKS: Record<Species, string> = {
  iris: BLUE.light,
  lotus: BLOSSOM.light,
  maple: RED.light,
  chrysanthemum: GOLD.mid,
  wisteria: VIOLET.light,
  bamboo: GOLD.light,
};

interface Mark extends Point {
  kind: keyof typeof MARK_TICKS;
  age: number;
  species?: Species;
}

export interface Effects {
  beds: Bed[];
  /** `hand` is where the picture has it. */
  event(event: Event, plan: Plan, hand: Point): void;
  tick(state: State, flights: readonly Mover[]): void;
  paintGround(context: Context, palette: Palette): void;
  paintAir(context: Context, palette: Palette, blend: number): void;
}

export function createEffects(surface: { reducedMotion: boolean }): Effects {
  const particles = createParticles<string>(surface);
  const beds = PLANTERS.map(() => ({ ...UNTOUCHED }));
  let marks: Mark[] = [];

  function toss(place: Point, look: string, count: number, speed: number): void {
    particles.burst({
      x: place.x,
      y: place.y,
      look,
      count,
      speed,
      ticks: 22,
      angle: UP,
      spread: 2.2,
      gravity: 0.09,
    });
  }

  function splash({ x, y }: Point, bed: Bed | undefined): void {
    toss({ x, y }, SPRAY.light, 1, 1.2);
    if (bed) bed.wetness = Math.min(1.5, bed.wetness + WETNESS_A_DROP);
    else marks.push({ x, y, kind: radiusIn(POND, x, y) < 0.85 ? 'ripple' : 'damp', age: 0 });
  }

  function change(type: 'plant' | 'grow' | 'bloom' | 'uproot', soil: Point, species: Species): void {
    const crown = { x: soil.x, y: soil.y - 28, ticks: 70, drag: 0.95 };
    if (type === 'grow') toss({ x: soil.x, y: soil.y - 10 }, LEAF.bright, 7, 2);
    else if (type !== 'bloom') toss(soil, WOOD.mid, 12, 2);
    if (type === 'uproot') marks.push({ ...soil, kind: 'uprooted', age: 0, species });
    if (type !== 'bloom') return;
    particles.burst({ ...crown, look: PETAL_INKS[species], count: 22, speed: 1.9, gravity: 0.012 });
    particles.burst({ ...crown, look: INK.orb, count: 8, speed: 1.5 });
  }

  return {
    beds,
    event(event, plan, hand) {
      const bed = 'planter' in event ? beds[event.planter ?? -1] : undefined;
      if (event.type === 'splash') splash(beside(plan, event.planter, event), bed);
      if (event.type === 'refuse' && bed && !surface.reducedMotion) bed.ticksSinceRefusal = 0;
      if ('name' in event) marks.push({ ...hand, kind: 'heart', age: 0 });
      if (event.type === 'befriend')
        particles.burst({ ...hand, look: INK.orb, count: 7, speed: 1.3, ticks: 50 });
      if ('species' in event && bed) {
        if (!surface.reducedMotion) bed.ticksSinceGrowth = 0;
        change(event.type, beside(plan, event.planter, soilOf(event.planter)), event.species);
      }
    },
    tick({ butterflies, friends, ticks }, flights) {
      particles.tick();
      marks = marks.filter((mark) => ++mark.age < MARK_TICKS[mark.kind]);
      for (const bed of beds) {
        bed.wetness = Math.max(0, bed.wetness - 1 / DRYING_TICKS);
        bed.ticksSinceGrowth += 1;
        bed.ticksSinceRefusal += 1;
      }
      // A friend is known by the dust that it trails.
      for (const [index, { name, settled }] of ticks % 9 === 1 ? butterflies.entries() : []) {
        const place = flights[index]?.at(1);
        if (place && !settled && friends.includes(name))
          particles.burst({ ...place, look: GOLD.light, count: 1, speed: 0.2, ticks: 40, gravity: 0.01 });
      }
    },
    paintGround(context, palette) {
      for (const { x, y, kind, age } of marks) {
        const spread = 1 + Math.floor(age / 6);
        context.globalAlpha = 1 - age / MARK_TICKS[kind];
        if (kind === 'damp') dab(context, palette, INK.shadow, x - 2, y - 1, 4, 2);
        for (const side of kind === 'ripple' ? [-1, 1] : []) {
          dab(context, palette, WATER.bright, x + side * spread - 1, y, 2);
          dab(context, palette, WATER.bright, x - spread / 2, y + (side * spread) / 3, spread);
        }
      }
      context.globalAlpha = 1;
    },
    paintAir(context, palette, blend) {
      for (const { x, y, kind, age, species } of marks) {
        const rise = surface.reducedMotion ? 0 : age;
        context.globalAlpha = Math.min(1, 3 * (1 - age / MARK_TICKS[kind]));
        if (kind === 'heart') drawSprite(context, HEART, palette, x - 3, y - 16 - rise / 7);
        if (species) drawSprite(context, plantSprite(species, 1), palette, x - ROOT.x, y - ROOT.y - rise);
      }
      context.globalAlpha = 1;
      particles.each(blend, ({ x, y, look, life }) => {
        if (look === INK.orb && life > 0.4) drawSprite(context, SPARKLE, palette, x - 2, y - 2);
        else dab(context, palette, look, x, y, life > 0.5 && look !== SPRAY.light ? 2 : 1);
      });
    },
  };
}
