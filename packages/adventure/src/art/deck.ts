// The garden wall round the room.
import { grain, type Sprite } from '@pocket-arcade/stage';
import { BLUE_BRICK, GOLD, INK, LAND, WOOD } from '../palette.ts';
import { remembered, shaded, type Ink } from './sprites.ts';

export const MASONRY_DOTS = 64;
export const BEAM_DOTS = 5;

/** A square of dark wall that repeats, in the land's inks. */
export const masonry: () => Sprite = remembered(() =>
  shaded(MASONRY_DOTS, MASONRY_DOTS, (x, y) => {
    const along = (x + (y & 8)) % MASONRY_DOTS;
    const [across, down, luck] = [along % 16, y % 8, grain(along >> 4, y >> 3)];
    if (down === 7 || across === 15 || (down % 6 === 0 && across % 14 === 0)) return LAND.darkness;
    const isLit = down === 0 ? across < 4 + 14 * luck : luck > 0.6 && grain(x >> 1, y) < 0.08;
    return isLit ? BLUE_BRICK.dark : BLUE_BRICK.mortar;
  }),
);

const BEAM_ROWS = [INK.outline, WOOD.light, WOOD.mid, WOOD.dark, INK.outline];

function timberAt(along: number, across: number): Ink {
  if (along % 32 === 15 && across % 4 > 0) return across < 3 ? GOLD.mid : GOLD.dark;
  return across === 2 && grain(along >> 2, 3) < 0.25 ? WOOD.dark : BEAM_ROWS[across];
}

export const beam: (length: number, isUpright: boolean) => Sprite = remembered((length, isUpright) =>
  isUpright ? shaded(BEAM_DOTS, length, (x, y) => timberAt(y, x)) : shaded(length, BEAM_DOTS, timberAt),
);

/** In the land's inks. */
export const IVY = `
  .cd.bdd.cd
  bccbccdbcc
  .bb.bcb.b.
  .cd..b....
  bcc.dd....
  .b.bccd...
  .b..bc....
  dd...b....
  ccb..fw...
  .b...ff...
  .cd.......
  .bc.......`;
