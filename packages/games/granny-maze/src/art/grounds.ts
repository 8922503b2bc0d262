// The hedges and the path of the cover and the endings, seen from the ground, in the inks of `COVER`.
import type { Point, Rectangle } from '@pocket-arcade/core';
import {
  blankSprite,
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
import type { Landscape } from './landscape.ts';

const HEDGE_RAMP = rampOf(HEDGE);
const PATH_RAMP = rampOf(PATH);
const MAZE_Y = 96;
const PATH_Y = 158;
const FRONT_Y = 222;
/** So many rows are inked in one step. */
const BAND_PIXELS = 32;
const LAMP_REACH_PIXELS = 120;
/** The top left corner of each rose, from that of the tall hedge's end. */
const ROSES = [
  [-85, 19],
  [-74, 26],
  [-37, 15],
  [-140, 12],
  [-172, 27],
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
  area: Rectangle,
  lamp: Point,
  [left, top, right, bottom]: readonly [number, number, number, number],
  clump: number,
  light: number,
): void {
  for (let y = top; y <= bottom; y += clump) {
    for (let column = left; column <= right; column += 1.2 * clump) {
      const x = column + clump * grain(column, y);
      const glow = Math.max(0, 1 - Math.hypot(x - lamp.x, y - lamp.y) / LAMP_REACH_PIXELS);
      const lit = light + 0.7 * glow ** 1.5 - (y - top) / 260;
      oval(sprite, [x - area.x, y - area.y + 4 * grain(y, column), 1.2 * clump, clump], (u, v) => {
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

function groundAt(x: number, y: number, lamp: Point): string {
  if (y < PATH_Y) return isFarHedge(x, y) ? HEDGE.far : isFarHedge(x, y - 2) ? HEDGE.night : PATH.far;
  const joint = columnAt(x, y, 110) !== columnAt(x + 1, y + 1, 110) || rowAt(y, 110) !== rowAt(y + 1, 110);
  const pool = 1.12 - Math.hypot((x - lamp.x + 12) / 170, (y - 180) / 46);
  return shade(PATH_RAMP, Math.max(0.16, pool + ditherAt(x, y) / 24) - (joint ? 0.1 : 0));
}

/** The maze runs back towards the castle, behind a path on which the lamp throws its pool. */
export function* makeGrounds(area: Rectangle, { lamp }: Landscape): Steps<Sprite> {
  const sprite = blankSprite(area.width, area.height);
  for (let top = MAZE_Y; top < area.y + area.height; top += BAND_PIXELS) {
    fillSprite(sprite, [0, top - area.y, area.width, BAND_PIXELS], (x, y) =>
      groundAt(x + area.x, y + area.y, lamp),
    );
    yield;
  }
  inkHedge(sprite, area, lamp, [90, 132, area.x + area.width + 10, PATH_Y], 6, 0.2);
  return sprite;
}

/** The tall hedge that the Bear looks over, and the dark one at the onlooker's feet. */
export function* makeNearHedges(area: Rectangle, { lamp, hedge }: Landscape): Steps<Sprite> {
  const sprite = blankSprite(area.width, area.height);
  const [left, bottom] = [area.x - 10, area.y + area.height];
  inkHedge(sprite, area, lamp, [left, hedge.y, hedge.x, 166], 9, 0.4);
  for (const [x, y] of ROSES) stampSprite(sprite, ROSE, hedge.x + x - area.x, hedge.y + y - area.y);
  yield;
  inkHedge(sprite, area, lamp, [left, FRONT_Y, area.x + area.width + 10, bottom + 12], 11, 0.3);
  return sprite;
}
