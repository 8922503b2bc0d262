// The characters of these grids are named in `HOME`, in palette.ts.
import {
  CLEAR,
  blankSprite,
  ditherAt,
  fillSprite,
  grain,
  limb,
  oval,
  radiusIn,
  readSprite,
  shade,
  stand,
  type Oval,
  type Sprite,
  type Steps,
} from '@pocket-arcade/stage';
import { DEPTH, SCENE, ZENITH } from './frame.ts';
import { HOME } from '../palette.ts';
import { block, makeSheet } from './loop.ts';

const WINDOW = { left: 164, top: 20, width: 112, height: 90 } as const;
const FLOOR_Y = 146;
const CEILING_Y = -12;
const RUG: Oval = [186, 200, 84, 19];
/** How far the walls reach past each side of the scene. */
export const WINGS = 112;
const LAMP = { x: 24, y: 98 } as const;

const CAT = readSprite(`
  .K...K................
  .KK.KK....KKKKKKK.....
  .KKKKKK.KKKkKKkKKKK...
  KKKKKKKKKKKkKKkKKkKK..
  KaaKaaKkKKKKKKKKKkKKk.
  KKKqKKKkKKKKKKKKKKKkk.
  .KWWWKkKKKKKKKKKKkkkkk
  ..kkkWWWkkkKKKKKKKKKk.
  ..........WWkkkkkkkk..`);

const DRAWING = readSprite(`
  WWWWWWWlWWWWWWW
  WWWWWWWWWWWWWWW
  WWWWWPPWPPWWWWW
  WWWWWPPPPPWWWWW
  WWWWPPPlPPPWWWW
  WWWWPPlllPPWWWW
  WWWWWPPPPPWWWWW
  WWWWWPPMPPWWWWW
  WWWWWWWMWWWWWWW
  WWWnnWWMWWnnWWW
  WWWWnnWMWnnWWWW
  WWWWWWMMMWWWWWW
  WWWWWWWMWWWWWWW
  WWnnnnnnnnnnnWW
  wwwwwwwwwwwwwww`);

function isWindow(x: number, y: number): boolean {
  return (
    x >= WINDOW.left && x < WINDOW.left + WINDOW.width && y >= WINDOW.top && y < WINDOW.top + WINDOW.height
  );
}

function shellAt(x: number, y: number): string {
  if (isWindow(x, y)) return CLEAR;
  if (y < CEILING_Y) {
    const rafter = (x - 186) / (1 + (CEILING_Y - y) / 90) + 1000;
    if (y > CEILING_Y - 5) return shade(HOME.wood, y === CEILING_Y - 1 ? 0.5 : 0);
    return rafter % 44 < 7
      ? shade(HOME.wood, rafter % 44 < 1.5 ? 0.5 : 0)
      : shade(HOME.floor, y % 9 ? 0.4 : 0);
  }
  if (y >= FLOOR_Y) {
    const ring = Math.floor(7 * radiusIn(RUG, x, y));
    if (ring < 7) return shade(ring % 3 ? HOME.curtain : HOME.quilt, (x + y) % 4 && ring % 2 ? 0.4 : 0);
    const across = x + (y - FLOOR_Y) * 1.1;
    const isMoonlit = y > 150 && y < 178 && across > 190 && across < 290 && Math.abs(across - 240) > 3;
    const isJoint = y % 7 === 5 || (x + Math.floor((y + 1) / 7) * 37) % 70 === 0;
    return shade(HOME.floor, (isJoint ? 0 : 0.4) + (isMoonlit ? 0.4 : 0));
  }
  if (y > FLOOR_Y - 6) return shade(HOME.wood, y === FLOOR_Y - 5 ? 0.5 : 0);
  const light = 1.05 - Math.hypot(x - LAMP.x, (y - LAMP.y) * 1.15) / 120;
  const isPattern = Math.abs((x & 15) - 8) + Math.abs(((y + (x & 16) / 2) & 15) - 8) === 1;
  return shade(HOME.wall, Math.max(0.1, light + 0.08 * ditherAt(x, y)) + (isPattern ? 0.2 : 0));
}

function plank(room: Sprite, left: number, top: number, width: number, height: number): void {
  fillSprite(room, [left, top, width, height], (x, y) => {
    if (y === top || x === left) return shade(HOME.wood, 1);
    return shade(HOME.wood, y === top + height - 1 || x === left + width - 1 ? 0 : 0.5);
  });
}

function paintWindow(room: Sprite): void {
  const { left, top, width, height } = WINDOW;
  for (const x of [left - 4, left + width]) plank(room, x, top, 4, height);
  plank(room, left + width / 2 - 1, top, 3, 24);
  for (const y of [top - 4, top + 24]) plank(room, left - 4, y, width + 8, 4);
  plank(room, left - 10, top + height, width + 20, 5);
  for (const [edge, side] of [
    [left - 18, 1],
    [left + width + 18, -1],
  ] as const) {
    fillSprite(room, [edge - 36, top - 8, 72, 116], (x, y) => {
      const spread = y < 88 ? 34 - 24 * ((y - 12) / 76) ** 2 : 10 + Math.sqrt(y - 88) * 1.6;
      const across = ((x - edge) * side) / spread;
      if (across < 0 || across > 1) return false;
      return Math.abs(y - 88) < 2
        ? shade(HOME.lamp, 0)
        : shade(HOME.curtain, 0.5 + 0.4 * Math.sin(across * 17));
    });
  }
  plank(room, left - 24, top - 10, width + 48, 3);
  // The pot on the sill is empty, as nothing grows here.
  fillSprite(
    room,
    [246, 100, 14, 10],
    (x, y) =>
      Math.abs(x - 252.5) < (y < 103 ? 7 : 6 - (y - 103) / 4) &&
      shade(HOME.linen, y === 103 ? 0 : (258 - x) / 8),
  );
}

function paintBed(room: Sprite): void {
  oval(room, [108, 152, 72, 5], () => shade(HOME.floor, 0));
  for (const [x, top] of [
    [44, 96],
    [166, 120],
  ] as const) {
    plank(room, x, top, 5, 153 - top);
    oval(room, [x + 2, top - 2, 3.6, 3.6], (u, v) => shade(HOME.wood, 0.6 - 0.3 * u - 0.3 * v));
  }
  plank(room, 48, 140, 119, 6);
  block(room, [49, 126, 30, 14], shade(HOME.linen, 0));
  oval(room, [64, 121, 15, 7], (u, v) => shade(HOME.linen, 0.8 - 0.4 * u - 0.7 * v));
  fillSprite(room, [74, 123, 92, 24], (x, y) => {
    if (y > 143 + 1.5 * Math.sin(x / 3) || y < 124 + Math.sin(x / 11)) return false;
    if (x < 82) return shade(HOME.linen, y < 134 ? 1 : 0);
    return shade(HOME.quilt, (((x >> 3) + Math.floor(y / 6)) % 2) * 0.34 + (y < 132 ? 0.4 : 0));
  });
  stand(room, CAT, 92, 125);
}

function paintFurniture(room: Sprite): void {
  plank(room, 10, 124, 28, 28);
  for (const y of [128, 139]) {
    plank(room, 13, y, 22, 9);
    block(room, [23, y + 4, 2, 1], shade(HOME.lamp, 0));
  }
  oval(room, [LAMP.x, 118, 5, 6], (u, v) => shade(HOME.curtain, 0.6 - 0.3 * u - 0.4 * v));
  block(room, [LAMP.x, 106, 1, 7], shade(HOME.lamp, 0));
  fillSprite(
    room,
    [10, 92, 28, 16],
    (x, y) =>
      Math.abs(x - LAMP.x) < 6 + (y - 92) * 0.4 && shade(HOME.lamp, y > 105 || x > LAMP.x + 5 ? 0 : 1),
  );
  plank(room, 18, 58, 56, 3);
  for (let book = 0; book < 9; book++) {
    const height = 10 + Math.round(6 * grain(book, 2));
    const cover = [HOME.curtain, HOME.quilt, HOME.linen][book % 3] ?? HOME.linen;
    fillSprite(room, [22 + book * 5, 58 - height, 4, height], (x, y) =>
      y === 61 - height ? shade(HOME.lamp, 0) : shade(cover, x % 5 === 2 ? 1 : 0.4),
    );
  }
  stand(room, DRAWING, 94, 58);
  stand(room, DRAWING, 66, 88);
  for (const left of [0, 68]) {
    limb(room, [left, 10, left + 34, 32, left + 68, 10], shade(HOME.floor, 0), 0.5);
    for (let x = 8; x < 68; x += 13)
      oval(room, [left + x, 12 + 44 * (x / 68) * (1 - x / 68), 1.6, 2.2], (_, v) =>
        shade(HOME.lamp, 0.7 + v),
      );
  }
}

/** The bare room, for a frame that shows more of it than the scene. */
export function makeWalls(): Steps<Sprite> {
  return makeSheet(SCENE.width + 2 * WINGS, DEPTH - ZENITH, (x, y) => shellAt(x - WINGS, y + ZENITH));
}

/** The window is left clear, for the city to show through. */
export function makeBedroom(): Sprite {
  const room = blankSprite(SCENE.width, SCENE.height);
  fillSprite(room, [0, 0, SCENE.width, SCENE.height], shellAt);
  paintWindow(room);
  paintFurniture(room);
  paintBed(room);
  return room;
}
