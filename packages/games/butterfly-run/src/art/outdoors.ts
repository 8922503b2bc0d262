// The characters of these grids are named in `INK`, in palette.ts.
import {
  blankSprite,
  fillSprite,
  foliage,
  grain,
  readSprite,
  shade,
  sprig,
  stand,
  type Sprite,
  type Steps,
} from '@pocket-arcade/stage';
import { DEPTH, SCENE } from './frame.ts';
import { INK } from '../palette.ts';
import { paintGrass, paintUndergrowth } from './country.ts';
import { block } from './loop.ts';

const FIRST_FLOWER = readSprite(`
  ......xxx......
  .....xPPPx.....
  .xxx.xPPPx.xxx.
  xPPPxxPPPxxPPPx
  xPPPPxpPpxPPPPx
  .xPPppLLLppPPx.
  ..xxxpLLLpxxx..
  ..xPPpLLLpPPx..
  .xPPPppxppPPPx.
  .xPPPPxdxPPPPx.
  ..xxxx.d.xxxx..
  .......d.......
  .......d...ddd.
  .ddd...d..dDDd.
  .dDDd..d.dDEd..
  ..dEDd.ddEdd...
  ...ddEddd......
  .....ddd.......
  .......d.......
  .......d.......
  ......ddd......`);

/** The last houses of the city, in the city's inks. */
export function makeLastHouses(): Sprite {
  const houses = blankSprite(110, 160);
  for (const [left, top, width, walls] of [
    [58, 86, 24, INK.far],
    [34, 52, 30, INK.middle],
    [0, 16, 40, INK.near],
  ] as const) {
    fillSprite(houses, [left, top, width, 160], (x, y) => {
      const [across, down] = [x - left, y - top];
      if (across > width - 3 || down < 2) return shade(walls, 1);
      if (across % 9 < 4 || across % 9 > 7 || down % 12 < 6) return shade(walls, 0.3);
      return grain(left + Math.floor(across / 9), Math.floor(down / 12)) < 0.25
        ? shade(INK.window, 1)
        : shade(walls, 0);
    });
    block(houses, [left + 12, top - 12, 1, 12], shade(walls, 0));
    for (const bar of [0, 1, 2])
      block(houses, [left + 8 + bar, top - 12 + 2 * bar, 9 - 2 * bar, 1], shade(walls, 0));
  }
  return houses;
}

/** The wall where the city ends, and the first flower beyond it. */
export function* makeCityWall(): Steps<Sprite> {
  const edge = blankSprite(SCENE.width, DEPTH);
  paintGrass(edge, 150);
  yield* paintUndergrowth(edge, 196, SCENE.width - 50, 0);
  fillSprite(edge, [0, 132, 150, 32], (x, y) => {
    const course = Math.floor((y - 132) / 6);
    const along = x + course * 7;
    if (x > 118 + course * 6) return false;
    if ((y - 132) % 6 === 5 || along % 15 === 0) return shade(INK.ground, 0);
    return shade(INK.ground, (y - 132) % 6 === 0 ? 0.8 : 0.3 + 0.35 * grain(Math.floor(along / 15), course));
  });
  foliage(edge, [14, 138, 20, 9], INK.grass, 2.6);
  foliage(edge, [306, 146, 26, 14], INK.near, 3.4);
  for (let x = 4; x < SCENE.width; x += 11) {
    for (const angle of [-0.5, 0, 0.5])
      sprig(edge, [x, 165 + 8 * grain(x, 3)], angle, 6 + 6 * grain(x, 4), INK.grass.slice(1), 0.9);
  }
  stand(edge, FIRST_FLOWER, 186, 160);
  return edge;
}
