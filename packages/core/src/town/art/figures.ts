// Those who keep their places, and so need only face the visitor. The grids are in the inks that inks.ts names.
import type { Frame } from '../../quest/drawing.ts';
import { outlined } from './shapes.ts';

/** A festival mask of the sun, a robe and gloves hide all that could be taken for a likeness. */
const OWNER = `
  .......yy.......
  ..yy..yYYy..yY..
  ..yYYllllllYYY..
  ...YllllllllY...
  .yYllkllllkllYY.
  yyYllkllllkllYYY
  ..YlPllllllPyY..
  ...YllRllRlyY...
  ..yYYllRRlyYYY..
  ..yY.YYYYYY.YY.w
  ....76wwww55..ww
  ...7666ww655556W
  ..76666yy66555..
  ..ww666666555...
  ...7666yy6655...
  ...7666666555...
  ...yyyyyyyYYY...
  .....mm..mm.....`;

export function owner(): Frame {
  return outlined([OWNER]);
}

const KEEPER = `
  ..3hhhhhhhh3..
  ..3hkhhhhkh3..
  ..2hkhhhhkh2..
  ...PhhHHhhP...
  ....HhhhhH....
  ...766ww665...
  ..7666wy6555..
  ..h6666y655h..
  ...66666555...
  ....mm..mm....`;

const HATS = {
  beret: `
    .......R......
    ...PPPrrrr....
    .PPrrrrrrrrR..
    .rrrrrrRRRRR..
    ..3RRRR44333..
    ..344433hh33..`,
  goggles: `
    ....4.44.3....
    ...44444333...
    ..4yyy33yyy3..
    ..yDCCyyDCCy..
    ..nyYYnnyYYn..
    ..33hhhhhh33..`,
  cap: `
    ...77766665...
    ..7666yy6655..
    ..6666yY6555..
    ..rrrrrrrRRR..
    .ssssssssssss.
    ..3HHHHHHHH3..`,
} as const;

export type Hat = 'beret' | 'goggles' | 'cap';

export function keeper(hat: Hat): Frame {
  return outlined([HATS[hat] + KEEPER]);
}
