// What can be carried. Each is small enough for the row of things that the player has.
// The grids are in the stock looks' inks, which the two palettes name.
import type { Sprite } from '@pocket-arcade/stage';
import { inked } from '../../art/sprites.ts';

const PARCEL = `
  ...Pr..Pr...
  ...r.rr.R...
  .lllorRlllo.
  llooorRoooon
  oooooProoonn
  nnnnnrRnnnnm
  oooooPrwwwon
  oooooPrwttwn
  oooooPrwwwon
  nnnnnrRnnnnm`;

const LETTER = `
  WwwwwwwwwwwW
  wWwwwwwwwwWW
  wwWWwwwwWWwW
  wwwwWPrWwwwW
  wwwwwrRwwwwW
  wwwWwRRwWwwW
  wWWwwwwwwWWW
  WWWWWWWWWWWW`;

const COIN = `
  ..llly..
  .lyyyyY.
  lyyllyyY
  lylyyYyY
  lylyyYyY
  yylyyYyY
  yyyYYyyY
  .yyyyyY.
  ..YYYY..`;
const COIN_TURNING = `
  ...ly...
  ..lwyY..
  .lwyyYY.
  .lylYYY.
  .lylYYY.
  .yylYYY.
  .yyyyYY.
  ..yyYY..
  ...YY...`;
const COIN_EDGE = `
  ...ly...
  ...wY...
  ...wY...
  ...lY...
  ...lY...
  ...lY...
  ...yY...
  ...yY...
  ...YY...`;

const LOAF = `
  ....pppppq....
  ..ppplpplqqq..
  .pplpqlqqlqlq.
  pplwqlwqlwqlqQ
  pqlqqlqqlqqqqQ
  qqqqqqqqqqqqQQ
  .QqqqqqqqqQQQ.
  ..QQQQQQQQQ...`;

const GEM = `
  ..cwccccb..
  .cwccCcbbb.
  cwccCCCbbbB
  bbbcccccBBB
  .bbbcccbBB.
  ..bbcccBB..
  ...bbcBB...
  ....bcB....
  .....b.....`;
const GEM_GLINTING = `
  ..cccwwcb..
  .cccwwcbbb.
  cccwwCCbwbB
  bbwwcccwBBB
  .bwbccwbBB.
  ..bbcwcBB..
  ...bbcBB...
  ....bcB....
  .....b.....`;

const FLOWER = `
  ..ff.ff..
  .fwffffF.
  .ffFlyFF.
  ..ffyYf..
  .fffFFfF.
  .FfF.FFF.
  ....g....
  jj..g..j.
  .jg.g.jg.
  ..GgggG..
  ....G....`;

const POUCH = `
  ..oo.oon..
  ..noonnm..
  ...ryrR...
  ..ooyoyn..
  .oloYonYn.
  oloooooonn
  oooooooonn
  ooooooonnm
  nooooonnnm
  .nnnnnmmm.`;

function framesOf(...grids: string[]): () => Sprite[] {
  return () => grids.map((grid) => inked(grid));
}

type Good = 'parcel' | 'letter' | 'coin' | 'loaf' | 'gem' | 'flower' | 'pouch';

export const GOODS: Record<Good, () => Sprite[]> = {
  parcel: framesOf(PARCEL),
  letter: framesOf(LETTER),
  coin: framesOf(COIN, COIN_TURNING, COIN_EDGE, COIN_TURNING),
  loaf: framesOf(LOAF),
  gem: framesOf(GEM, GEM, GEM, GEM_GLINTING),
  flower: framesOf(FLOWER),
  pouch: framesOf(POUCH),
};
