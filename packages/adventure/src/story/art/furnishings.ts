// What stands about in a house.
// The grids are in the land's inks, which palette.ts names.
import { readSprite, type Sprite } from '@pocket-arcade/stage';
import { grounded, layered, reinked, remembered } from '../../art/sprites.ts';
import { BLUE_BRICK, GOLD, INK, LAND, LEAVES, WATER } from '../../palette.ts';

const CRATE = `
  QQQQQQQQQQQQQo
  Qooooopoooooop
  oooooooooooopp
  nnnnnnnnnnnnnn
  oooooooooooooh
  omhhhhhhhhpooh
  onhiiiiiooohnh
  onhiiioooihhnh
  onhioooiiihhnh
  onoooiiiiihhnh
  oooooooooooooh
  hhhhhhhhhhhhhn`;
const APPLES = `
  ...Pr.d.Pr..
  .PrrRPrrrRe.
  PrrRPrrRPred
  rRRmrRRmrRdc`;
const SACK = `
  ..Qq.q..
  ...rR...
  .QQqqqp.
  QQqqqqpp
  Qqqqqqpp
  .pppppp.`;

export const crates: (variant: number) => Sprite = remembered((variant) =>
  grounded(layered(14, 16, [CRATE, 0, 4], variant === 1 && [APPLES, 1, 3], variant === 2 && [SACK, 3, 0])),
);

const POT = `
  HHHHHHGG
  FGGGGGFF
  .HHHGGF.
  .HHGGGF.
  ..GGGF..`;
const BAY = `
  ....eedd....
  ..eeededdc..
  .eededddcdc.
  .eddeddcdcc.
  eddedddcccbc
  dddddcdccbcb
  .dcdccccbcb.
  .cdcccbcbbb.
  ..ccbcbbbb..
  ....bnnb....
  .....on.....
  .....on.....
  .....on.....`;
const PALM = `
  .....e......
  .ee..ed..dd.
  eddd.ed.ddcc
  d..ddedddc.c
  ..ee.ddc.c..
  .eddddcdddc.
  ed..ddccc.cc
  d..dd.c.cc.c
  ..dc.dc..c..
  ..c..dc..b..
  .....dc.....
  .....cb.....
  .....cb.....`;

export const pottedTree: (variant: number) => Sprite = remembered((variant) =>
  grounded(layered(12, 18, [POT, 2, 13], [variant ? PALM : BAY, 0, 0]), 12),
);

const FERN = `
  ...e...e...d..
  e..ed.ed..dd..
  ed..eded.ddc.d
  .edd.eddddc.dc
  e.eddedddcddc.
  .edddddcdcdc.c
  ed.dcdcdccbccc
  d..c.cbcbb.c.b`;

export const pottedPlant: () => Sprite = remembered(() =>
  grounded(layered(14, 12, [POT, 3, 7], [FERN, 0, 0]), 12),
);

const POSY = `
  ...f...
  .ffyf..
  fyff.f.
  .fdcfyf
  ..dc.f.
  .8776..
  .7766..
  ..665..`;
const PETALS = [LAND.blossom, INK.white, GOLD.mid];

export const posy: (variant: number) => Sprite = remembered((variant) =>
  grounded(reinked(readSprite(POSY), { [LAND.blossom]: PETALS[variant] ?? LAND.blossom }), 8),
);

const LAMP = `
  ...llly...
  ..lwllyy..
  ..lwllyy..
  .llwlllyy.
  .lwllllyy.
  lllllllyyY
  YyYyYyYyYY
  ....yY....
  ....on....
  ....on....
  ....on....
  ....yY....
  ....on....
  ....on....
  ...oonn...
  ..oonnnn..`;

export const standardLamp: () => Sprite = remembered(() => grounded(readSprite(LAMP), 10));

const ARMCHAIR = `
  ...eeeeeeeeed...
  ..eddddddddddc..
  ..edddddddddcc..
  ..eddddddddddc..
  ..eddddddddddc..
  .kkkddddddddkkk.
  eeedkcccccckeedc
  edddkQQQQQQkeddc
  ddcckwwQQQqkddcc
  .dcckQQQQqqkdcb.
  .dccbppppppbdcb.
  .dcccccccccccbb.
  ..on........on..`;
const BLUE_PLUSH = {
  [LEAVES.bright]: WATER.light,
  [LEAVES.light]: WATER.mid,
  [LEAVES.mid]: WATER.dark,
  [LEAVES.dark]: BLUE_BRICK.dark,
};

export const armchair: (variant: number) => Sprite = remembered((variant) =>
  grounded(reinked(readSprite(ARMCHAIR), variant ? BLUE_PLUSH : {})),
);
