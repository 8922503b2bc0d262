// The creatures without their faces, in the inks of `FIGURES`.
import { BLUE, FIGURE, GOLD, PINK, STEEL, VIOLET, WOOD, type Swaps } from '@pocket-arcade/adventure';
import type { Species } from '@pocket-arcade/core';

/** `baby` is a very small slime. */
export type Body = Species | 'baby';

interface Build {
  /** The left half of the body, at rest and when it stirs. */
  halves: readonly [string, string];
  /** The row that the face begins on. */
  faceRow: number;
  /** Inks of the face that change. */
  faceSwaps?: Swaps;
  /** Its back: the left half of what is drawn in place of a face, and inks of the body that change. */
  back: { row: number; swaps?: Swaps; half: string };
  /** What is not the same on both sides. */
  extra?: { x: number; y: number; grid: string };
}

export const BUILDS: Record<Body, Build> = {
  // A custard, with its caramel.
  slime: {
    halves: [
      `
        ....nnn
        ...nooo
        ..nnnnn
        ..ynyyn
        ..lyyyy
        .lyyyyy
        .lyyyyy
        .yyyyyy
        yyyyyyy
        Yyyyyyy
        .YYYYYY`,
      `
        .......
        ....nnn
        ..nnooo
        ..nnnnn
        .lynyyn
        .lyyyyy
        lyyyyyy
        yyyyyyy
        yyyyyyy
        Yyyyyyy
        YYYYYYY`,
    ],
    faceRow: 5,
    back: {
      row: 4,
      half: `
        ..y.nyn
        ..y.nyy
        ....yyy`,
    },
    extra: {
      x: 6,
      y: -2,
      grid: `
        .g
        rP
        Rr`,
    },
  },
  baby: {
    halves: [
      `
        ...no
        ..nnn
        .lyyy
        .lyyy
        yyyyy
        Yyyyy
        .YYYY`,
      `
        .....
        ..nno
        .lnnn
        lyyyy
        yyyyy
        Yyyyy
        YYYYY`,
    ],
    faceRow: 2,
    back: {
      row: 2,
      half: '..nyn',
    },
  },
  hopper: {
    halves: [
      `
        ..ww...
        .wfw...
        .wfw...
        .wfww..
        ..wfw..
        ..wfw..
        ...wwww
        ..wwwww
        .wwwwww
        .wwwwww
        .wwwwww
        .Wwwwww
        ..WWwww
        .wwWWWW
        www....`,
      `
        .......
        .www...
        wwffw..
        w.wfw..
        ..wfw..
        ..wfw..
        ...wwww
        ..wwwww
        .wwwwww
        .wwwwww
        .wwwwww
        .Wwwwww
        ..WWwww
        ..wWWWW
        ..ww...`,
    ],
    faceRow: 8,
    faceSwaps: { [WOOD.dark]: PINK.dark },
    back: {
      row: 10,
      swaps: { [PINK.mid]: FIGURE.offWhite },
      half: `
        .....WW
        ....Www
        ....Www
        .....WW`,
    },
  },
  nighthopper: {
    halves: [
      `
        x......
        xv.....
        xFv....
        vFFv...
        .vFvxxx
        .vvxvvv
        .vvvvvv
        .vvvvvv
        .vvvvvv
        .Vvvvvv
        ..VVvxx
        .xxVVxx
        xxx....`,
      `
        .......
        xx.....
        xFvv...
        .vFFv..
        .vvvxxx
        .vvxvvv
        .vvvvvv
        .vvvvvv
        .vvvvvv
        .Vvvvvv
        ..VVvxx
        ..xVVxx
        ..xx...`,
    ],
    faceRow: 6,
    faceSwaps: { [FIGURE.eye]: GOLD.mid, [WOOD.dark]: VIOLET.deep },
    back: {
      row: 8,
      swaps: { [PINK.dark]: VIOLET.dark },
      half: `
        .....xx
        .....xw
        .....Vx`,
    },
  },
  knight: {
    halves: [
      `
        ....uuu
        ..uuuuu
        .uuuttt
        .utDDDD
        .tDDDDD
        .tDDDDD
        .ttDDDD
        ..stttu
        .utBbby
        ut.Bbyy
        .s.BBby
        ...ts..
        ..tts..`,
      `
        ....uuu
        ..uuuuu
        .uuuttt
        .utDDDD
        .tDDDDD
        .tDDDDD
        .ttDDDD
        ..stttu
        uutBbby
        ts.Bbyy
        ...BBby
        ..tts..
        .......`,
    ],
    faceRow: 3,
    faceSwaps: { [FIGURE.eye]: GOLD.light, [PINK.mid]: VIOLET.deep, [WOOD.dark]: VIOLET.deep },
    back: {
      row: 3,
      swaps: { [VIOLET.deep]: STEEL.mid, [GOLD.mid]: BLUE.mid },
      half: `
        ......u
        ......u
        ......u
        .....ss`,
    },
    extra: {
      x: 5,
      y: -4,
      grid: `
        ...ccb.
        ..cbbbB
        .cbB..B
        .bB....`,
    },
  },
  // A turnip.
  spitter: {
    halves: [
      `
        .jj....
        jggj..j
        .Gggj.g
        ...GGgg
        ....fff
        ..fffff
        .ffffff
        .ffffff
        .Ffffff
        .Fwffww
        ..Wwwww
        ...WWww
        .ggj.WW
        gGG....`,
      `
        .......
        .jjj..j
        jgggj.g
        G..GGgg
        ....fff
        ..fffff
        .ffffff
        .ffffff
        .Ffffff
        .Fwffww
        ..Wwwww
        ...WWww
        gggj.WW
        .GG....`,
    ],
    faceRow: 6,
    back: {
      row: 5,
      half: `
        ....F..
        ...F...
        ...F...
        ...F...
        ...W...`,
    },
  },
  moth: {
    halves: [
      `
        .....oo...
        ......oo..
        cc......o.
        cbcc..wwww
        cbbbcwwwww
        cbywbwwwww
        cbyybwwwww
        .cbbbwwwww
        ..BBBWwwww
        .cbbBlWlwl
        .cbB..llll
        ..c....WWW`,
      `
        .....oo...
        ......oo..
        ........o.
        ......wwww
        ....cwwwww
        ..ccbwwwww
        .cbbbwwwww
        cbywbwwwww
        cbyybWwwww
        .cbbBlWlwl
        ..cbB.llll
        ...cB..WWW`,
    ],
    faceRow: 4,
    back: {
      row: 5,
      half: `
        ......cc..
        ......bbco
        ......bbBw
        ......bBBo
        ......BB.w
        .........o`,
    },
  },
};
