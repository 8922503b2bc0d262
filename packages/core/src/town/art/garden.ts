// What grows, and what swims. The grids are in the inks that inks.ts names.
import type { Frame } from '../../quest/drawing.ts';
import { times } from '../lists.ts';
import { SHADOW, darker } from './inks.ts';
import { afloat, block, outlined, oval, pair, peak, pile, reinked, tile, type Layer } from './shapes.ts';

const CLUMP = `
  .....eeed.d.....
  ...eeeeeeddd....
  ..eeeedeeddddc..
  .eeedeeeddddddc.
  .deeeeddddcddcc.
  ddedddeddddcdccc
  dddddddddcddcccc
  cddcdddcddccccb.
  .cdccdccccccbcb.
  .bccccccbccbbb..
  ..bbcbbcbbbb....`;

export function greatTree(): Frame {
  const low = reinked(CLUMP, 'edc', darker('edc'));
  const crown = outlined(
    [oval(34, 26, 'b'), 0, 1],
    ...pair(low, 8),
    [low, 14, 6],
    [CLUMP, -14, 6],
    [low, 12, 13],
    [CLUMP, 1, 7],
    [CLUMP, -11, 14],
    [CLUMP, 6, 19],
    [CLUMP, -3, 21],
  );
  return pile(
    [oval(36, 10, SHADOW), 3],
    [outlined([peak(10, 10, 'nonnmnnmmm', 0.3, 4)]), 0, 3],
    [crown, 0, 11],
  );
}

const HEDGE = `
  .bbbbbb.
  beedeeeb
  deddeded
  ddeddddd
  cdddeddc
  ddcdddcd
  cdccdccc
  bccbccbc
  cbcccbcc
  bccbccbc
  cbbcbbbc
  bbbbbbbb
  kbbkbbkb
  zkkzkkzk
  zzzzzzzz`;

export function hedge(): Frame {
  return tile([block(16, 15, HEDGE)]);
}

const TULIP = `
  7.7.6
  77665
  .665.
  d.c..
  .dc.d
  ..cc.`;

export function flowerBed(): Frame {
  const pale = reinked(TULIP, '765', 'wlW');
  return tile([oval(16, 12, 'b')], [TULIP, -4, 8], [pale, 3, 9], [TULIP, 0, 4], [TULIP, 5, 3], [pale, -5, 1]);
}

const SUNFLOWER = `
  ..yly..
  .lyyyy.
  yynmmyY
  lymmmyY
  .yymyY.
  ..YyY..
  ed.b...
  .deb.ed
  ..bdde.
  ...b...
  ..zbzz.`;

export function sunflowers(): Frame {
  return tile([SUNFLOWER, -4, 5], [SUNFLOWER, 3, 1]);
}

const CABBAGE = `
  ..ddd..
  .deeed.
  dceedcd
  cdcdcdc
  .bcccb.`;

export function vegetables(): Frame {
  const pumpkin = reinked(CABBAGE, 'edcb', '7655');
  return pile([block(16, 16, 'nnnnnnmn n n n n n m m')], ...pair(CABBAGE, 4, 10), [pumpkin, -1, 2]);
}

const REEDS = `
  ..n........
  ..m....n...
  ..m....m...
  e.d....m..e
  d.d..e.d.d.
  .dd..d.d.d.
  ..c.c..cc..
  .CcCc.CcbC.
  ..CC...CC..`;

export function reeds(): Frame {
  return tile([REEDS, -2, 7], [REEDS, 2, 2]);
}

const DUCKLING = `
  ....lly..
  ...llkyPP
  l..lyyy..
  ylllyyY..
  yyYYyyY..
  .yyyyY...`;

export function duckling(): Frame {
  return outlined([DUCKLING]);
}

const DUCK = `
  ........www...
  .......wwkwyy.
  .......wwwWYY.
  w.......wwW...
  wwwwwwwwwwW...
  wwWwwwWwwwwW..
  .wwWWWwwwwWW..
  ..WwwwwwWWW...`;

export function duck(ducklings: number): Frame[] {
  return afloat([DUCK, 5 * ducklings], ...times(ducklings, (place): Layer => [DUCKLING, 2 - 11 * place]));
}
