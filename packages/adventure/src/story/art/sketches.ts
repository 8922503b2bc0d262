// A little landscape, for a work that has no picture.
import type { Size, Work } from '@pocket-arcade/core';
import {
  ditherAt,
  imageOf,
  initialsOf,
  paintWords,
  seedOf,
  type Context,
  type Sprite,
  type Theme,
} from '@pocket-arcade/stage';
import { remembered, shaded } from '../../art/sprites.ts';
import { BLUE, FIGURES, GOLD, GREEN, INK, LETTERING, PINK, RED, STEEL, VIOLET, WOOD } from '../../palette.ts';

export const SKETCH: Size = { width: 36, height: 24 };

/** Each has a sky, its glow, the sun, and far and near land. */
const LIGHTS = [
  [BLUE.mid, BLUE.light, GOLD.light, GREEN.mid, GREEN.dark],
  [VIOLET.mid, PINK.mid, GOLD.light, VIOLET.dark, VIOLET.deep],
  [RED.light, GOLD.mid, INK.white, RED.mid, RED.dark],
  [VIOLET.deep, VIOLET.dark, INK.white, BLUE.mid, BLUE.dark],
  [BLUE.light, INK.white, RED.light, GOLD.dark, WOOD.mid],
  [PINK.dark, RED.light, GOLD.mid, STEEL.dark, VIOLET.deep],
];
/** Downs, peaks and waves: how far the land rises, from 0 to 1. */
const SKYLINES: readonly ((x: number) => number)[] = [
  (x) => 0.5 + 0.5 * Math.sin(x / 5),
  (x) => Math.abs((x % 16) - 8) / 6,
  (x) => 0.7 - 0.7 * Math.abs(Math.sin(x / 3)),
];
const SUN_PLACES = 4;

const sketch = remembered((light: number, skyline: number, place: number) => {
  const [sky, glow, sun, far, near] = LIGHTS[light] ?? [];
  const riseAt = (x: number): number => SKYLINES[skyline]?.(x + 5 * place) ?? 0;
  return shaded(SKETCH.width, SKETCH.height, (x, y) => {
    if (y > 21 - 3 * riseAt(x + 9)) return near;
    if (y > 17 - 6 * riseAt(x)) return far;
    if (Math.hypot(x - 6 - 8 * place, y - 7) < 3.8) return sun;
    return y + 5 * ditherAt(x, y) > 11 ? glow : sky;
  });
});

export function sketchOf(title: string): Sprite {
  const number = seedOf(title);
  return sketch(number % LIGHTS.length, (number >> 4) % SKYLINES.length, (number >> 8) % SUN_PLACES);
}

/** Without a theme it has no initials. */
export function paintSketch(context: Context, { title }: Work, { width, height }: Size, theme?: Theme): void {
  context.save();
  context.imageSmoothingEnabled = false;
  context.drawImage(imageOf(sketchOf(title), FIGURES), 0, 0, width, height);
  Object.assign(context, {
    fillStyle: LETTERING.light,
    strokeStyle: LETTERING.shadow,
    lineWidth: height / 12,
  });
  const box = { x: 0, y: 0.25 * height, width, height: 0.7 * height };
  if (theme)
    paintWords(context, initialsOf(title), box, {
      font: theme.font,
      weight: 400,
      size: height / 2,
      least: height / 4,
      outlined: true,
    });
  context.restore();
}
