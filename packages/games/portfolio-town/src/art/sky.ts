// What lies behind the town, in strips that repeat from side to side. The inks are those of `MORNING`.
import { layered, oval, remembered, shaded, type Layer } from '@pocket-arcade/adventure';
import { TURN, type Size } from '@pocket-arcade/core';
import { ditherAt, rampOf, shade, type Sprite } from '@pocket-arcade/stage';
import { AIR, CLOUD, DOWNS } from '../palette.ts';

export const SKY_DOTS: Size = { width: 64, height: 120 };
export const DOWNS_DOTS: Size = { width: 192, height: 44 };

export const sky: () => Sprite = remembered(() =>
  shaded(SKY_DOTS.width, SKY_DOTS.height, (x, y) =>
    shade(rampOf(AIR), y / 104 + 0.09 * (ditherAt(x, y) - 0.5)),
  ),
);

export const downs: () => Sprite = remembered(() =>
  shaded(DOWNS_DOTS.width, DOWNS_DOTS.height, (x, y) => {
    const turn = (TURN * x) / DOWNS_DOTS.width;
    if (y > 24 + 5 * Math.sin(2 * turn + 1) + 2 * Math.sin(5 * turn)) return DOWNS.near;
    return y > 11 + 7 * Math.sin(turn) + 3 * Math.sin(3 * turn + 2) && DOWNS.far;
  }),
);

export const cloud: (width: number) => Sprite = remembered((width) => {
  const puffs = (ink: string, drop: number): Layer[] => [
    [oval(width >> 1, 14, ink), width / 6, drop],
    [oval(width >> 1, 10, ink), 0.42 * width, 4 + drop],
    [oval(width, 8, ink), 0, 8 + drop],
  ];
  return layered(width, 17, ...puffs(CLOUD.shade, 2), ...puffs(CLOUD.body, 0));
});
