import type { Size } from '@pocket-arcade/core';
import { blankSprite, ditherAt, fillSprite, grain, shade, type Sprite } from '@pocket-arcade/stage';
import { inkDrawing } from './drawing.ts';

const HORIZON = 96;
const MOON = { x: 52, y: 50, radius: 43 } as const;

const DISTANCE = `
mark M oval 30 22 7 5, oval 66 17 4 3, oval 15 50 3 5, oval 62 52 11 9, oval 40 68 6 5
mark 2 loop 80 110 110 92 150 94 200 88 250 82 320 76 340 110
mark b polygon 280 58 320 58 320 96 280 96`;

/** About the middle of its eaves. */
const TOWER = `
mark b polygon -7 0 7 0 7 70 -7 70
mark c polygon -7 2 -3 2 -3 70 -7 70
mark r loop -10 1 -10 1 -4 -9 0 -21 0 -21 4 -9 10 1 10 1
mark R loop -10 1 -10 1 -4 -9 0 -21 0 -21 -1 -8 -3 1 -3 1
mark f polygon 0 -20 0 -28 8 -25 1 -23
mark y line 1.5 1 8 1 12, line 1.5 1 28 1 32`;

/** The castle on its hill and the moon, in the inks of `SKY`. */
export function castleSprite({ width, height }: Size): Sprite {
  const sky = blankSprite(width, height);
  fillSprite(sky, [0, 0, width, HORIZON], (x, y) => {
    const fromMoon = Math.hypot(x - MOON.x, y - MOON.y) - MOON.radius;
    if (fromMoon < 0) return 'm';
    const glow = Math.max((y / HORIZON) ** 2 + ditherAt(x, y) / 16, 0.7 - fromMoon / 34);
    if (glow < 0.5 && grain(x, y) < 0.002) return 's';
    return shade('12345', glow);
  });
  inkDrawing(sky, DISTANCE);
  inkDrawing(sky, TOWER, [299, 33]);
  inkDrawing(sky, TOWER, [283, 50, 0.8]);
  inkDrawing(sky, TOWER, [313, 54, 0.8]);
  return sky;
}
