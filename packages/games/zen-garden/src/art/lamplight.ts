import { SCENE } from '@pocket-arcade/core/zen-garden';
import {
  bake,
  blankSprite,
  ditherAt,
  drawSprite,
  fillSprite,
  inkAt,
  radiusIn,
  readSprite,
  type Baked,
  type Oval,
  type Sprite,
} from '@pocket-arcade/stage';
import { INK } from '../palette.ts';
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
const POOLS: readonly Oval[] = [
  [LANTERN.x, LANTERN.flameY + 10, 44, 26],
  [PAPER_LANTERN_AT.x + 2, PAPER_LANTERN_AT.y + 4, 34, 30],
  [SCENE.width / 2, 198, 380, 102],
];
/** The inks of what is too far away for a lantern to reach. */
const DISTANT = INK.peak + INK.snow + INK.ridge + INK.forest;

/** The part of the land that lies within a share of any pool's radius. */
function within(land: Sprite, share: number): Sprite {
  const part = blankSprite(land.width, land.height);
  for (const pool of POOLS) {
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

let rings: Record<'near' | 'bright' | 'lamp', Sprite> | undefined;

/** Paints the land once for an hour's light, in warmer palettes where the lanterns reach. */
export function bakeLand(land: Sprite, light: Light): Baked {
  return bake({ x: 0, y: 0, width: land.width, height: land.height }, 1, (context) => {
    drawSprite(context, land, light.open, 0, 0);
    if (light.dark === 0) return;
    rings ??= { near: within(land, 1), bright: within(land, 0.84), lamp: within(land, 0.5) };
    for (const ring of ['near', 'bright', 'lamp'] as const)
      drawSprite(context, rings[ring], light[ring], 0, 0);
  });
}
