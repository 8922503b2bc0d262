// What grows and lies on open ground. It is all low and has no outline, since none of it is in the way.
// The grids are in the land's inks, which palette.ts names.
import type { Sprite } from '@pocket-arcade/stage';
import { GOLD, INK, LAND, WATER } from '../palette.ts';
import { layered, plain, reinked, remembered } from './sprites.ts';

const BLOOM = `
  .f.
  fyf
  1f1
  41.`;
const SPIRE = `
  .8.
  .f.
  ff8
  .ff
  ff.
  .14
  41.`;
const LEAF_BED = `
  ....2222222...
  ..22114112222.
  .2141111141122
  22111411111412
  .221111141122.
  ...22222222...`;
const PETALS = [LAND.blossom, INK.white, LAND.blossom, WATER.light];

/** A clump of one kind, on a bed of leaves. */
export const flowers: (variant: number) => Sprite = remembered((variant) => {
  const plant = variant % 3 === 2 ? SPIRE : BLOOM;
  const clump = layered(
    16,
    16,
    [LEAF_BED, 1, 8],
    [plant, 5 + (variant % 3), 3],
    [plant, 1 + (variant % 2), 6],
    [plant, 11, 5 + (variant % 3)],
    variant % 2 === 0 && [BLOOM, 6, 9],
  );
  return reinked(clump, { [LAND.blossom]: PETALS[variant % 4] ?? GOLD.mid });
});

export const LONG_GRASS = `
  ...e.....
  e..4..e..
  4..4..4.e
  .4.4.4..4
  .41414.4.
  ..11111..`;
const TOADSTOOLS = `
  ..YyY.....
  .YlYYY....
  .nnnnn.Yy.
  ...Q..YYYn
  .4.Qp..Q.4
  ..4111141.`;
const FALLEN_BRANCH = `
  .......o.....
  ...ee.on.....
  .oodeoonoooq.
  onnnnnnnnnqpq
  .mnmm4mmnmmq.
  ..114141111..`;
const STONES = `
  ..vvu......
  .vuuue.....
  .uuuted.vu.
  4tttt4.uutt
  .11411..11.`;
const DAISIES = `
  .w.......
  wyw....w.
  1w1...wyw
  .1..w.1w1
  ....1..1.`;
const PUDDLE = `
  ...111111...
  .116666661.4
  16788766671.
  4.67777774..
  ...44..4....`;
const FINDS = [LONG_GRASS, TOADSTOOLS, DAISIES, STONES, LONG_GRASS, FALLEN_BRANCH, DAISIES, PUDDLE];
/** The share of bare cells that have something on them. */
const FIND_SHARE = 0.45;

/** What a bare cell has on it, by its luck from 0 to 1. */
export function findOf(luck: number): Sprite | undefined {
  const grid = FINDS[Math.floor((luck / FIND_SHARE) * FINDS.length)];
  return grid === undefined ? undefined : plain(grid);
}
