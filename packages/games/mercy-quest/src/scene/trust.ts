// Mercy at work: a shining heart that fills over a creature.
import {
  FIGURES,
  GOLD,
  INK,
  PINK,
  RED,
  paintLight,
  plain,
  remembered,
  shaded,
  shocked,
  symmetric,
} from '@pocket-arcade/adventure';
import { distance, lerp, type Point } from '@pocket-arcade/core';
import { TRUST } from '@pocket-arcade/core/mercy-quest';
import { drawSprite, inkAt, outlined, type Context } from '@pocket-arcade/stage';

/** The left half, full. */
const HEART = `
  ..PPP..
  .PPPPP.
  PPwPrrP
  PwPrrrr
  PPrrrrr
  Prrrrrr
  .rrrrrr
  ..rrrrr
  ...rrrr
  ....rrr
  .....rr
  ......r`;
const ROWS = 12;
const RAYS = `
  .............w
  .............w
  ...w..........
  ....w.........
  ..............
  ..............
  ..............
  ..............
  ww............
  ..............
  ..............
  ..............
  ..............
  ..............
  ....w.........
  ...w..........`;
const WISH = `
  ww.ww
  wfffw
  .wfw.
  ..w..`;
const WISH_TICKS = 48;
const HALO_DOTS = [38, 30, 24, 20];

const rays = remembered(() => symmetric(RAYS));

const vessel = remembered((filledRows: number) => {
  const full = symmetric(HEART);
  const filled = shaded(full.width, ROWS, (x, y) => {
    const ink = inkAt(full, x, y);
    const over = ROWS - filledRows - y;
    return over > 0 && ink in FIGURES ? (over === 1 ? PINK.mid : INK.white) : ink;
  });
  return outlined(outlined(filled, RED.mid), GOLD.light);
});

/** A heart about a place, with a share of it filled. */
export function paintTrust(context: Context, place: Point, share: number, ticks: number, drain = 0): void {
  const palette = shocked(FIGURES, drain);
  paintLight(context, place, HALO_DOTS, drain);
  drawSprite(context, vessel(2 + Math.floor((ROWS - 2) * share)), palette, place.x - 9, place.y - 8);
  if (ticks % 60 < 45) drawSprite(context, rays(), palette, place.x - 14, place.y - 11);
}

/** Small hearts that float over from a hero who is near enough to be trusted. */
export function paintWishes(context: Context, from: Point, to: Point, ticks: number, drain: number): void {
  if (distance(from, to) > TRUST.range) return;
  for (const start of [0, 1 / 3, 2 / 3]) {
    const share = (start + ticks / WISH_TICKS) % 1;
    const y = lerp(from.y - 6, to.y - 16, share) - 10 * Math.sin(Math.PI * share);
    drawSprite(context, plain(WISH), shocked(FIGURES, drain), lerp(from.x, to.x, share) - 2, y);
  }
}
