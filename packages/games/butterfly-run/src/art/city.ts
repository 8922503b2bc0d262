// The characters of these grids are named in `INK`, in palette.ts.
import { fillSprite, grain, readSprite, shade, stand, type Sprite, type Steps } from '@pocket-arcade/stage';
import { GROUND_Y } from './frame.ts';
import { INK } from '../palette.ts';
import { LOOP, block, makeLoop, roll, type Layer } from './loop.ts';
import { makeClouds } from './sky.ts';
import { makePavement, makeStreet } from './street.ts';

const WATER_TANK = readSprite(
  `
    ....M....
    ..MMMMM..
    MMMMMMMMM
    .NnMMMMm.
    .NnMMMMm.
    .mmmmmmm.
    .NnMMMMm.
    .NnMMMMm.
    .m.m.m.m.
    .m..m..m.
    .m.m.m.m.`,
);

function* makeSkyline(): Steps<Layer> {
  const sprite = yield* makeLoop(
    93,
    (_, y) => y > 59 && shade(INK.far, 0),
    (towers) => {
      for (let left = 10; left < LOOP; left += 20) {
        const width = 13 + Math.round(12 * grain(left, 1));
        const top = Math.round(41 - 12 * roll(left, 3) + 26 * (grain(left, 2) - 0.5));
        const tone = grain(left, 3) * 0.6;
        fillSprite(towers, [left, top, width, 93], (x, y) => {
          const isLit = (x - left) % 3 === 2 && y % 4 === 0 && y > top + 2 && grain(x >> 2, y) < 0.3;
          return isLit ? INK.farLight : shade(INK.far, x - left < 2 ? 1 : tone);
        });
        block(towers, [left + 3, top - 4, width - 6, 4], shade(INK.far, tone));
        if (top > 35) continue;
        block(towers, [left + width / 2, top - 14, 1, 10], shade(INK.far, 1));
        block(towers, [left + width / 2, top - 15, 1, 1], shade(INK.pink, 0.5));
      }
    },
  );
  return { sprite, top: GROUND_Y - 93, pace: 1 / 8 };
}

/** A tall sign in a script of no country. */
export function paintBanner(onto: Sprite, left: number, top: number, neon: string): void {
  block(onto, [left, top, 9, 29], shade(neon, 0));
  fillSprite(onto, [left + 1, top + 1, 7, 27], (x, y) => {
    const [column, row] = [x - left - 2, (y - top - 2) % 7];
    const letter = left + Math.floor((y - top - 2) / 7);
    const isStroke =
      (row % 2 === 0 && grain(letter, row) < 0.6) || (column % 2 === 0 && grain(column, letter) < 0.4);
    return isStroke && column >= 0 && column < 5 && row >= 0 && row < 5 && shade(neon, 1);
  });
}

function* makeTowers(): Steps<Layer> {
  const sprite = yield* makeLoop(
    118,
    (_, y) => y > 98 && shade(INK.middle, 0),
    (towers) => {
      for (let index = 0; index < 7; index++) {
        const left = index * 91 + 8 + Math.round(24 * grain(index, 4));
        const width = 33 + 6 * (index % 3);
        const top = 14 + Math.round(46 * grain(index, 15));
        fillSprite(towers, [left, top, width, 118], (x, y) => {
          const [across, down] = [x - left, y - top];
          if (across === width - 1 || down === 0) return shade(INK.middle, 1);
          if (across < 3) return shade(INK.middle, 0);
          if (across % 6 < 3 || across > width - 4 || down % 8 < 4) return shade(INK.middle, 0.3);
          const luck = grain(index * 9 + Math.floor(across / 6), down >> 3);
          return luck < 0.36 && y < 84 ? shade(INK.window, luck < 0.12 ? 1 : 0) : shade(INK.middle, 0.6);
        });
        if (index % 2 === 0) paintBanner(towers, left + width - 5, top + 7, index % 4 ? INK.cyan : INK.pink);
        if (index % 3 === 0)
          block(towers, [left, top + 2, width - 5, 1], shade(index % 2 ? INK.pink : INK.cyan, 0));
        else stand(towers, WATER_TANK, left + 10, top - 1);
      }
    },
  );
  return { sprite, top: GROUND_Y - 140, pace: 1 / 4 };
}

/** From the farthest to the nearest. */
export function* makeCity(): Steps<Layer[]> {
  return [
    yield* makeClouds(),
    yield* makeSkyline(),
    yield* makeTowers(),
    yield* makeStreet(),
    yield* makePavement(),
  ];
}
