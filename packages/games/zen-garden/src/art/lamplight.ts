import { SCENE } from '@pocket-arcade/core/zen-garden';
import {
  blankSprite,
  ditherAt,
  drawSprite,
  fillSprite,
  inkAt,
  makeInSlice,
  radiusIn,
  readSprite,
  type Context,
  type Oval,
  type Sprite,
} from '@pocket-arcade/stage';
import { INK } from '../palette.ts';
import type { Plan } from '../scene/plans.ts';
import type { Light } from './light.ts';
import { LANTERN } from './grounds.ts';

export const PAPER_LANTERN_AT = { x: 54, y: 44 } as const;
export const PAPER_LANTERN: Sprite = readSprite(`
  ....o....
  ....o....
  ....o....
  ..ooooo..
  .FGHHGFE.
  FGHPPHGFE
  FFGGGGFFE
  FGPYYPGFE
  FFGHHGFFE
  FGPYYPGFE
  FFGGGGFFE
  .FGHHGFE.
  ..ooooo..
  ....F....
  ....F....`);

/** Where the lanterns shine: the stone one, the paper one, and those of the house behind the visitor. */
function poolsOf({ inset, verandaY }: Plan): Oval[] {
  return [
    [LANTERN.x, LANTERN.flameY + 10, 44, 26],
    [PAPER_LANTERN_AT.x + inset + 2, PAPER_LANTERN_AT.y + 4, 34, 30],
    [SCENE.width / 2, verandaY + 16, 380, verandaY - 80],
  ];
}

/** The inks of what is too far away for a lantern to reach. */
const DISTANT = INK.peak + INK.snow + INK.ridge + INK.forest;

/** The part of the land that lies within a share of any pool's radius. */
function within(land: Sprite, plan: Plan, share: number): Sprite {
  const part = blankSprite(land.width, land.height);
  for (const pool of poolsOf(plan)) {
    const [x, y, across, up] = pool;
    fillSprite(part, [x - across, y - up, 2 * across, 2 * up], (column, row) => {
      const ink = inkAt(land, column, row);
      return (
        radiusIn(pool, column, row) + 0.08 * ditherAt(column, row) < share && !DISTANT.includes(ink) && ink
      );
    });
  }
  return part;
}

/** Each palette, and the share of a pool's radius that it lights. */
const RINGS = [
  ['near', 1],
  ['bright', 0.84],
  ['lamp', 0.5],
] as const;
const rings: Partial<Record<string, Sprite>> = {};

/** Paints the land in an hour's light, in warmer palettes where the lanterns reach. */
export function paintLand(context: Context, land: Sprite, plan: Plan, light: Light): void {
  drawSprite(context, land, light.open, 0, 0);
  if (light.dark === 0) return;
  for (const [ring, share] of RINGS)
    drawSprite(
      context,
      (rings[ring + plan.inset] ??= makeInSlice(() => within(land, plan, share))),
      light[ring],
      0,
      0,
    );
}
