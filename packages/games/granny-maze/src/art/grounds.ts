// The hedges and the path of the cover and the endings, seen from the ground, in the inks of `COVER`.
import {
  ditherAt,
  fillSprite,
  grain,
  oval,
  rampOf,
  readSprite,
  shade,
  stampSprite,
  type Sprite,
  type Steps,
} from '@pocket-arcade/stage';
import { HEDGE, PATH } from '../palette.ts';

const HEDGE_RAMP = rampOf(HEDGE);
const PATH_RAMP = rampOf(PATH);
const MAZE_Y = 96;
const PATH_Y = 158;
const LAMP = { x: 245, y: 138, reachPixels: 120 } as const;
/** The top left corner of each rose. */
const ROSES = [
  [9, 131],
  [20, 138],
  [57, 127],
  [308, 137],
] as const;

const ROSE = readSprite(`
  ....kkk....
  ..kkpppkk..
  .kprpppppk.
  krrrRRppppk
  krrRppRpppk
  krrRrRppRpk
  krrRrrrRppk
  krrrRRRRrpk
  .krrrrrrrk.
  ..kkrrrkk..
  ....kkk....`);

/** A wall of leafy clumps, each `clump` pixels in radius. The moon lights its top, and the lamp its face. */
function inkHedge(
  sprite: Sprite,
  [left, top, right, bottom]: readonly [number, number, number, number],
  clump: number,
  light: number,
): void {
  for (let y = top; y <= bottom; y += clump) {
    for (let column = left; column <= right; column += 1.2 * clump) {
      const x = column + clump * grain(column, y);
      const glow = Math.max(0, 1 - Math.hypot(x - LAMP.x, y - LAMP.y) / LAMP.reachPixels);
      const lit = light + 0.7 * glow ** 1.5 - (y - top) / 260;
      oval(sprite, [x, y + 4 * grain(y, column), 1.2 * clump, clump], (u, v) => {
        const lobe = 0.2 * Math.abs(Math.sin(4 * Math.atan2(v, u) + x));
        return (
          Math.hypot(u, v) < 0.8 + lobe &&
          shade(HEDGE_RAMP, lit + (Math.hypot(u + 0.2, v - 0.5) > 0.85 + lobe ? 0.11 : 0))
        );
      });
    }
  }
}

/** The column, of a grid that lies flat and recedes to `horizon`, that a pixel shows. */
function columnAt(x: number, y: number, horizon: number): number {
  return Math.floor((4 * (x - 200)) / (y - horizon));
}

function rowAt(y: number, horizon: number): number {
  return Math.floor(11 * Math.log(y - horizon));
}

function isFarHedge(x: number, y: number): boolean {
  const column = columnAt(x, y, 72);
  const row = rowAt(y, 72);
  return row & 1 ? grain(column, row) < 0.8 : column % 2 === 0 && grain(column, row) < 0.5;
}

/** The maze runs back towards the castle, behind a path on which the lamp throws its pool. */
export function* inkGrounds(sprite: Sprite): Steps<void> {
  fillSprite(sprite, [0, MAZE_Y, sprite.width, PATH_Y - MAZE_Y], (x, y) =>
    isFarHedge(x, y) ? HEDGE.far : isFarHedge(x, y - 2) ? HEDGE.night : PATH.far,
  );
  yield;
  fillSprite(sprite, [0, PATH_Y, sprite.width, sprite.height], (x, y) => {
    const joint = columnAt(x, y, 110) !== columnAt(x + 1, y + 1, 110) || rowAt(y, 110) !== rowAt(y + 1, 110);
    const pool = 1.12 - Math.hypot((x - 233) / 170, (y - 180) / 46);
    return shade(PATH_RAMP, Math.max(0.16, pool + ditherAt(x, y) / 24) - (joint ? 0.1 : 0));
  });
  yield;
  inkHedge(sprite, [90, 132, 330, PATH_Y], 6, 0.2);
}

/** The tall hedge that the Bear looks over. */
export function inkNearHedges(sprite: Sprite): void {
  inkHedge(sprite, [-10, 112, 94, 166], 9, 0.4);
  for (const [x, y] of ROSES) stampSprite(sprite, ROSE, x, y);
}
