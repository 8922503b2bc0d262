// The characters of these grids are named in `INK`, in palette.ts.
import {
  fillSprite,
  grain,
  outline,
  readSprite,
  shade,
  stampSprite,
  stand,
  type Sprite,
  type Steps,
} from '@pocket-arcade/stage';
import { INK } from '../palette.ts';
import { DEPTH, GROUND_Y } from './frame.ts';
import { LOOP, block, makeLoop, roll, type Layer } from './loop.ts';

const HEIGHT = 84;
/** How far the pavement reaches behind her feet. */
const BEHIND = 8;
/** The rows of the road that are dry, along the foot of a wide frame. */
const CROWN = { from: 49, to: 53 } as const;
/** An upright frame lowers the street by at least this much. */
const UNSEEN = 16;

const DARK = shade(INK.near, 0);
const WALL = shade(INK.near, 0.3);
const TRIM = shade(INK.near, 0.6);
const EDGE = shade(INK.near, 1);

const CAT = readSprite(`
  a...a....
  aaaaa....
  aQaQa....
  aaaaa...a
  .aaaa...a
  .aaaaa..a
  .aaaaaa.a
  .aaaaaaa.`);

/** Stands for a shop's own neon in its emblem. */
const TUBE = '#';

interface Shop {
  left: number;
  width: number;
  top: number;
  neon: string;
  emblem: string;
}

const SHOPS: readonly Shop[] = [
  {
    left: 14,
    width: 78,
    top: 22,
    neon: INK.pink,
    emblem: `
      ...#..#.....#
      ..#..#....##.
      ...#..#.##...
      .............
      #############
      #...........#
      .#.#.#.#.#.#.
      ..#.......#..
      ...#######...`,
  },
  {
    left: 196,
    width: 66,
    top: 12,
    neon: INK.cyan,
    emblem: `
      .#.........#.
      .##.......##.
      .#.#######.#.
      .#.........#.
      .#..#...#..#.
      ##..#...#..##
      .#....#....#.
      ..#.......#..
      ...#######...`,
  },
  {
    left: 262,
    width: 72,
    top: 24,
    neon: INK.pink,
    emblem: `
      ....#######..
      ....#.....#..
      ....#######..
      ....#.....#..
      ....#.....#..
      ..###...###..
      .#..#..#..#..
      .#..#..#..#..
      ..##....##...`,
  },
  {
    left: 452,
    width: 84,
    top: 18,
    neon: INK.cyan,
    emblem: `
      ..#..#..#....
      .............
      ##########...
      #........###.
      #........#..#
      #........###.
      .#......#....
      ..######.....
      ###########..`,
  },
];

function paintFront(street: Sprite, { left, width, neon }: Shop): void {
  const glass = width - 30;
  block(street, [left + 5, 52, glass + 2, 25], DARK);
  fillSprite(street, [left + 6, 53, glass, 22], (x, y) => {
    const across = x - left - 6;
    if (across === glass >> 1) return DARK;
    return (across + y) % 30 < 4 || (across + y) % 30 === 6 ? EDGE : TRIM;
  });
  block(street, [left + 4, 76, glass + 4, 1], EDGE);
  block(street, [left + width - 19, 52, 14, 32], DARK);
  block(street, [left + width - 18, 53, 12, 31], WALL);
  block(street, [left + width - 16, 58, 8, 11], TRIM);
  block(street, [left + width - 17, 72, 2, 1], EDGE);
  block(street, [left, 51, width, 3], DARK);
  for (let row = 0; row < 9; row++) {
    fillSprite(street, [left + 2 - (row >> 1), 44 + row, width - 4 + 2 * (row >> 1), 1], (x) => {
      const along = x - left + 12;
      return (row < 8 || along % 6 > 1) && (along % 12 < 6 ? shade(neon, 0) : row < 6 ? EDGE : TRIM);
    });
  }
}

/** Its sign hangs above the drones and below the pollen. */
function paintShop(street: Sprite, shop: Shop): void {
  const { left, width, top, neon, emblem } = shop;
  fillSprite(street, [left, top, width, HEIGHT], (x, y) => {
    if (x === left) return DARK;
    const isBrick = y % 4 > 0 && (x + (y & 4)) % 8 > 0 && grain((x + (y & 4)) >> 3, y >> 2) < 0.2;
    return isBrick || x > left + width - 3 ? TRIM : WALL;
  });
  block(street, [left - 2, top - 2, width + 4, 2], EDGE);
  block(street, [left - 1, top, width + 2, 2], DARK);
  block(street, [left + width - 18, top - 9, 7, 7], WALL);
  block(street, [left + width - 19, top - 10, 9, 2], TRIM);
  for (let x = left + 34; x < left + width - 12; x += 16) {
    block(street, [x, 28, 10, 12], DARK);
    fillSprite(street, [x + 1, 29, 8, 10], (_, y) =>
      y % 2 && grain(x, 1) < 0.6 ? shade(INK.window, 0) : TRIM,
    );
    block(street, [x - 1, 40, 12, 1], EDGE);
  }
  block(street, [left + 6, 27, 21, 15], shade(neon, 0));
  block(street, [left + 7, 28, 19, 13], DARK);
  const tubes = readSprite(emblem.replaceAll(TUBE, shade(neon, 0.5)));
  stampSprite(
    street,
    outline(tubes, () => shade(neon, 0)),
    left + 10,
    30,
  );
  paintFront(street, shop);
}

function parapetAt(x: number, y: number): string | false {
  if (y < 66) return false;
  if (y < 68 || y === 80) return y === 67 ? TRIM : EDGE;
  if (y > 80) return TRIM;
  const girth = y > 72 && y < 78 ? 2 : 1;
  return Math.abs((x % 8) - 2) <= girth ? TRIM : DARK;
}

export function* makeStreet(): Steps<Layer> {
  const sprite = yield* makeLoop(HEIGHT, parapetAt, (street) => {
    for (const shop of SHOPS) paintShop(street, shop);
    stand(street, CAT, 36, 19);
    stand(street, CAT, 416, 65);
  });
  return { sprite, top: GROUND_Y - BEHIND - HEIGHT, pace: 1 / 2 };
}

/** The road is wet with rain, and the neon trembles in it. */
function roadAt(x: number, y: number): string {
  const along = (x + Math.round(14 * grain(y >> 1, 3))) % LOOP;
  const gleam = roll(along, 11) + 0.35 - y / 200 - 0.5 * grain(along >> 3, y >> 1);
  if (y % 3 === 0 || gleam < -0.3 || (y >= CROWN.from && y <= CROWN.to)) return shade(INK.ground, 0.6);
  if (gleam < 0) return shade(INK.middle, 0.6);
  return shade(roll(x, 5) > 0 ? INK.pink : INK.cyan, 0);
}

function pavementAt(x: number, y: number): string {
  if (y < 2) return shade(INK.paving, y / 4);
  if (y < 19) {
    const along = x + y + (y > 9 ? 16 : 0);
    if (y === 9 || along % 32 === 20) return shade(INK.paving, 0.3);
    return shade(INK.paving, grain(((along + 12) >> 5) % (LOOP / 32), Number(y > 9)) < 0.3 ? 1 : 0.6);
  }
  if (y < 21) return shade(INK.paving, 1);
  if (y < 26) return x % 32 === 12 ? shade(INK.ground, 0.3) : shade(INK.paving, 0);
  return y < 28 ? shade(INK.ground, 0) : roadAt(x, y);
}

export function* makePavement(): Steps<Layer> {
  const top = GROUND_Y - BEHIND;
  return { sprite: yield* makeLoop(DEPTH - UNSEEN - top, pavementAt), top, pace: 1 };
}
