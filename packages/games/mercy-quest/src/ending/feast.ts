// The garden where supper is laid, and what is on the table.
// The grids are in the figures' inks, which palette.ts names.
import { FIGURE, INK, RED, outIn, remembered, shaded, symmetric } from '@pocket-arcade/adventure';
import { outlined, type Sprite } from '@pocket-arcade/stage';
import { landscape, type Bounds } from '../art/landscape.ts';

const HORIZON = 48;

export const CHAIR = `
  on......on
  onoooooonn
  onnnnnnnnn
  on..nn..nn
  on..nn..nn
  on..nn..nn
  onoooooonn
  on......nn
  on......nn`;
export const BOWLS = {
  full: `
    .uuuuu.
    uYylyYu
    buuuuuB
    .bbbbB.`,
  empty: `
    .uuuuu.
    uttsttu
    buuuuuB
    .bbbbB.`,
} as const;
export const LOAF = `
  ..ooooo..
  .olololo.
  oolololon
  nooooooon`;
export const CANDLE = `
  ww
  wW
  wW
  wW`;

const CROWN = `
  .....w
  .w...w
  .w.Yyl
  YyYyyr
  .YYYYY`;

export const crown: () => Sprite = remembered(() => outlined(symmetric(CROWN)));

export const garden: (isNight: boolean, ...bounds: Bounds) => Sprite = remembered((isNight, ...bounds) =>
  landscape(bounds, { horizon: HORIZON, keepX: 102, isNight, glade: 62 }),
);

const TOP = { width: 82, height: 22 };
const SKIRT_DOTS = 6;

/** An oval table, under a cloth with a checked skirt. */
export const table: () => Sprite = remembered(() =>
  outlined(
    shaded(TOP.width, TOP.height + SKIRT_DOTS, (x, y) => {
      const outAt = (drop: number): number => outIn(x, y - drop, TOP.width, TOP.height);
      if (outAt(0) < 1) return outAt(-1) > 1 && y > TOP.height / 2 ? FIGURE.offWhite : INK.white;
      const drop = [1, 2, 3, 4, 5, SKIRT_DOTS].findIndex((each) => outAt(each) < 1);
      const stripes = ((x >> 1) % 2) + ((drop >> 1) % 2);
      return drop >= 0 && [RED.light, RED.mid, RED.dark][stripes];
    }),
  ),
);
