import {
  fillSprite,
  grain,
  limb,
  oval,
  radiusIn,
  shade,
  swell,
  type Curve,
  type Oval,
  type Sprite,
} from '@pocket-arcade/stage';
import { BLOSSOM, WOOD } from '../palette.ts';

export const LIT_BLOSSOM: string = BLOSSOM.mid.repeat(2) + BLOSSOM.light.repeat(3) + BLOSSOM.bright.repeat(2);

/** A crown that breaks up into sprays, with single flowers around them. */
export function paintBlossom(land: Sprite, [x, y, across, up]: Oval, ramp: string): void {
  for (let spray = 0; spray < across * 0.45; spray++) {
    const out = Math.sqrt(spray / (across * 0.45));
    const [u, v] = [out * Math.cos(spray * 2.4 + x), out * Math.sin(spray * 2.4 + x)];
    oval(land, [x + u * across, y + v * up, 10, 6.5], (aside, down, column, row) => {
      const fleck = swell(column / 1.7, row / 1.5) - 0.5;
      return (
        Math.hypot(aside, down) + fleck * 0.7 < 0.8 &&
        shade(ramp, 0.52 - 0.2 * v - 0.36 * down - 0.12 * aside - fleck * 0.45)
      );
    });
  }
}

/** `inset` moves the tree to the right. */
export function paintCherry(land: Sprite, inset: number): void {
  const crowns: Oval[] = [
    [8, 8, 24, 12],
    [52, 2, 28, 7],
    [92, 14, 15, 5],
    [30, 22, 18, 7],
    [2, 36, 14, 7],
    [70, 31, 15, 4],
  ];
  for (const [x, y, across, up] of crowns)
    paintBlossom(land, [x + inset + 2, y + 4, across + 1, up], BLOSSOM.dark + BLOSSOM.mid);
  const boughs: [Curve, number, number][] = [
    [[6, 91, 24, 78, 22, 60], 6, 4.5],
    [[22, 60, 14, 44, 30, 20], 4.5, 2],
    [[24, 64, 40, 42, 74, 38], 3.2, 0.8],
    [[20, 52, 8, 46, -2, 30], 2.6, 1.2],
    [[26, 30, 56, 16, 92, 20], 2, 0.6],
    [[7, 88, 3, 93, -4, 94], 3.4, 1.5],
    [[10, 87, 12, 93, 20, 94], 3, 0.8],
  ];
  for (const [[x0, y0, x1, y1, x2, y2], from, to] of boughs)
    limb(land, [x0 + inset, y0, x1 + inset, y1, x2 + inset, y2], WOOD.deep + WOOD.dark + WOOD.mid, from, to);
  for (const [x, y, across, up] of crowns) paintBlossom(land, [x + inset, y, across, up], LIT_BLOSSOM);
  fillSprite(
    land,
    [0, 96, 110, 20],
    (x, y) =>
      grain(x, y) < 0.07 * (1 - radiusIn([36, 104, 56, 12], x, y)) &&
      shade(BLOSSOM.mid + BLOSSOM.light + BLOSSOM.bright, grain(y, x)),
  );
}
