// The characters of these grids are named in `INK`, in palette.ts.
import {
  blankSprite,
  ditherAt,
  fillSprite,
  grain,
  inkAt,
  limb,
  mapInSteps,
  oval,
  radiusIn,
  readSprite,
  shade,
  stampSprite,
  stand,
  type Oval,
  type Sprite,
  type Steps,
} from '@pocket-arcade/stage';
import { INK, MOON } from '../palette.ts';
import { makeButterfly, makeGlow } from './butterfly.ts';
import { paintBanner } from './city.ts';
import { makeFields, makeMountains, paintFlower, petalsOf, paintGrass } from './country.ts';
import { SCENE } from './frame.ts';
import { makeLeap } from './leap.ts';
import { block } from './loop.ts';
import { BREEZES } from './portrait.ts';
import { makeNightSky } from './sky.ts';

export type Cover = Record<'sky' | 'moon' | 'land' | 'towers' | 'roofs' | 'glow', Sprite> &
  Record<'girl' | 'butterfly', Sprite[]>;

/** An upright frame shows the city down to here. */
const FOOT = 296;
const DISC: Oval = [88, 86, 63, 63];
const SEAS: readonly Oval[] = [
  [52, 70, 12, 14],
  [46, 94, 7, 8],
  [78, 36, 12, 5],
  [96, 132, 15, 7],
  [136, 96, 6, 7],
  [122, 44, 4, 4],
];

const CAT = readSprite(`
  ......a...a
  ......aa.aa
  ......aaaaa
  a.....aQaQa
  a.....aaaaa
  a....aaaaa.
  a...aaaaaa.
  .a.aaaaaaa.
  ..aaaaaaaa.
  ...aaaaaaa.`);

function makeMoon(): Sprite {
  const moon = blankSprite(180, 170);
  const [middleX, middleY, radius] = DISC;
  oval(moon, [middleX, middleY, radius + 18, radius + 18], (u, v, x, y) => {
    const strength = 5 * (1 - Math.hypot(u, v)) - 0.3 * ditherAt(x, y);
    return strength > 0 && shade(MOON.halo, strength);
  });
  oval(moon, DISC, (u, v, x, y) => {
    const isSea = SEAS.some((sea) => radiusIn(sea, x, y) < 1);
    return shade(
      MOON.face,
      1.5 - 0.85 * Math.hypot(u - 0.2, v + 0.3) + 0.1 * ditherAt(x, y) - (isSea ? 0.3 : 0),
    );
  });
  return moon;
}

/** The roof that she has left, and the one that she will land on. */
function makeRoofs(): Sprite {
  const roofs = blankSprite(SCENE.width, FOOT);
  const [dark = '', wall = '', ledge = '', rim = ''] = INK.near;
  for (const [left, top, width] of [
    [-3, 154, 58],
    [130, 170, 58],
  ] as const) {
    fillSprite(roofs, [left, top, width, FOOT], (x, y) => {
      const [across, down] = [(x - left) % 17, (y - top) % 21];
      const isLit = grain(Math.floor((x - left) / 17) + left, Math.floor((y - top) / 21)) < 0.6;
      if (across < 7 || across > 15 || down < 9 || x > left + width - 5)
        return y % 3 === 0 && grain(x >> 2, y) < 0.3 ? wall : dark;
      if (down === 20) return ledge;
      return across === 11 || down === 13 || !isLit ? wall : shade(INK.window, Number(down > 13));
    });
    block(roofs, [left - 2, top, width + 4, 4], ledge);
    block(roofs, [left - 2, top, width + 4, 1], rim);
  }
  // A water tank on stilts, and a chimney.
  for (const x of [4, 12, 21]) block(roofs, [x, 142, 2, 12], dark);
  limb(roofs, [5, 143, 13, 148, 21, 153], dark, 0.5);
  fillSprite(roofs, [2, 122, 23, 21], (x, y) => (y % 8 === 5 ? dark : x > 22 ? rim : x % 4 ? wall : dark));
  fillSprite(
    roofs,
    [0, 113, 27, 9],
    (x, y) => Math.abs(x - 13) < 1.6 * (y - 112.5) && (x > 16 ? ledge : dark),
  );
  block(roofs, [172, 160, 9, 10], dark);
  block(roofs, [171, 158, 11, 2], ledge);
  stand(roofs, CAT, 37, 153);
  paintBanner(roofs, 56, 164, INK.pink);
  paintBanner(roofs, 120, 180, INK.cyan);
  for (let x = 66; x < 128; x++) {
    const y = 158 + (x - 56) * 0.2 + 11 * Math.sin(((x - 56) / 72) * Math.PI);
    block(roofs, [x, y, 1, 1], dark);
    if (x % 7 === 0) block(roofs, [x, y + 1, 2, 2], shade(x % 2 ? INK.pink : INK.cyan, 1));
  }
  return roofs;
}

function* makeLand(): Steps<Sprite> {
  const land = blankSprite(SCENE.width, FOOT);
  const mountains = (yield* makeMountains()).sprite;
  // They sink behind the city, and leave the moon clear.
  fillSprite(land, [0, 120, SCENE.width, 100], (x, y) =>
    inkAt(mountains, x + 290, y - 122 - Math.round(Math.max(0, 220 - x) / 4)),
  );
  stampSprite(land, (yield* makeFields()).sprite, -250, 146);
  yield;
  paintGrass(land, 196);
  for (let x = 164; x < SCENE.width; x += 6) {
    const nearness = grain(x, 2);
    paintFlower(land, x, Math.round(196 + 14 * nearness), 2 + 2.4 * nearness, petalsOf(x >> 2));
  }
  return land;
}

/** They dwindle towards the country. */
function makeTowers(): Sprite {
  const towers = blankSprite(210, FOOT);
  for (const [walls, width, drop] of [
    [INK.far, 15, 0],
    [INK.middle, 22, 24],
  ] as const) {
    for (let left = -4; left < 180; left += width + 1) {
      const top = Math.round(132 + drop + Math.min(left, 90) * 0.16 + 18 * grain(left, drop));
      fillSprite(towers, [left, top, width, FOOT], (x, y) => {
        if (x === left + width - 1 || y === top) return shade(walls, 1);
        const isLit =
          (x - left) % 4 > 1 && y % 6 < 2 && grain((x - left) >> 2, left + Math.floor(y / 6)) < 0.4;
        return isLit ? shade(INK.window, drop && grain(left, y >> 1)) : shade(walls, 0.3);
      });
      block(towers, [left + 5, top - 7, 1, 7], shade(walls, 0.3));
    }
  }
  return towers;
}

export function* makeCover(): Steps<Cover> {
  const sky = yield* makeNightSky(168);
  const land = yield* makeLand();
  yield;
  const moon = makeMoon();
  yield;
  const towers = makeTowers();
  yield;
  const roofs = makeRoofs();
  const girl = yield* mapInSteps(BREEZES, makeLeap);
  yield;
  return { sky, land, moon, towers, roofs, girl, glow: makeGlow(44), butterfly: makeButterfly(25, 0.35) };
}
