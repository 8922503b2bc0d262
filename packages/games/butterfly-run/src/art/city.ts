import {
  CLEAR,
  ditherAt,
  fillSprite,
  grain,
  inkAt,
  limb,
  outline,
  oval,
  readSprite,
  shade,
  stampSprite,
  stand,
  type Sprite,
} from '@pocket-arcade/stage';
import { GROUND_Y } from '../frame.ts';
import { INK } from '../palette.ts';
import { LOOP, block, makeLoop, roll, type Layer } from './loop.ts';
import { makeClouds } from './sky.ts';

const WATER_TANK = readSprite(
  '....M.... ..MMMMM.. MMMMMMMMM .NnMMMMm. .NnMMMMm. .mmmmmmm. .NnMMMMm. .NnMMMMm. .m.m.m.m. .m..m..m. .m.m.m.m.',
);

/** Neon tubes, where `#` is lit. */
const EMBLEMS = [
  '...#..#.....# ..#..#....##. ...#..#.##... ............. ############# #...........# .#.#.#.#.#.#. ..#.......#.. ...#######...',
  '.#.........#. .##.......##. .#.#######.#. .#.........#. .#..#...#..#. ##..#...#..## .#....#....#. ..#.......#.. ...#######...',
  '....#######.. ....#.....#.. ....#######.. ....#.....#.. ....#.....#.. ..###...###.. .#..#..#..#.. .#..#..#..#.. ..##....##...',
  '..#..#..#.... ............. ##########... #........###. #........#..# #........###. .#......#.... ..######..... ###########..',
];

function makeSkyline(): Layer {
  const sprite = makeLoop(
    126,
    (_, y) => y > 84 && shade(INK.far, 0),
    (towers) => {
      for (let left = 0; left < LOOP; left += 20) {
        const width = 13 + Math.round(12 * grain(left, 1));
        const top = Math.round(46 - 20 * roll(left, 3) + 34 * (grain(left, 2) - 0.5));
        const tone = grain(left, 3) * 0.6;
        fillSprite(towers, [left, top, width, 126], (x, y) => {
          const isLit = (x - left) % 3 === 2 && y % 4 === 0 && y > top + 2 && grain(x >> 2, y) < 0.3;
          return isLit ? INK.farLight : shade(INK.far, x - left < 2 ? 1 : tone);
        });
        block(towers, [left + 3, top - 4, width - 6, 4], shade(INK.far, tone));
        if (top > 40) continue;
        block(towers, [left + width / 2, top - 14, 1, 10], shade(INK.far, 1));
        block(towers, [left + width / 2, top - 15, 1, 1], shade(INK.pink, 0.5));
      }
    },
  );
  return { sprite, top: GROUND_Y - 126, pace: 1 / 8 };
}

/** A tall sign in a script of no country. */
function paintBanner(onto: Sprite, left: number, top: number, neon: string): void {
  block(onto, [left - 1, top - 1, 11, 31], shade(neon, 0));
  block(onto, [left, top, 9, 29], shade(neon, 0.5));
  fillSprite(onto, [left + 1, top + 1, 7, 27], (x, y) => {
    const [column, row] = [x - left - 2, (y - top - 2) % 7];
    const letter = left + Math.floor((y - top - 2) / 7);
    const isStroke =
      (row % 2 === 0 && grain(letter, row) < 0.6) || (column % 2 === 0 && grain(column, letter) < 0.4);
    return shade(neon, Number(isStroke && column >= 0 && column < 5 && row >= 0 && row < 5));
  });
}

function makeTowers(): Layer {
  const sprite = makeLoop(
    118,
    (_, y) => y > 88 && shade(INK.middle, 0),
    (towers) => {
      for (let index = 0; index < 10; index++) {
        const left = index * 64 + 8 + Math.round(12 * grain(index, 4));
        const width = 33 + 6 * (index % 3);
        const top = 14 + Math.round(46 * grain(index, 15));
        fillSprite(towers, [left, top, width, 118], (x, y) => {
          const [across, down] = [x - left, y - top];
          if (across === 0 || down === 0) return shade(INK.middle, 1);
          if (across > width - 6) return shade(INK.middle, 0);
          if (across % 6 < 3 || down % 8 < 4) return shade(INK.middle, 0.3);
          const luck = grain(index * 9 + Math.floor(across / 6), down >> 3);
          return luck < 0.36 && y < 84 ? shade(INK.window, luck < 0.12 ? 1 : 0) : shade(INK.middle, 0.6);
        });
        if (index % 2 === 0) paintBanner(towers, left + width - 5, top + 7, index % 4 ? INK.cyan : INK.pink);
        if (index % 3 === 0)
          block(towers, [left, top + 2, width - 5, 1], shade(index % 2 ? INK.pink : INK.cyan, 0.5));
        else stand(towers, WATER_TANK, left + 10, top - 1);
      }
    },
  );
  return { sprite, top: GROUND_Y - 118, pace: 1 / 4 };
}

const STREET_HEIGHT = 84;

function paintShop(street: Sprite, left: number, emblem: string, neon: string): void {
  const top = 22;
  fillSprite(street, [left, top, 76, STREET_HEIGHT], (x, y) =>
    shade(INK.near, y % 4 === 0 || (x + (y & 4)) % 8 === 0 ? 0.3 : 0.6),
  );
  block(street, [left - 2, top - 2, 80, 2], shade(INK.near, 1));
  block(street, [left - 1, top, 78, 2], shade(INK.near, 0));
  fillSprite(street, [left + 6, 52, 42, 24], (x, y) => {
    if ((x - left - 6) % 14 === 0 || y === 75) return shade(INK.near, 0);
    const isShelved = y % 8 === 3 || (y % 8 < 3 && grain(x >> 1, y >> 3) < 0.5);
    return isShelved ? shade(INK.near, 0.3) : shade(neon, 0);
  });
  fillSprite(street, [left + 54, 52, 16, 32], (_, y) => shade(INK.near, y % 3 ? 0.3 : 0));
  for (let row = 0; row < 8; row++) {
    fillSprite(
      street,
      [left + 3 - (row >> 1), 44 + row, 70 + 2 * (row >> 1), 1],
      (x) =>
        (row < 7 || (x - left + 6) % 6 > 1) &&
        (Math.floor((x - left) / 6) % 2 ? shade(neon, 0) : shade(INK.near, 1)),
    );
  }
  // The sign stands on the roof, clear of the height at which drones fly.
  for (const x of [22, 52]) block(street, [left + x, 17, 2, 3], shade(INK.near, 0));
  block(street, [left + 15, 2, 46, 15], shade(neon, 0.5));
  block(street, [left + 16, 3, 44, 13], shade(INK.near, 0));
  const tubes = readSprite(emblem.replaceAll('#', shade(neon, 1)));
  stampSprite(
    street,
    outline(tubes, () => shade(neon, 0)),
    left + 19,
    5,
  );
  for (const [row, length] of [
    [7, 21],
    [11, 14],
  ] as const)
    fillSprite(street, [left + 36, row, length, 2], (x) => grain(x, row) > 0.2 && shade(neon, 0.5));
}

function paintLamp(street: Sprite, x: number): void {
  fillSprite(
    street,
    [x - 14, 10, 48, STREET_HEIGHT],
    (column, y) => Math.abs(column - x - 10) < y / 4 && inkAt(street, column, y) === CLEAR && INK.beam,
  );
  block(street, [x, 12, 2, STREET_HEIGHT], shade(INK.near, 0));
  block(street, [x - 1, 70, 4, 14], shade(INK.near, 0));
  limb(street, [x + 0.5, 12, x, 2, x + 10, 6], shade(INK.near, 0), 1);
  oval(street, [x + 10, 8, 4.5, 2.6], (_, v) => (v < 0 ? shade(INK.near, 0) : INK.lamp));
}

function makeStreet(): Layer {
  const sprite = makeLoop(
    STREET_HEIGHT,
    () => false,
    (street) => {
      fillSprite(street, [0, 64, LOOP, 20], (x, y) => {
        if (y > 76) return shade(INK.near, y === 77 ? 0.6 : 0.3);
        return (y === 66 || x % 5 === 2) && shade(INK.near, 0);
      });
      for (const [index, emblem] of EMBLEMS.entries()) {
        const left = index * 160 + 16 + 14 * (index % 2);
        paintShop(street, left, emblem, index % 2 ? INK.cyan : INK.pink);
        paintLamp(street, left + 100);
      }
    },
  );
  return { sprite, top: GROUND_Y - STREET_HEIGHT, pace: 1 / 2 };
}

function pavementAt(x: number, y: number): string {
  if (y < 9) return shade(INK.ground, y === 0 || y === 8 ? 1 : (x + y) % 32 === 20 ? 0.3 : 0.6);
  if (y < 13) return shade(INK.ground, x % 32 === 12 ? 0 : 0.3);
  const wetness = roll(x + 9 * Math.round(roll(y * 37, 3)), 7) - Math.abs(y - 20) / 14;
  if (y < 29 && y % 2 === 0 && wetness > 0.1) {
    return shade(roll(x, 4) > 0 ? INK.pink : INK.cyan, wetness - 0.3 * ditherAt(x, y >> 1) > 0.62 ? 0.5 : 0);
  }
  return shade(INK.ground, y === 25 && (x + 10) % 64 < 24 ? 0.6 : 0);
}

/** From the farthest to the nearest. */
export function makeCity(): Layer[] {
  const pavement = { sprite: makeLoop(35, pavementAt), top: GROUND_Y - 3, pace: 1 };
  return [makeClouds(), makeSkyline(), makeTowers(), makeStreet(), pavement];
}
