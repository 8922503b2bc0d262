import type { Species } from '@pocket-arcade/core/zen-garden';
import { readSprite, type Sprite } from '@pocket-arcade/stage';

export const IRIS: Sprite = readSprite(`
  .....>.....
  ....>L>....
  ..>.>L=.=..
  ..>>=>===..
  ...>=>==...
  .>>>=P===..
  >>=POPO===.
  >==<=O=<===
  ==..===..=<
  =...>==...<
  .....=.....`);
export const IRIS_BUD: Sprite = readSprite(`
  .>.
  .>=
  >==
  ==<
  d=c
  .c.`);

export const LOTUS: Sprite = readSprite(`
  ........C........
  ....C..CDC..B....
  ...CDC.DDC.CCB...
  ...CDDCDDDBDCB...
  C..CDDBDDDBDCB..B
  CDCBDDBPOPBCCBCCB
  .CDDBDDBOBDCBCCB.
  .BCDDBDDDDCBCCBA.
  ..BCCCBDDCBCBBA..
  ....BBBBCBBAA....`);
export const LOTUS_BUD: Sprite = readSprite(`
  ..C..
  .CDB.
  .DDB.
  CDCBB
  CDCBA
  .CBA.
  .dcb.`);

export const MUM_BUD: Sprite = readSprite(`
  .PO.
  POON
  dONc
  .cb.`);
export const MAPLE_LEAF: Sprite = readSprite(`
  ...H...
  .H.H.G.
  .HHGGG.
  HGGGGFF
  ..GGF..
  .G.F.F.`);

/** What each seed packet shows. */
export const EMBLEMS: Record<Species, Sprite> = {
  iris: IRIS,
  lotus: LOTUS,
  maple: readSprite(`
    ......G......
    .....GHG.....
    .G...GHF...F.
    .GGG.GHF.FFF.
    ..GHGGHFFGF..
    ...GHGHFGF...
    GGGGGHGGFFFFF
    .FGGGGGFFFFE.
    ....GFFFE....
    ...FF.p.EE...
    ......p......`),
  chrysanthemum: readSprite(`
    ....N.O.N....
    ..N.ONONO.N..
    ..NONPOPNON..
    NOONPOPOPNOON
    .NNPONGNOPNN.
    NOOOPGFGPOOON
    .NNPONGNOPNN.
    NOONPOPOPNOON
    ..NONONONON..
    ..N.NNONN.N..
    ......c......`),
  wisteria: readSprite(`
    .cdc.cddc.cd.
    cbccpppcbppcb
    .KLJ.KLJ.KLJ.
    .LKJ.LKJ.LKJ.
    .KJI.KLJ.KJI.
    .JKI.JKI.JKI.
    ..J..KJI..J..
    ..I..JKI..I..
    ......J......
    ......I......`),
  bamboo: readSprite(`
    ....dcb...cc.
    cc..dcb.ccb..
    .bccaaabb....
    ....dcb.ccc..
    ....dcb...bb.
    ....dcb.dc...
    ..ccaaa.dc...
    ccb.dcb.aa...
    ....dcb.dc...
    ....dcb.dc...
    ....aaa.dc...`),
};
