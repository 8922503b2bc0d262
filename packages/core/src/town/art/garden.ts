// What grows, and what swims. The grids are in the inks that inks.ts names.
import type { Frame } from '../../quest/drawing.ts';
import { INK } from './inks.ts';
import { pair } from './kit.ts';
import { block, outlined, oval, pile, reinked, type Layer } from './shapes.ts';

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
  ..bbcbbcbbbb....
  ....b.bb.b......`;

const TRUNK = `
  .mm..mm..m
  ..mmmmmmm.
  ..nmmmmm..
  ..onnnmm..
  ..onnnmm..
  ..onmnmm..
  ..onnnmm..
  .oonnnnmm.
  onnmnnmnmm`;

export function greatTree(): Frame {
  const low = reinked(CLUMP, 'edc', 'dcb');
  const crown = outlined(
    [oval(34, 26, 'b'), 0, 1],
    ...pair(low, 8, 0),
    [low, 14, 6],
    [CLUMP, -14, 6],
    [low, 12, 13],
    [CLUMP, 1, 7],
    [CLUMP, -11, 14],
    [CLUMP, 6, 19],
    [CLUMP, -3, 21],
  );
  return pile([oval(36, 10, INK.shadow), 3], [outlined([TRUNK]), 0, 3], [crown, 0, 11]);
}

const CLIPPED = `
  ddeddddd
  deddcded
  dddddddd
  cdddeddc`;

/** Hedges that stand side by side are one. */
export function hedge(): Frame {
  return pile(
    [block(16, 3, INK.shadow)],
    [block(16, 8, 'cdccdccc bccbccbc cbcccbcc b cbbcbbbc b abbabbab a'), 0, 2],
    [block(16, 8, CLIPPED), 0, 10],
    ['.aaaaaa..aaaaaa. aeedeeeaaeedeeda', 0, 17],
  );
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
  return pile([oval(18, 12, 'b')], [TULIP, -4, 8], [pale, 3, 9], [TULIP, 0, 4], [TULIP, 6, 3], [pale, -5, 1]);
}

const SUNFLOWER = `
  ..yly..
  .lyyyy.
  yynmmyY
  lymmmyY
  .yymyY.
  ..YyY..
  ...d...
  ed.d...
  .dcd.ed
  ...ddc.
  ...c...
  ..zczz.`;

export function sunflowers(): Frame {
  return pile([SUNFLOWER, -4, 8], [SUNFLOWER, 4, 6], [SUNFLOWER, -1]);
}

const CABBAGE = `
  ..ddd..
  .deeed.
  dceedcd
  cdcdcdc
  .bcccb.`;
const PUMPKIN = `
  ...cd..
  .76c65.
  7676656
  6666565
  .56555.`;

export function vegetables(): Frame {
  return pile(
    [block(16, 16, 'nnnnnnmn n n nmnnnnnn n n m m')],
    [CABBAGE, -4, 10],
    [CABBAGE, 4, 10],
    [PUMPKIN, -1, 2],
  );
}

export const REEDS = `
  ..n........
  ..m....n...
  ..m....m...
  e.d....m..e
  d.d..e.d.d.
  .dd..d.d.d.
  .dc.d..cd..
  ..c.c..cc..
  .CcCc.CcbC.
  ..CC...CC..
  ...........`;

const DUCKLING = `
  ....lly..
  ...llkyPP
  l..lyyy..
  ylllyyY..
  yyYYyyY..
  .yyyyY...`;

export function duckling(): Frame[] {
  return [0, 1].map((hop) => pile([outlined([DUCKLING]), 0, hop]));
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

export function duck(hasBrood: boolean): Frame[] {
  const swimmer = (bird: string, across: number, bob: number): Layer[] => [
    [oval(bird === DUCK ? 18 : 12, 4, 'C'), across - 1, 3],
    [outlined([bird]), across, 4 + bob],
  ];
  return [0, 0, 1, 1].map((bob) =>
    pile(
      ...swimmer(DUCK, 14, bob),
      ...(hasBrood ? [1, -9, -19].flatMap((across) => swimmer(DUCKLING, across, (bob + across) & 1)) : []),
    ),
  );
}
