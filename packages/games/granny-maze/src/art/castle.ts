import type { Size } from '@pocket-arcade/core';
import {
  CLEAR,
  blankSprite,
  ditherAt,
  fillSprite,
  grain,
  readSprite,
  stampSprite,
  type Sprite,
} from '@pocket-arcade/stage';

const FLAG = readSprite('dfff. dffff dff.. d.... d....');
const WINDOW = readSprite('.y. yyy yyy aaa');
const SLIT = readSprite('y y a');
const GATE = readSprite('..ddd.. .dayad. dayyyad dayyyad dayyyad dayyyad dayyyad dayyyad');

/** Where the castle's parts stand, from the back to the front. One with no roof has battlements. */
const TOWERS = [
  { x: 132, top: 27, width: 7, roof: 9 },
  { x: 112, top: 29, width: 23, roof: 0 },
  { x: 118, top: 19, width: 11, roof: 12 },
  { x: 100, top: 39, width: 47, roof: 0 },
  { x: 97, top: 31, width: 9, roof: 10 },
  { x: 142, top: 32, width: 9, roof: 10 },
] as const;
const MOON = { x: 140, y: 17, radius: 12 } as const;

function paintSky(sky: Sprite): void {
  fillSprite(sky, [0, 0, sky.width, sky.height], (x, y) => {
    const fromMoon = Math.hypot(x - MOON.x, y - MOON.y);
    if (fromMoon < MOON.radius) {
      const crater = Math.min(
        Math.hypot(x - 144, y - 12) - 1,
        Math.hypot(x - 137, y - 15),
        Math.hypot(x - 145, y - 21),
      );
      return crater < 1.6 || Math.hypot(x - MOON.x + 2, y - MOON.y + 1) > MOON.radius ? 'M' : 'm';
    }
    const glow = 1 + (3.6 * y ** 1.5) / sky.height ** 1.5 + Math.max(0, 2.2 - (fromMoon - MOON.radius) / 7);
    const behindName = x > 6 && x < 96 && y > 3 && y < 31;
    if (glow < 3.4 && !behindName && grain(x, y) < 0.012) return grain(y, x) < 0.3 ? 'm' : 's';
    return String(Math.min(5, Math.floor(glow + 0.25 + ditherAt(x, y) / 2)));
  });
  // A wood along the horizon: firs, each narrowing to its tip in tiers.
  for (let middle = 1; middle < sky.width; middle += 6) {
    const tall = 6 + Math.floor(grain(middle, 3) * 8);
    fillSprite(sky, [middle - 6, sky.height - tall, 13, tall], (x, y) => {
      const down = y - sky.height + tall;
      return Math.abs(x - middle) <= down / 3 + (down % 3) / 2 - 0.3 && 't';
    });
  }
}

function paintTower(sky: Sprite, { x: left, top, width, roof }: (typeof TOWERS)[number]): void {
  const middle = left + (width - 1) / 2;
  fillSprite(sky, [left, top - 2, width, sky.height], (x, y) => {
    if (y < top) return !roof && (x - left) % 4 < 3 && (y === top - 2 ? 'd' : 'c');
    if (x === left || (roof > 0 && y === top)) return 'a';
    if (x === left + width - 1) return 'd';
    const brick = y % 3 === 0 && grain(x >> 1, y) < 0.3;
    return (roof ? x < middle : y > top + 1) === brick ? 'c' : 'b';
  });
  if (!roof) {
    for (let x = left + 3; x < left + width - 1; x += 8) stampSprite(sky, SLIT, x, top + 3);
    return;
  }
  fillSprite(sky, [left - 1, top - roof, width + 2, roof], (x, y) => {
    const reach = ((y - top + roof + 1) / roof) ** 1.2 * (width / 2 + 1);
    return Math.abs(x - middle) <= reach && (x > middle ? 'R' : 'r');
  });
  stampSprite(sky, FLAG, middle, top - roof - FLAG.height + 1);
  stampSprite(sky, WINDOW, middle - 1, top + 3);
}

/** The castle under the moon, in the inks of `SKY`. */
export function castleSprite({ width, height }: Size): Sprite {
  const sky = blankSprite(width, height);
  paintSky(sky);
  for (const tower of TOWERS) paintTower(sky, tower);
  stampSprite(sky, GATE, 120, height - GATE.height);
  // The garden's last hedge shows through here, which gives it a leafy top.
  for (let x = 0; x < width; x++) {
    const leaves = Math.round(1.6 * Math.abs(Math.sin(x / 2.3)) + grain(x >> 2, 1));
    for (let y = height - leaves; y < height; y++) sky.inks[y * width + x] = CLEAR;
  }
  return sky;
}
