import type { Size, Work } from '@pocket-arcade/core';
import {
  blankSprite,
  ditherAt,
  fillSprite,
  grain,
  imageOf,
  initialsOf,
  oval,
  paintWords,
  paletteOf,
  seedOf,
  shade,
  type Context,
  type Palette,
  type Sprite,
  type Theme,
} from '@pocket-arcade/stage';
import { paintFlower, petalsOf } from '../art/country.ts';
import { ACTORS, DAWN, INK, MIDNIGHT, MORNING, PAINT, SMALL_HOURS, THEME } from '../palette.ts';
import { KIT, frameOf } from '../scene/kit.ts';

const GRID: Size = { width: 72, height: 48 };
const HOURS: readonly Palette[] = [MIDNIGHT, DAWN, SMALL_HOURS, MORNING];
/** None is orange, which belongs to the one that she carries. */
const SPECIES: readonly Palette[] = [
  '#182454 #2c5ce8 #3890ff #58bcff #98e4ff #e0fcff',
  '#4c1444 #c83488 #f05ca8 #ff8cc4 #ffbcdc #fff0f8',
  '#103c38 #189c78 #30c890 #70e8a8 #b8f8c8 #f4fff0',
  '#2c1858 #6c40d0 #9468f0 #b894ff #dcc4ff #f8f0ff',
  '#4c3c18 #c8b020 #e8d838 #f8f070 #fffcb0 #fffff0',
].map((colours) => ({ ...ACTORS, ...paletteOf([PAINT.wing, colours]) }));

function makeLandscape(seed: number, isCity: boolean): Sprite {
  const land = blankSprite(GRID.width, GRID.height);
  const all = [0, 0, GRID.width, GRID.height] as const;
  fillSprite(land, all, (x, y) => shade(isCity ? INK.nightSky : INK.sky, (y + 5 * ditherAt(x, y)) / 46));
  oval(land, [46 + 20 * grain(seed, 1), 8, 4, 4], () => INK.orb);
  fillSprite(land, all, (x, y) => {
    if (isCity) {
      const top = 28 + 14 * grain(x >> 3, seed);
      return (
        y > top &&
        (x % 3 === 1 && y % 3 === 0 && grain(x + seed, y) < 0.4 ? shade(INK.window, 1) : shade(INK.middle, 0))
      );
    }
    if (y > 39 + 3 * Math.sin(x / 11 + seed)) return shade(INK.grass, 0.6);
    return y > 31 + 5 * Math.sin(x / 8 - seed) && shade(INK.far, 0);
  });
  for (let x = 3; x < GRID.width && !isCity; x += 7)
    paintFlower(land, x, 42 + Math.round(3 * grain(x, seed)), 2, petalsOf(seed + x));
  return land;
}

/** A title picks its own hour, skyline and species of butterfly. */
export function paintCover(context: Context, { title }: Work, { width, height }: Size, theme: Theme): void {
  const seed = seedOf(title);
  const hour = seed % HOURS.length;
  context.save();
  context.scale(width / GRID.width, height / GRID.height);
  context.imageSmoothingEnabled = false;
  context.drawImage(imageOf(makeLandscape(seed, hour % 2 === 0), HOURS[hour] ?? DAWN), 0, 0);
  context.drawImage(imageOf(frameOf(KIT.butterfly(), 0), SPECIES[seed % SPECIES.length] ?? ACTORS), -1, 3);
  Object.assign(context, {
    fillStyle: THEME.ink,
    strokeStyle: ACTORS[PAINT.edge],
    lineWidth: 2.4,
    lineJoin: 'round',
  });
  paintWords(
    context,
    initialsOf(title),
    { x: 38, y: 12, width: 32, height: 24 },
    { font: theme.font, weight: 400, size: 19, least: 12, outlined: true },
  );
  context.restore();
}
