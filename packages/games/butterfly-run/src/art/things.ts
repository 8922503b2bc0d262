// The characters of these grids are named in `PAINT`, in palette.ts.
import type { Kind } from '@pocket-arcade/core/butterfly-run';
import {
  blankSprite,
  fillSprite,
  grain,
  inkAt,
  limb,
  mound,
  outlined,
  oval,
  pointOn,
  readSprite,
  shade,
  sprig,
  stampSprite,
  type Curve,
  type Sprite,
} from '@pocket-arcade/stage';
import { PAINT } from '../palette.ts';

function edged(sprite: Sprite, ink: string = PAINT.edge): Sprite {
  return outlined(sprite, ink);
}

function drawn(...grids: string[]): Sprite[] {
  return grids.map((grid) => edged(readSprite(grid)));
}

/** Makes a whole of a left half, whose last column becomes the middle. */
function mirrored(half: string): string {
  return half.replaceAll(/\S+/g, (row) => row + row.split('').toReversed().slice(1).join(''));
}

const CONE = `
  ......pR......
  .....pRRr.....
  .....pRRr.....
  .....pRRr.....
  ....wwwwHG....
  ....wwwwHG....
  ....wwwwHG....
  ....pRRRRr....
  ...pRRRRRrr...
  ...pRRRRRrr...
  ...wwwwwwHG...
  ..wwwwwwwHHG..
  ..wwwwwwwHHG..
  ..pRRRRRRRrr..
  ..pRRRRRRRrr..
  pppRRRRRRRRRrr
  rrrrrrrrrrrrrr`;

const BIN = `
  .......HHHG.......
  ......H....g......
  ...HHHHHHHGGGGg...
  .HHwwHHHHGGGGGGgg.
  HHHHHHGGGGGGGGgggg
  .################.
  .###yy####yy#####.
  .###y#####y######.
  .HHHHHHGGGGGGGggg.
  .gggggggggggggggg.
  .HwGHHgHGgGGgGggg.
  .HwGHHgHGgGGgGggg.
  .HwGHHgHGgGGgGggg.
  .HwGHHgHGgGGgGggg.
  .RpRRRRRRRRRRRrrr.
  .RpRRRRRRRRRRRrrr.
  .RpRRRRRRRRRRRrrr.
  .HwGHHgHGgGGgGggg.
  .HwGHHgHGgGGgGggg.
  .HwGHHgHGgGGgGggg.
  .HwGHHgHGgGGgGggg.
  .HwGHHgHGgGGgGggg.
  .HwGHHgHGgGGgGggg.
  .HwGHHgHGgGGgGggg.
  ..HHHHHGGGGGGGgg..
  ..gggggggggggggg..`;

/** Left halves: the top row in each of two frames, and the rest. */
const ROTORS = ['wwwHHHwww....', '..HHwHH......'];
const DRONE = `
  ....G........
  ...HwH...Hwww
  ...GHHHHHwwww
  ....GGHwww###
  .......Hw#RRR
  .......Hw#Rpw
  .......GH#RRR
  ........GH###
  ........H.GGG
  .......HH....`;

/** The top rows in each of two frames, and the rest. */
const WASP_WINGS = [
  `
    .......KKw..Kw
    .......JKKw.KK
    ........JKKKK.
    ..........JK..`,
  `
    ..............
    ..............
    ....KKKww.....
    .....JJKKKKK..`,
];
const WASP = `
  .......yyy.##...#..#
  ....#y#yyy#GG#...##.
  ...y#y#yyy#yyy#yyyy.
  ..yy#y#yyY#yyy#yRRyy
  ..yy#y#YY.#YYY#yRwRy
  .YYY#Y#....###.YYYY.
  .YYY#.....#.#...YY..
  wH.......#..#.......`;

const HEART = `
  .RRR...RRR.
  RpwpR.RRRRr
  RwpRRRRRRRr
  RpRRRRRRRRr
  RRRRRRRRRrr
  .RRRRRRRrr.
  ..RRRRRrr..
  ...RRRrr...
  ....Rrr....
  .....r.....`;

/** The left half of a grain, which is a star. */
const POLLEN = `
  ........y
  .......yy
  .......yw
  ......yyw
  ......yww
  yyyyyyyww
  Yyywwwwww
  .Yyyywwww
  ..Yyyyyww
  ...Yyyyyw
  ...Yyyyyy
  ...yyyyyy
  ..yyyyyYY
  ..yyyYY..
  .yyYY....
  .YY......`;

const FLOWER = `
  ..ppp..
  pp.p.pp
  pppyppp
  ..yyy..
  .pp.pp.
  .ppLpp.
  ...L...`;

const SCOWL = `
  ##...##
  .##.##.
  .......
  ..###..
  .#...#.`;
const GLARE = `
  y.y
  y.y`;

function makeBarrier(isLit: boolean): Sprite {
  const barrier = blankSprite(32, 24);
  for (const x of [4, 25]) {
    fillSprite(barrier, [x, 3, 3, 21], (column) => shade(PAINT.metal, 0.9 - (column - x) / 3));
    fillSprite(barrier, [x - 2, 22, 7, 2], () => shade(PAINT.metal, 0.5));
    oval(barrier, [x + 1, 2, 2.4, 2.4], (u, v) => shade(PAINT.gold, isLit ? 0.9 - u - v : 0));
  }
  for (const [top, height] of [
    [5, 6],
    [14, 4],
  ] as const) {
    fillSprite(barrier, [0, top, 32, height], (x, y) => {
      const isUnderside = y === top + height - 1;
      if ((x + y) % 10 < 5) return shade(PAINT.red, isUnderside ? 0 : 0.5);
      return isUnderside ? shade(PAINT.metal, 0.5) : PAINT.white;
    });
  }
  return edged(barrier);
}

function makeToadstool(): Sprite {
  const toadstool = blankSprite(19, 17);
  limb(toadstool, [9, 16, 9, 12, 9, 8], shade(PAINT.wood, 1), 5.4, 4.4);
  oval(
    toadstool,
    [9, 8, 9.6, 8.6],
    (u, v) => v < 0.2 && shade(PAINT.red, v > 0.05 ? 0 : 0.45 - 0.2 * u - 0.2 * v),
  );
  for (const [x, y, size] of [
    [4, 5, 1.6],
    [10, 2.5, 1.7],
    [14.5, 6, 1.6],
    [8.5, 7, 1],
  ] as const)
    oval(toadstool, [x, y, size, size * 0.9], () => PAINT.white);
  // It scowls, so that no one takes it for a reward.
  stampSprite(toadstool, readSprite(SCOWL), 6, 11);
  return edged(toadstool);
}

function makeStump(): Sprite {
  const stump = blankSprite(28, 34);
  limb(stump, [18, 18, 24, 16, 25, 10], PAINT.wood.slice(0, 2), 2.4, 1.4);
  fillSprite(stump, [0, 3, 28, 31], (x, y) => {
    const across = (x - 13) / (9 + Math.max(0, y - 26) ** 2 / 12);
    const isCrack = grain(x, (y + 3 * x) >> 3) < 0.22;
    return Math.abs(across) < 1 && shade(PAINT.wood, isCrack ? 0 : 0.5 - 0.3 * across);
  });
  oval(stump, [13, 3, 9, 3.6], (u, v) =>
    shade(PAINT.wood, Math.abs(Math.hypot(u, v) - 0.5) < 0.13 ? 0.5 : 1),
  );
  oval(stump, [12, 17, 3.4, 4.6], () => PAINT.edge);
  stampSprite(stump, readSprite(GLARE), 11, 16);
  mound(stump, [6, 31, 6, 3.5], PAINT.leaf);
  sprig(stump, [25, 10], -0.3, 7, PAINT.leaf, 1.8);
  return edged(stump);
}

function makeBramble(): Sprite {
  const bramble = blankSprite(42, 22);
  mound(bramble, [21, 20, 20, 13], shade(PAINT.thorn, 0).repeat(2) + PAINT.thorn.slice(0, 2));
  const canes: Curve[] = [
    [2, 21, 3, -8, 20, 19],
    [39, 21, 38, -9, 21, 20],
    [10, 21, 21, -14, 32, 21],
  ];
  for (const cane of canes) {
    limb(bramble, cane, PAINT.thorn, 1.9, 1.5);
    for (const share of [0.14, 0.3, 0.5, 0.7, 0.86]) {
      const [x, y] = pointOn(cane, share);
      const lean = Math.sign(x - pointOn(cane, 0.5)[0]) * 2.5;
      limb(bramble, [x + lean / 2, y - 1, x + lean / 2, y - 2, x + lean, y - 3.5], PAINT.white, 0.8, 0.3);
    }
  }
  return edged(bramble);
}

/** The frames of each thing. */
export function makeThings(): Record<Kind, Sprite[]> {
  return {
    cone: drawn(CONE),
    bin: drawn(BIN),
    barrier: [makeBarrier(true), makeBarrier(false)],
    drone: drawn(...ROTORS.map((rotor) => mirrored(rotor + DRONE))),
    toadstool: [makeToadstool()],
    stump: [makeStump()],
    bramble: [makeBramble()],
    wasp: drawn(...WASP_WINGS.map((wings) => wings + WASP)),
    pollen: [PAINT.glow.charAt(3), PAINT.glow.charAt(2)].map((glow) =>
      edged(edged(readSprite(mirrored(POLLEN))), glow),
    ),
    heart: [edged(edged(readSprite(HEART), PAINT.white))],
  };
}

export function makeHearts(): Record<'full' | 'empty', Sprite> {
  return {
    full: edged(readSprite(HEART)),
    empty: edged(readSprite(HEART.replaceAll(/\w/g, PAINT.shadow)), shade(PAINT.metal, 0.5)),
  };
}

const NUMERALS = readSprite(`
  wwwww.wwwwwww.wwwwwwwwwwwwwwww
  w.w.w...w..ww.ww..w....ww.ww.w
  w.w.w.www.wwwwwwwwwww.w.wwwwww
  w.w.w.w....w..w..ww.w.w.w.w..w
  wwwwwwwwwwww..wwwwwww.w.wwwwww`);

/** From 0 to 9, for the score in play. */
export function makeNumerals(): Sprite[] {
  return Array.from({ length: 10 }, (_, digit) => {
    const numeral = blankSprite(6, 10);
    fillSprite(numeral, [0, 0, 6, 10], (x, y) => inkAt(NUMERALS, 3 * digit + (x >> 1), y >> 1));
    return edged(numeral);
  });
}

export function makeFlower(): Sprite {
  return edged(readSprite(FLOWER));
}
