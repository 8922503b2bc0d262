// What grows in the garden, in the inks of `GARDEN`, so that the lanterns light it.
import {
  blankSprite,
  grain,
  once,
  outlined,
  oval,
  rampOf,
  readSprite,
  shade,
  stampSprite,
  type Oval,
  type Sprite,
} from '@pocket-arcade/stage';
import { LEAVES, PAVING } from '../palette.ts';

const LEAF_RAMP = rampOf(LEAVES);
const TRUNK = readSprite(`${'\n  ut'.repeat(12)}`);
const POT = readSprite(`
  vvvvvuut
  .uuuutt.
  .uuuutt.`);

/** Flowers, each a few pixels across. */
export const BLOOMS: Record<'rose' | 'hydrangea' | 'lavender', Sprite> = {
  rose: readSprite(`
    .s.
    srr
    .rq`),
  hydrangea: readSprite(`
    .33.
    3232
    .21.`),
  lavender: readSprite(`
    z
    z
    x
    x`),
};

/** Clumps of leaves, from the back to the front, either flowering on the ground or clipped in a pot. */
function shrub(clumps: readonly Oval[], bloom?: Sprite): () => Sprite {
  return once(() => {
    const plant = blankSprite(14, 24);
    if (!bloom) {
      stampSprite(plant, TRUNK, 6, 10);
      stampSprite(plant, POT, 3, 21);
    }
    for (const clump of clumps)
      oval(plant, clump, (u, v) =>
        shade(LEAF_RAMP, 0.42 - 0.16 * u - 0.24 * v + 0.2 * grain(Math.round(9 * u), Math.round(9 * v))),
      );
    if (bloom) for (const [x, y] of clumps) stampSprite(plant, bloom, x - 2, y - 3);
    const sprite = outlined(plant, LEAVES.deep);
    const standing = blankSprite(sprite.width, sprite.height);
    oval(standing, [8, 23, 8, 3], () => PAVING.shadow);
    stampSprite(standing, sprite, 0, 0);
    return standing;
  });
}

/** Any of these stands for a lone hedge. Each is a cell wide, and rises into the cell above. */
export const SHRUBS: Record<string, () => Sprite> = {
  cypress: shrub([
    [7, 17, 7, 4],
    [7, 13, 5.5, 4],
    [7, 9, 4, 4],
    [7, 4, 2.4, 4],
  ]),
  roses: shrub(
    [
      [7, 13, 5, 5],
      [4, 18, 4, 5],
      [10, 17, 4, 5],
      [7, 21, 5, 3],
    ],
    BLOOMS.rose,
  ),
  standard: shrub([[7, 8, 7, 7]]),
  lavender: shrub(
    [
      [7, 13, 2, 6],
      [4, 15, 2, 6],
      [10, 14, 2, 6],
      [2, 19, 2, 4],
      [12, 18, 2, 5],
      [8, 20, 5, 4],
    ],
    BLOOMS.lavender,
  ),
  tiers: shrub([
    [7, 16, 7, 4],
    [7, 8, 5, 3],
    [7, 2.5, 2.6, 2.5],
  ]),
  hydrangea: shrub(
    [
      [6, 15, 5, 4],
      [10, 19, 4, 4],
      [4, 21, 4, 3],
    ],
    BLOOMS.hydrangea,
  ),
};

export const TUFTS: readonly Sprite[] = [
  `
  ..c...
  b.c..c
  b.bc.b
  .bbbb.`,
  `
  .r.....
  rsr..z.
  .r..zxz
  .b.b.z.
  .bb..b.`,
].map((grid) => readSprite(grid));
