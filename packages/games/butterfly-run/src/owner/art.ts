// The frames of an owner's signs, in the inks of `PAINT` and `SIGN`. Pictures and words go over them.
import type { Rectangle, Size } from '@pocket-arcade/core';
import {
  blankSprite,
  fillSprite,
  limb,
  once,
  outline,
  oval,
  paletteOf,
  shade,
  type Palette,
  type Sprite,
} from '@pocket-arcade/stage';
import { block } from '../art/loop.ts';
import { ACTORS, PAINT } from '../palette.ts';

export const SIGN = { steel: 'AB', neon: 'PQ', paper: 'Z', mat: 'M', chalk: 'C', haze: 'z' } as const;

export const SIGNS: Palette = {
  ...ACTORS,
  ...paletteOf(
    [SIGN.steel, '#111634 #3e5080'],
    [SIGN.neon, '#8c4884 #f498c8'],
    [SIGN.paper, '#f8ecd4'],
    [SIGN.mat, '#8c8ca4'],
    [SIGN.chalk, '#a4d4e4'],
    [SIGN.haze, '#242c6028'],
  ),
};

/** The face of a billboard or a kite, and how much of its height is picture. */
export const FACE: Size & { picture: number } = { width: 80, height: 66, picture: 44 };
/** Where it hangs on the cover, and where the portrait is on it. */
export const NAMEPLATE: Rectangle = { x: 17, y: 162, width: 112, height: 36 };
export const PORTRAIT: Rectangle = { x: 4, y: 4, width: 28, height: 28 };
export const GARLAND: Size = { width: 92, height: 52 };

const [DARK = '', STEEL = ''] = SIGN.steel;

function paintTubes(onto: Sprite, width: number, height: number): void {
  fillSprite(onto, [0, 0, width, height], (x, y) => {
    const inset = Math.min(x, y, width - 1 - x, height - 1 - y);
    const isCorner = Math.min(x, width - 1 - x) === Math.min(y, height - 1 - y);
    return inset > 2
      ? DARK
      : !(isCorner && inset === 0) && shade(SIGN.neon, Number(inset === 1 && !isCorner));
  });
}

/** A billboard's scaffold, which comes down to a roof this far below its face. */
export function makeBillboard(drop: number): Sprite {
  const board = blankSprite(FACE.width, FACE.height + drop);
  for (const x of [14, 64]) block(board, [x, FACE.height, 2, drop], DARK);
  for (const [from, to] of [
    [15, 64],
    [64, 15],
  ] as const)
    limb(board, [from, FACE.height, 40, FACE.height + drop / 2, to, FACE.height + drop], DARK, 0.6);
  block(board, [4, FACE.height, FACE.width - 8, 1], STEEL);
  paintTubes(board, FACE.width, FACE.height);
  return board;
}

/** Paper on crossed canes, with two streamers. */
function makeKite(): Sprite {
  const kite = blankSprite(FACE.width, FACE.height + 26);
  for (const left of [10, 66]) {
    for (let y = 0; y < 24; y++)
      block(
        kite,
        [left + 3 * Math.sin(y / 3.5) - y / 5, FACE.height - 1 + y, y > 18 ? 2 : 4, 1],
        shade(y & 4 ? SIGN.paper : PAINT.coat, 0),
      );
  }
  fillSprite(kite, [1, 1, FACE.width - 2, FACE.height - 2], (x, y) => {
    const bow = Math.round(2 * Math.sin((Math.PI * y) / FACE.height));
    return x > bow && x < FACE.width - 1 - bow && SIGN.paper;
  });
  for (const y of [1, FACE.height - 2]) block(kite, [0, y, FACE.width, 1], shade(PAINT.wood, 0.5));
  return outline(kite, () => shade(PAINT.wood, 0));
}

function makeNameplate(): Sprite {
  const plate = blankSprite(NAMEPLATE.width, NAMEPLATE.height);
  paintTubes(plate, NAMEPLATE.width, NAMEPLATE.height);
  return plate;
}

/** Two stakes with a line between them, and a board for the name under it. */
export function makeGarland(hasLine: boolean): Sprite {
  const { width, height } = GARLAND;
  const garland = blankSprite(width, height);
  for (const x of [1, width - 4]) {
    block(garland, [x, hasLine ? 2 : 28, 3, height], shade(PAINT.wood, 0.5));
    oval(garland, [x + 1, hasLine ? 2 : 28, 2, 1.6], () => shade(PAINT.wood, 1));
  }
  block(garland, [1, 30, width - 2, 20], shade(PAINT.wood, 0.5));
  block(garland, [2, 31, width - 4, 18], shade(PAINT.wood, 0));
  const edged = outline(garland, () => PAINT.edge);
  if (hasLine) limb(edged, [3, 3, width / 2, 7, width - 4, 3], PAINT.edge, 0.5);
  return edged;
}

export const FRAMES: Record<'kite' | 'nameplate', () => Sprite> = {
  kite: once(makeKite),
  nameplate: once(makeNameplate),
};
