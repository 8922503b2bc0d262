import { wrap } from '@pocket-arcade/core';
import { blankSprite, fillSprite, readSprite, stampSprite, type Sprite } from '@pocket-arcade/stage';
import { PAVING, RIPPLE_INKS, STONE, WATER } from '../palette.ts';

export const ROSE_BUSH: Sprite = readSprite(`
  .....aaaaaa.....
  ...aaeedddcaa...
  ..aeeeeddddcca..
  .aeedsrdddddcca.
  .aeddrqddddccba.
  aeddddddddsrccba
  adddddddddrqccba
  adddddddddcccbba
  acdddsrdccccbbba
  accccrqccccbbbba
  .abccccccbbbbba.
  .aabbbbbbbbbbaa.
  ..aaabbbbbbaaam.
  .mtvuaaaaaauutmm
  .mmtvuuuuuuttmmm
  ..mmttttttttmmm.`);

const SPOUT = readSprite(`
  ........33........
  .....23.22.32.....
  ...21..1331..12...
  ..3.....22.....3..
  .2......11......2.
  .1...tvvvvvvt...1.
  3..tvv232232vvt..3
  2..tv12322321vt..2
  1..ttvvvvvvvvtt..1
  3...tuuuuuuttt...3
  2....ttuuuttt....2
  1......tvut......1
  3......tvut......3
  2......tvut......2
  1.....tvvuut.....1
  33...tvvuuutt...33
  .....3tttttt3.....
  ......333333......`);

export const FOUNTAIN_CELLS = 3;
const FOUNTAIN_PIXELS = 48;
const BASIN = { across: 23.5, down: 20, wallPixels: 6, water: 0.82 } as const;

let basin: Sprite | undefined;

export function fountain(): Sprite {
  if (basin) return basin;
  basin = blankSprite(FOUNTAIN_PIXELS, FOUNTAIN_PIXELS);
  /** How far out a pixel is on the basin's ellipse, when that is lowered by so many pixels. */
  const out = (x: number, y: number, lowered: number): number =>
    Math.hypot((x - BASIN.across) / BASIN.across, (y - BASIN.down - lowered) / BASIN.down);
  fillSprite(basin, [0, 0, FOUNTAIN_PIXELS, FOUNTAIN_PIXELS], (x, y) => {
    const rim = out(x, y, 0);
    if (rim > 1) {
      if (out(x, y, BASIN.wallPixels) > 1) return out(x, y, BASIN.wallPixels + 2) <= 1 && PAVING.shadow;
      return x % 7 === 3 || x > 36 || out(x, y, BASIN.wallPixels - 1) > 1 ? STONE.dark : STONE.mid;
    }
    if (rim > BASIN.water) return rim > 0.96 ? STONE.dark : rim < 0.87 ? STONE.mid : STONE.light;
    if (out(x, y, 3) > BASIN.water) return STONE.dark;
    const ring = Math.floor(out(x, y, 4) * 17);
    const glitters = ring % 2 === 0 && wrap(Math.floor(Math.atan2(y - 24, x - 24) * 3) + ring / 2, 3) > 0;
    return glitters ? RIPPLE_INKS[wrap(-ring, RIPPLE_INKS.length)] : WATER;
  });
  stampSprite(basin, SPOUT, 15, 9);
  return basin;
}
