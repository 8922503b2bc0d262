// The evening sky, the hills and the keep with its belfry, for the start and the endings.
// The grids are in the land's inks, which palette.ts names.
import {
  BLUE_BRICK,
  GOLD,
  GROUND,
  HILLS,
  LEAVES,
  SKY,
  layered,
  oval,
  shaded,
  symmetric,
  type Ink,
} from '@pocket-arcade/adventure';
import { clamp } from '@pocket-arcade/core';
import { ditherAt, fillSprite, grain, rampOf, stampSprite, type Sprite } from '@pocket-arcade/stage';

/** The left half. */
const KEEP = `
  ................B
  ...............BB
  ...............BB
  ..............BBB
  .............BBBB
  ............BBBBB
  .............B...
  .............B..y
  .............B.yy
  .............B.yy
  .............BYYY
  .............B...
  ............BBBBB
  ...B.........BBBB
  ...B.........BBBB
  ..BBB........BBBy
  ..BBB........BBBy
  .BBBBB.......BBBB
  BBBBBBB......BBBB
  .BBBBB.B.B.B.BBBB
  .BByBBBBBBBBBBBBB
  .BByBBBBBBBBBBBBB
  .BBBBBBBByBBBBBBB
  .BBBBBBBByBBBBBBA
  .BBBBBBBBBBBBBBAA
  .BBBBBBBBBBBBBBAA
  .BBBBBBBBBBBBBBAA
  BBBBBBBBBBBBBBBAA`;

const EVENING_SKY = rampOf(SKY);
const NIGHT_SKY = BLUE_BRICK.mortar + SKY.zenith.repeat(2) + SKY.high.repeat(2) + SKY.mid;

function skyAt(x: number, y: number, horizon: number, inks: string): Ink {
  const band = (inks.length * y) / horizon;
  if (band < 2.5 && grain(x, y) < 0.008) return grain(y, x) < 0.4 ? SKY.low : SKY.mid;
  return inks[clamp(Math.floor(band + 0.45 * (ditherAt(x, y) - 0.5)), 0, inks.length - 1)];
}

function cloud(width: number, body: string, underside: string): Sprite {
  const puff = oval(width >> 1, 4, body);
  return layered(
    width,
    5,
    [puff, width / 5, 0],
    [oval(width, 3, body), 0, 2],
    [oval(width - 6, 1, underside), 4, 4],
  );
}

/** The meadow begins at `horizon`. */
export function backdrop(
  width: number,
  height: number,
  horizon: number,
  keepX: number,
  isNight: boolean,
): Sprite {
  const scene = shaded(
    width,
    height,
    (x, y) => y <= horizon && skyAt(x, y, horizon - 6, isNight ? NIGHT_SKY : EVENING_SKY),
  );
  const ridge = (ink: string, topAt: (x: number) => number): void => {
    for (let x = 0; x < width; x++) {
      const top = Math.floor(topAt(x - keepX)) + 1;
      fillSprite(scene, [x, top, 1, horizon + 2 - top], () => ink);
    }
  };
  stampSprite(scene, oval(26, 26, GOLD.light), keepX - 13, horizon - 47);
  stampSprite(
    scene,
    isNight ? cloud(30, SKY.high, SKY.mid) : cloud(30, SKY.mid, SKY.low),
    keepX - 46,
    horizon - 25,
  );
  stampSprite(
    scene,
    isNight ? cloud(22, SKY.mid, SKY.high) : cloud(22, SKY.warm, SKY.horizon),
    keepX + 7,
    horizon - 35,
  );
  ridge(HILLS.far, (x) => horizon - 11 + 3 * Math.sin(x / 11 - 2) + 1.5 * Math.sin(x / 4.3));
  stampSprite(scene, symmetric(KEEP), keepX - 17, horizon - 41);
  ridge(HILLS.near, (x) => horizon - 3 - 13 * Math.exp(-((x / 32) ** 2)));
  ridge(LEAVES.dark, (x) => horizon - 3 - 3 * Math.abs(Math.sin(x / 2.6)) + 1.5 * Math.sin(x / 9));
  fillSprite(scene, [0, horizon - 2, width, height], (x, y) => {
    const down = y - horizon + 1.5 * Math.sin(x / 17);
    if (down < 2) return down > 0 && GROUND.light;
    const blade = grain(x, y >> 1);
    if (blade < 0.02) return y % 2 ? GROUND.deep : GROUND.light;
    return down / (height - horizon) + 0.2 * blade + 0.08 * Math.sin(x / 7 + y) > 0.7
      ? GROUND.dark
      : GROUND.mid;
  });
  return scene;
}
