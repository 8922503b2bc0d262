// What the editor shows for things that the game does not draw.
// The grids are in the figures' inks, which palette.ts names.
import { CELL } from '@pocket-arcade/core/adventure';
import type { Sprite } from '@pocket-arcade/stage';
import { INK } from '../palette.ts';
import { inked, layered, remembered, shaded } from './sprites.ts';

const BOLT = `
  ...lly
  ..lly.
  .llyy.
  llyyyy
  ..yyY.
  .yyY..
  .yY...
  yY....`;
const FLAG = `
  owwkkww
  owwkkww
  okkwwkk
  okkwwkk
  o......
  o......
  n......
  n......`;
const SPIRAL = `
  .xxxxx.
  x.....x
  x.www.x
  x.w.w.x
  x.w...v
  x..xxv.
  .v.....
  ..vvv..`;
const PIN = `
  .PPrr.
  PrrrrR
  PrwwrR
  rrwwrR
  .rrrR.
  .rrRR.
  ..rR..
  ..R...`;
const EMBLEMS = { trigger: BOLT, goal: FLAG, warp: SPIRAL, landmark: PIN };

const dashedSquare = remembered((ink: string) =>
  shaded(
    CELL,
    CELL,
    (x, y) => Math.max(Math.abs(x - 7.5), Math.abs(y - 7.5)) === 6.5 && (x + y) % 4 < 2 && ink,
  ),
);

export const marker: (name: 'trigger' | 'goal' | 'warp' | 'landmark') => Sprite = remembered((name) =>
  layered(CELL, CELL, [dashedSquare(INK.white), 0, 0], [inked(EMBLEMS[name]), 4, 3]),
);

export const hatching: () => Sprite = remembered(() =>
  shaded(CELL, CELL, (x, y) => (x + y) % 4 === 0 && INK.white),
);
