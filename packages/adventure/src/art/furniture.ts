// What tells one room of the keep from another: books, crockery, soup, barrels, candles and stained glass.
// The grids are in the land's inks, which palette.ts names.
import { CELL } from '@pocket-arcade/core/adventure';
import { grain, rampOf, type Sprite } from '@pocket-arcade/stage';
import { BLUE_BRICK, GOLD, INK, LEAVES, RED, RED_BRICK, SAND, WATER, WOOD } from '../palette.ts';
import { wall } from './buildings.ts';
import { scattered } from './props.ts';
import { grounded, layered, remembered, shaded, symmetric } from './sprites.ts';
import { has } from './terrain.ts';

/** The lit and the shaded side of each book. */
const SPINES = [
  RED.mid + RED.dark,
  WATER.light + WATER.mid,
  LEAVES.light + LEAVES.mid,
  SAND.light + SAND.dark,
  GOLD.mid + GOLD.dark,
  BLUE_BRICK.light + BLUE_BRICK.mid,
];
const CROCKS = [
  `
    .....
    w666w
    wwwwv
    .vvu.`,
  `
    .ono.
    .wyY.
    .yyY.
    .YYY.`,
  `
    .www.
    w767v
    w676v
    .vvv.`,
];

/** Two shelves, of books or of crockery. */
export const shelves: (joins: number, variant: number, hasBooks: boolean) => Sprite = remembered(
  (joins, variant, hasBooks) => {
    const frame = shaded(CELL, CELL, (x, y) => {
      const fromEnd = Math.min(has(joins, -1, 0) ? CELL : x, has(joins, 1, 0) ? CELL : CELL - 1 - x);
      if (fromEnd === 0 || (y === 0 && !has(joins, 0, -1))) return INK.outline;
      if (y < 3 || y === 8 || y > 13 || fromEnd === 1)
        return y < 2 || y === 8 ? WOOD.light : y === 15 ? WOOD.dark : WOOD.mid;
      const [shelf, down] = [y > 8 ? 1 : 0, (y - 3) % 6];
      const luck = grain((x >> 1) + 8 * variant, shelf);
      if (!hasBooks || luck < 0.1 || down < (luck * 20) % 2) return RED_BRICK.mortar;
      return SPINES[Math.floor(luck * 50) % SPINES.length]?.[x % 2];
    });
    const crocks = [0, 1, 2, 3].map(
      (place) =>
        !hasBooks &&
        ([CROCKS[(place + variant) % 3] ?? '', 2 + 6 * (place % 2), place > 1 ? 10 : 4] as const),
    );
    return layered(CELL, CELL, [frame, 0, 0], ...crocks);
  },
);

const GLASS = `
  ...uv
  ..uk8
  .uk7y
  uk7yl
  ukrky
  ukPk7
  ukkk6
  ukey7
  ukdk6
  ukdkr
  ukkkk
  vvvvv`;

export const stainedGlass: (joins: number) => Sprite = remembered((joins) =>
  layered(CELL, CELL, [wall(joins, 3, rampOf(BLUE_BRICK)), 0, 0], [symmetric(GLASS), 3, 3]),
);

const POT = `
  ...tuuuu
  .uuYYYYY
  uYyylyyy
  uYyyyyry
  .uuYyyyy
  ..tuuuuu
  .stttsss
  sttsssss
  ssssssss
  .sssssss
  ..sYssYs
  .smyYYyl`;
const STEAM = `
  ..v......
  .v....v..
  .v.....v.
  ..v....v.
  ......v..`;

export const cauldron: () => Sprite = remembered(() =>
  layered(22, 22, [grounded(symmetric(POT)), 0, 6], [STEAM, 7, 1]),
);

const BARREL = `
  ..oooo
  .oQQpQ
  oQQQpQ
  noQQpQ
  nnoooo
  tuuuuu
  nomoon
  nomoon
  nomoon
  tuuuuu
  nnmnon
  .mmnnn`;

export const barrel: () => Sprite = remembered(() => grounded(symmetric(BARREL)));

const CANDLE = `
  .y..
  yl..
  .m..
  .wQ.
  .wQ.
  .wQz
  wwQQ`;

export const candles: (variant: number) => Sprite = remembered((variant) => scattered(CANDLE, variant));
