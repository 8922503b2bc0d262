// The plaques, boards and slips that carry the owner's words and pictures.
import type { Size } from '@pocket-arcade/core';
import { blankSprite, fillSprite, outline, shade, swell, type Sprite } from '@pocket-arcade/stage';
import { GOLD, RED, SAND, WOOD } from '../palette.ts';

/** How far a plaque's roof rises above its picture. */
export const GABLE = 10;

/** A votive plaque of pale wood, under a little red roof. */
export function makePlaque({ width, height }: Size): Sprite {
  const plaque = blankSprite(width, height);
  fillSprite(plaque, [1, 1, width - 2, height - 2], (x, y) => {
    const aside = Math.abs(x - (width - 1) / 2);
    const depth = y - 1 - Math.floor((10 * aside) / width);
    if (depth < 3) return depth >= 0 && [RED.light, RED.mid, RED.dark][depth];
    if (x < 2 || x > width - 3) return false;
    if (aside < 2 && depth < 6) return GOLD.mid;
    if (x === width - 3 || y === height - 2 || depth === 3) return WOOD.light;
    return shade(SAND.mid + SAND.light + SAND.light, swell(x / 14, y));
  });
  return outline(plaque, () => WOOD.deep);
}

/** A board of dark lacquer with a gilded edge, for the name. */
export function makeBoard({ width, height }: Size): Sprite {
  const board = blankSprite(width, height);
  fillSprite(board, [1, 1, width - 2, height - 2], (x, y) => {
    const [aside, down] = [Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)];
    if (Math.min(aside, down) > 1) return WOOD.deep;
    return aside + down > 2 && (y === 1 || x === 1 ? GOLD.mid : GOLD.dark);
  });
  return outline(board, () => WOOD.deep);
}

/** A slip of paper with a red head and a swallow's tail, for a skill. */
export function makeSlip({ width, height }: Size): Sprite {
  const slip = blankSprite(width, height);
  fillSprite(slip, [1, 1, width - 2, height - 2], (x, y) => {
    if (x > width - 5 + Math.abs(y - (height - 1) / 2)) return false;
    return x < 3 ? RED.mid : y === height - 2 ? SAND.mid : SAND.bright;
  });
  return outline(slip, () => WOOD.deep);
}
