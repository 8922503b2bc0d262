// The garden where supper is laid, and what is on the table.
// The grids are in the figures' inks, which palette.ts names.
import { outlined, type Sprite } from '@pocket-arcade/stage';
import { FIGURE, INK, RED, WOOD } from '../palette.ts';
import { landscape, type Bounds } from '../art/landscape.ts';
import { remembered, shaded, symmetric } from '../art/sprites.ts';

const HORIZON = 50;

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

export const table: (width: number) => Sprite = remembered((width) =>
  shaded(width, 20, (x, y) => {
    const fromEnd = Math.min(x, width - 1 - x);
    if (y > 13) return fromEnd % 38 > 4 && fromEnd % 38 < 8 && y < 18 ? WOOD.dark : y < 19 && INK.shadow;
    if (fromEnd === 0 || y === 0 || y === 13) return INK.outline;
    return y < 9 ? INK.white : ((x >> 1) + ((y + 1) >> 1)) % 2 ? RED.mid : FIGURE.offWhite;
  }),
);
