// Tiles that stand on their cell, and may overhang it a little.
// The grids are in the land's inks, which palette.ts names.
import type { Area } from '@pocket-arcade/core';
import { ditherAt, fillSprite, grain, inkAt, readSprite, type Sprite } from '@pocket-arcade/stage';
import { AUTUMN, BLOOMING, GROUND, INK, LEAVES, STONE, isIndoors } from '../palette.ts';
import { grounded, layered, outIn, reinked, remembered, shaded, symmetric, type Swaps } from './sprites.ts';
import { LONG_GRASS } from './wayside.ts';

type Clump = readonly [x: number, y: number, radius: number];

/** Clumps of leaves from the back to the front, each lit from the upper left. */
function foliage(width: number, height: number, clumps: readonly Clump[], seed: number): Sprite {
  return shaded(width, height, (x, y) => {
    const leaf = grain((x + (y & 2) / 2 + 9 * seed) >> 1, y >> 1) - 0.5;
    const clump = clumps.findLast(([left, top, radius]) => Math.hypot(x - left, y - top) < radius + leaf);
    if (!clump) return false;
    const [left, top, radius] = clump;
    const shade = Math.hypot(x - left + 0.3 * radius, y - top + 0.55 * radius) / radius;
    const tone = shade + 0.4 * leaf + (0.5 * y) / height;
    return tone < 0.55 ? LEAVES.bright : tone < 1.05 ? LEAVES.light : tone < 1.55 ? LEAVES.mid : LEAVES.dark;
  });
}

const CROWN: readonly Clump[] = [
  [4.5, 12, 4.6],
  [14.5, 12, 4.6],
  [9.5, 13, 4.6],
  [5, 7.5, 4.8],
  [14, 7.5, 4.8],
  [9.5, 5, 5.2],
];
const TALL_CROWN: readonly Clump[] = [
  [6, 13, 4.6],
  [13, 13, 4.6],
  [12, 8, 4.6],
  [7, 8.5, 4.4],
  [9.5, 4, 4.2],
];
const DOME: readonly Clump[] = [
  [14.5, 12.5, 4.8],
  [5, 12.5, 5],
  [9.5, 8, 7.6],
];

function leavesOf({ dark, mid, light, bright }: Record<keyof typeof AUTUMN, string>): Swaps {
  return { [LEAVES.dark]: dark, [LEAVES.mid]: mid, [LEAVES.light]: light, [LEAVES.bright]: bright };
}

/** The meadow's trees that are not green, by variant. */
const TURNED: Readonly<Record<number, Swaps>> = { 2: leavesOf(AUTUMN), 6: leavesOf(BLOOMING) };

const TRUNK = `
  .mmmm.
  .nnmm.
  .onnm.
  .onnm.
  onmnmm`;

function fir(seed: number): Sprite {
  return shaded(20, 20, (x, y) => {
    const tier = y < 7 ? y : y < 13 ? y - 3.5 : y - 8;
    const out = Math.abs(x - 9.5) / (1 + 0.8 * tier);
    const isHem = (y === 6 || y === 12 || y === 19) && (x + seed) % 3 === 0;
    const tone =
      (x - 9.5) / 9 + (y === 7 || y === 8 || y === 13 || y === 14 ? 0.7 : 0) + 0.4 * grain(x, y >> 1);
    return (
      out < 1 &&
      !isHem &&
      (tone < -0.3 ? LEAVES.bright : tone < 0.15 ? LEAVES.light : tone < 0.65 ? LEAVES.mid : LEAVES.dark)
    );
  });
}

export const tree: (variant: number, area: Area) => Sprite = remembered((variant, area) => {
  const isMarsh = area === 'marsh';
  const isFir = variant % (isMarsh ? 2 : 4) === 1;
  const crown = [CROWN, DOME, CROWN, TALL_CROWN, DOME][variant % 5] ?? CROWN;
  const whole = layered(
    20,
    22,
    [TRUNK, 7, 17],
    [isFir ? fir(variant) : foliage(20, 18, crown, variant), 0, 0],
  );
  // In the marsh, the round ones are willows.
  if (isMarsh && !isFir)
    fillSprite(
      whole,
      [1, 9, 18, 12],
      (x, y) => x % 3 === 1 && y < 17 + 4 * grain(x, variant) && (y < 13 ? LEAVES.light : LEAVES.mid),
    );
  return reinked(grounded(whole, 24), { ...(isMarsh ? {} : TURNED[variant]), [INK.outline]: LEAVES.deep });
});

const SHRUB: readonly Clump[] = [
  [7.5, 4, 4.4],
  [3.5, 8, 3.9],
  [11.5, 8, 3.9],
  [7.5, 9, 3.6],
];

const BLOSSOM = `
  f......
  ......f
  .......
  ..f....`;

const LIGHTER = {
  [LEAVES.dark]: LEAVES.light,
  [LEAVES.mid]: LEAVES.bright,
  [LEAVES.light]: GROUND.light,
  [LEAVES.bright]: GROUND.light,
};

export const bush: (variant: number) => Sprite = remembered((variant) => {
  const blossom = variant % 2 === 0 && ([BLOSSOM, 4, 4] as const);
  const leaves = reinked(foliage(16, 13, SHRUB, variant), LIGHTER);
  return reinked(grounded(layered(16, 13, [leaves, 0, 0], blossom)), { [INK.outline]: LEAVES.dark });
});

const STUMP = `
  ..oooooo..
  .oQQQQQQo.
  oQQooooQQo
  oQQoQQQQQo
  noQQQQQQom
  nnoooooomm
  nonnmnnmmm
  nonnmnnnmm`;

const ROOTS = `
  nonnmnnnnmmm
  nm..nnm...mm`;
const STOOL = `
  ..oooooo..
  .oQQQQQoo.
  oQoooooooo
  oooooooooo
  noooooooon
  .nnnnnnnn.
  .nm....nm.
  .nm....nm.
  .nm....nm.`;

/** Indoors it is a stool. */
export const stump: (area: Area) => Sprite = remembered((area) =>
  grounded(isIndoors(area) ? readSprite(STOOL) : layered(12, 10, [STUMP, 1, 0], [ROOTS, 0, 8])),
);

/** The left half. */
const ANGEL = `
  .....vv
  ....vvv
  ...vvuu
  ...vutv
  v..vuvv
  vv..uvv
  vuv.tuu
  vuvvvtv
  vuuvuvv
  .vutuuv
  .vutvuu
  ..utvuv
  ...tvuv
  ...vuuv
  .vvvvvv
  .uuuuuu
  ..ttttt
  ..tutuu
  .uuuuuu
  .tttttt`;

const DARKER: Swaps = { [STONE.light]: STONE.mid, [STONE.mid]: STONE.dark, [STONE.dark]: STONE.deep };

export const statue: () => Sprite = remembered(() => {
  const angel = symmetric(ANGEL);
  fillSprite(angel, [9, 0, 5, 20], (x, y) => DARKER[inkAt(angel, x, y)]);
  return grounded(angel);
});

const CROSS = `
  ...vvu...
  ...vut...
  vvvvuuuuu
  vuuuuuutt
  ...vut...
  ...vut...
  ...vut...
  ...vut...
  ..cvutd..
  .dttttcc.`;
const HEADSTONE = `
  ..vvvvu..
  .vuuuuut.
  vuuusuuut
  vuusssuut
  vuuusuuut
  vuuusuuut
  vuuuuuuut
  vutttutut
  duuuuuudc
  cdttttccc`;

export const grave: (variant: number) => Sprite = remembered((variant) =>
  grounded(readSprite(variant % 2 ? CROSS : HEADSTONE)),
);

const BRAZIER = `
  tYYYYYYs
  uttttsss
  .utttss.
  ...ts...
  ...us...
  ...ts...
  ..utss..
  .uttsss.`;

export const brazier: () => Sprite = remembered(() => grounded(readSprite(BRAZIER)));

export const FLAMES = [
  `
    ..Y...
    ..YY..
    .YyY..
    .YyyY.
    YylyyY
    YyllyY
    .YllY.`,
  `
    ...Y..
    ...Y..
    ..YyY.
    .YyyY.
    YyylyY
    YyllyY
    .YllY.`,
  `
    ......
    .Y..Y.
    .YYY..
    .YyyY.
    YyllyY
    YyllyY
    .YllY.`,
] as const;

/** The sizes of the rings of `glow` round a lamp. */
export const LAMPLIGHT = [46, 32, 18] as const;

export const glow: (size: number) => Sprite = remembered((size) =>
  shaded(size, size, (x, y) => outIn(x, y, size, size) < 0.85 + 0.15 * ditherAt(x, y) && INK.glow),
);

/** Three of a small thing, spread over a cell. */
export function scattered(grid: string, variant: number): Sprite {
  const places = [
    [1 + (variant % 3), 1],
    [9, 3 + (variant % 2) * 2],
    [3 + (variant % 4), 9],
  ] as const;
  return layered(16, 16, ...places.map(([x, y]) => [grid, x, y] as const));
}

const WEED = `
  .d..
  dc.d
  .cc.`;
const REEDS = `
  .n...n
  .m...m
  .d.e.d
  .d.d.c
  ec.dc.
  .cdcc.
  .1111.`;

export const grass: (variant: number, area: Area) => Sprite = remembered((variant, area) => {
  if (area === 'keep') return scattered(WEED, variant);
  if (area === 'marsh' && variant % 2) return scattered(REEDS, variant);
  return layered(
    16,
    16,
    [LONG_GRASS, variant % 3, 2 + (variant % 4)],
    [LONG_GRASS, 7 - (variant % 2) * 2, 9],
  );
});

const SMALL_MUSHROOM = `
  .rPr.
  rwrrR
  ..Q..`;
const MUSHROOM = `
  ..PPr..
  .Pwrrr.
  rrrrwrR
  RRRRRRR
  ..wQp..
  ..wQp..`;

export const mushrooms: (variant: number) => Sprite = remembered((variant) =>
  layered(
    20,
    16,
    [grounded(readSprite(SMALL_MUSHROOM), 6), variant % 2 ? 0 : 9, 1],
    [grounded(readSprite(MUSHROOM), 8), 3, 5],
  ),
);

const NEST = `
  ...oonoon...
  .onmwwmmmno.
  onmwwQmwwmno
  onmwQQwwQmon
  nonmmmmQQnon
  .noonoonoon.
  ..mnnmnnmm..`;

export const nest: () => Sprite = remembered(() => grounded(readSprite(NEST)));
