// The Mourner: a veil, a porcelain face and a crown of candles for the dead.
// The grids are in the figures' inks, which palette.ts names.
import { layered, remembered, symmetric } from '@pocket-arcade/adventure';
import { outlined, type Sprite } from '@pocket-arcade/stage';

// Each grid is a left half.
const VEIL = `
  ...............w
  ..........w....w
  ..........w....W
  ......w...W..YyY
  ......W..YyYYyly
  ......YyYyyyyyyr
  .......YYYVVVVVV
  .......VvvvvVVVV
  ......VvvVVDDDDD
  .....VvvVDDuwwww
  .....VvVDDwwwwww
  ....VvvVDuwwwwww
  ....VvVDDwwwwwww
  ....VvVDDwwwwwww
  ...VvvVDDwwwwwww
  ...VvVVDDuwwwwww
  ...VvVVDDuwwwwww
  ..VvvVVDDDuwwwww
  ..VvVVVVDDDuwwww
  ..VvVVVVVDDDtuuu
  .VvvVVDVVVDDDDDD
  .VvVVVDVVxVxDxDx
  .VvVVDDVVVxVxVxV
  VvvVVDVVVVVVVVVr
  VvVVVDVVvVVVVVrP
  VvVVDDVVvVVDVVRr
  VvVVDVVvvVVDVVVR
  VVVDDVVvVVDDVVVV
  VVVDVVVvVVDVVVvV
  xVxDVVvvVVDVVVvV`;

const HEMS = [
  `
    .x.DxVVVVDDVVVvV
    ....xVxVxD.xVxVx
    .....x.x....x.x.`,
  `
    x.xDVVVVVDDVVVvV
    ...xVxVxVDxVxVxV
    ....x.x.x..x.x.x`,
];
const FLAMES = [
  `
    .........y
    .........l
    ....y.....
    ....l.....
    y.........
    l.........`,
  `
    ..........
    .........y
    ..........
    ....y.....
    ..........
    y.........`,
];

export type Bearing = 'weeping' | 'wailing' | 'spent';

const FACES: Record<Bearing, string> = {
  weeping: `
    ...ss.
    .ss...
    ......
    e..e..
    .ee...
    .b....
    .c....
    ....ss`,
  wailing: `
    ss....
    .eee..
    eerre.
    .eee..
    .b....
    .b...e
    .c..ee
    .....e`,
  spent: `
    ......
    ......
    ......
    eeee..
    .c....
    ......
    ......
    .....s`,
};

const HANDS: Record<Bearing, { row: number; grid: string }> = {
  weeping: {
    row: 19,
    grid: `
      ............ww..
      ...........wwu..
      ..........wwu...
      .........xuu....
      ........xx......`,
  },
  wailing: {
    row: 12,
    grid: `
      w.w.w...........
      wwwww...........
      .wwu............
      .xxx............
      .VvV............
      ..VvV...........`,
  },
  spent: {
    row: 26,
    grid: `
      ....xxx.........
      ....wwu.........
      ....wwu.........
      ....w.u.........`,
  },
};

const FLAME_ROWS = 2;

/** While it is spent its candles are out, and it can be hurt. */
export const mourner: (bearing: Bearing, beat: number) => Sprite = remembered((bearing, beat) => {
  const { row, grid } = HANDS[bearing];
  const body = layered(
    32,
    33 + FLAME_ROWS,
    [symmetric(VEIL + HEMS[beat]), 0, FLAME_ROWS],
    [symmetric(FACES[bearing]), 10, 10 + FLAME_ROWS],
    [symmetric(grid), 0, row + FLAME_ROWS],
  );
  const flames = symmetric(FLAMES[beat] ?? '');
  return layered(34, 38, [outlined(body), 0, 1], bearing !== 'spent' && [flames, 7, 1]);
});
