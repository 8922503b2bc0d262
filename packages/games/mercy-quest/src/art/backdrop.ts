// The evening sky, the hills and the keep with its belfry, for the start and the endings.
import { ditherAt, fillSprite, grain, stampSprite, type Sprite } from '@pocket-arcade/stage';
import { layered, oval, remembered, shaded, symmetric, type Ink } from './sprites.ts';

const KEEP = `
  ................B ...............BB ...............BB ..............BBB .............BBBB ............BBBBB
  .............B... .............B..y .............B.yy .............B.yy .............BYYY .............B...
  ............BBBBB ...B.........BBBB ...B.........BBBB ..BBB........BBBy ..BBB........BBBy .BBBBB.......BBBB
  BBBBBBB......BBBB .BBBBB.B.B.B.BBBB .BByBBBBBBBBBBBBB .BByBBBBBBBBBBBBB .BBBBBBBByBBBBBBB .BBBBBBBByBBBBBBA
  .BBBBBBBBBBBBBBAA .BBBBBBBBBBBBBBAA .BBBBBBBBBBBBBBAA BBBBBBBBBBBBBBBAA`;

/** The title lies over this much of the sky. */
const STARLESS_PIXELS = 86;

function skyAt(x: number, y: number, horizon: number, inks: string): Ink {
  const band = (inks.length * y) / horizon;
  if (band < 2.5 && x > STARLESS_PIXELS && grain(x, y) < 0.008) return grain(y, x) < 0.4 ? 'w' : 'V';
  return inks[Math.min(Math.max(Math.floor(band + 0.45 * (ditherAt(x, y) - 0.5)), 0), inks.length - 1)];
}

function cloud(width: number, inks: string): Sprite {
  const puff = oval(width >> 1, 4, inks.charAt(0));
  return layered(
    width,
    5,
    [puff, width / 5, 0],
    [oval(width, 3, inks.charAt(0)), 0, 2],
    [oval(width - 6, 1, inks.charAt(1)), 4, 4],
  );
}

/** The meadow begins at `horizon`. */
export const backdrop: (width: number, height: number, horizon: number, isNight: boolean) => Sprite =
  remembered((width, height, horizon, isNight) => {
    const scene = shaded(width, height, (x, y) => skyAt(x, y, horizon - 6, isNight ? 'ASSTTU' : 'STUVWX'));
    const keepX = width - 42;
    const ridge = (ink: string, topAt: (x: number) => number): void =>
      fillSprite(scene, [0, 0, width, height], (x, y) => y > topAt(x) && ink);
    stampSprite(scene, oval(26, 26, 'l'), keepX - 13, horizon - 47);
    stampSprite(scene, cloud(30, isNight ? 'TU' : 'UV'), keepX - 46, horizon - 25);
    stampSprite(scene, cloud(22, isNight ? 'UT' : 'WX'), keepX + 7, horizon - 35);
    ridge('M', (x) => horizon - 11 + 3 * Math.sin(x / 11) + 1.5 * Math.sin(x / 4.3));
    stampSprite(scene, symmetric(KEEP), keepX - 17, horizon - 41);
    ridge('N', (x) => horizon - 3 - 13 * Math.exp(-(((x - keepX) / 32) ** 2)));
    ridge('b', (x) => horizon - 3 - 3 * Math.abs(Math.sin(x / 2.6)) + 1.5 * Math.sin(x / 9));
    fillSprite(scene, [0, horizon - 2, width, height], (x, y) => {
      const down = y - horizon + 1.5 * Math.sin(x / 17);
      if (down < 2) return down > 0 && '4';
      const blade = grain(x, y >> 1);
      if (blade < 0.02) return y % 2 ? '1' : '4';
      return down / (height - horizon) + 0.2 * blade + 0.08 * Math.sin(x / 7 + y) > 0.7 ? '2' : '3';
    });
    return scene;
  });
