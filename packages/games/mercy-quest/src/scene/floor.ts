// What lies flat on the ground: blood, and the warnings of where an attack will go.
import {
  BLUE,
  FIGURES,
  INK,
  RED,
  drained,
  inked,
  outIn,
  oval,
  remembered,
  shaded,
  shocked,
  type Moment,
} from '@pocket-arcade/adventure';
import { TURN, distance, type Point } from '@pocket-arcade/core';
import { BOSS, CREATURE, MARK, NATURES, SHOT, type Actor } from '@pocket-arcade/core/mercy-quest';
import { drawSprite, type Context, type Palette, type Sprite } from '@pocket-arcade/stage';
import { POOL_SIZES, pool } from '../art/blood.ts';

type Lay = (sprite: Sprite, place: Point) => void;

const POOL_GROWTH_TICKS = 14;
const DOT_PIXELS = 8;
const DOT = `
  ll
  yy`;

const ring = remembered((width: number, height: number) =>
  shaded(width, height, (x, y) => {
    const inside = ((1 - outIn(x, y, width, height)) * height) / 2;
    return inside > 0 && (inside < 1 ? RED.dark : inside < 2 ? INK.white : INK.shadow);
  }),
);

const splash = remembered((size: number) =>
  shaded(size, size, (x, y) => {
    const out = outIn(x, y, size, size) + 0.15 * Math.sin(7 * Math.atan2(y - size / 2, x - size / 2));
    return out < 0.9 && (out > 0.7 ? BLUE.mid : out > 0.45 ? BLUE.light : INK.white);
  }),
);

/** Dots that reach out from an actor as its signal goes on. */
function layDots(lay: Lay, { x, y }: Point, angle: number, lengthPixels: number, from = 12): void {
  for (let out = from; out < from + lengthPixels; out += DOT_PIXELS)
    lay(inked(DOT), { x: x + Math.cos(angle) * out, y: y + Math.sin(angle) * out });
}

function layWarning(lay: Lay, { transform, state, species, temper, pattern }: Actor): void {
  if (!state?.aim) return;
  const { mode, aim, ticks, lastsTicks } = state;
  const nature = species && NATURES[species];
  const attack = nature?.attack ?? pattern?.name;
  const angle = Math.atan2(aim.y - transform.y, aim.x - transform.x);
  const share = Math.min((2 * ticks) / lastsTicks, 1);
  if (temper?.isGuard && attack !== 'spit' && attack !== 'dust') {
    lay(mode === 'signal' ? ring(CREATURE.swipe, CREATURE.swipe) : splash(CREATURE.swipe), transform);
  } else if (attack === 'leap') {
    lay(ring(18, 12), { x: aim.x, y: aim.y + 3 });
  } else if (mode !== 'signal' || attack === 'rain') {
    return;
  } else if (attack === 'dust' || attack === 'ring') {
    const rays = nature ? SHOT.dustMotes : BOSS.ringTears;
    for (let ray = 0; ray < rays; ray++)
      layDots(lay, transform, angle + (ray * TURN) / rays, 14 * share, nature ? 12 : 24);
  } else if (attack === 'fan') {
    for (let ray = 0; ray < BOSS.fanTears; ray++)
      layDots(lay, transform, angle + (ray - (BOSS.fanTears >> 1)) * BOSS.fanSpread, 24 * share, 24);
  } else {
    const reach = attack === 'lunge' ? 24 : distance(transform, aim);
    layDots(lay, transform, angle, reach * share);
  }
}

function layerOn(context: Context, palette: Palette): Lay {
  return (sprite, { x, y }) =>
    drawSprite(context, sprite, palette, x - sprite.width / 2, y - sprite.height / 2);
}

export function paintPools(context: Context, shown: readonly Actor[], { drain }: Moment): void {
  const lay = layerOn(context, drained(FIGURES, drain));
  for (const { kind, transform, animation } of shown) {
    if (kind !== 'pool') continue;
    const { x, y } = transform;
    const size = Math.min(Math.floor(animation.ticks / POOL_GROWTH_TICKS), POOL_SIZES - 1);
    lay(pool(size, Math.abs(Math.round(x + y)) % 3), { x, y: y + 3 });
  }
}

export function paintWarnings(context: Context, shown: readonly Actor[], { drain }: Moment): void {
  const lay = layerOn(context, shocked(FIGURES, drain));
  for (const actor of shown) {
    const { kind, transform, state } = actor;
    if (kind !== 'mark' || !state) layWarning(lay, actor);
    else if (state.mode === 'attack') lay(splash(MARK.size + 4), transform);
    else {
      const filled = 2 + 2 * Math.floor((10 * state.ticks) / MARK.signalTicks);
      lay(ring(MARK.size, MARK.size), transform);
      lay(oval(filled, filled, RED.mid), transform);
    }
  }
}
