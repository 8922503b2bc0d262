/** A picture made of inks. An ink is one character, and has no colour until a palette gives it one. */
export interface Sprite {
  width: number;
  height: number;
  /** Row after row. A clear pixel is `CLEAR`. */
  inks: string[];
}

export const CLEAR = '.';

export function blankSprite(width: number, height: number): Sprite {
  return { width, height, inks: Array<string>(width * height).fill(CLEAR) };
}

/** Reads a character grid. White space separates its rows, and short rows are clear to the right. */
export function readSprite(grid: string): Sprite {
  const rows = grid.trim().split(/\s+/);
  const width = Math.max(...rows.map((row) => row.length));
  return { width, height: rows.length, inks: rows.flatMap((row) => row.padEnd(width, CLEAR).split('')) };
}

/** Everything outside a sprite is clear. */
export function inkAt({ width, inks }: Sprite, x: number, y: number): string {
  return (x >= 0 && x < width && inks[y * width + x]) || CLEAR;
}

/**
 * Inks each pixel of an area as `choose` says, and leaves those for which it gives nothing. Finish a
 * sprite before it is first drawn, since its image is kept.
 */
export function fillSprite(
  sprite: Sprite,
  [left, top, width, height]: readonly [number, number, number, number],
  choose: (x: number, y: number) => string | false | undefined,
): void {
  for (let y = Math.max(0, Math.round(top)); y < Math.min(sprite.height, Math.round(top + height)); y++) {
    for (let x = Math.max(0, Math.round(left)); x < Math.min(sprite.width, Math.round(left + width)); x++) {
      const ink = choose(x, y);
      if (ink && ink !== CLEAR) sprite.inks[y * sprite.width + x] = ink;
    }
  }
}

/** Copies one sprite onto another, with its top left corner at a place. */
export function stampSprite(onto: Sprite, stamp: Sprite, x: number, y: number): void {
  const [left, top] = [Math.round(x), Math.round(y)];
  fillSprite(onto, [left, top, stamp.width, stamp.height], (column, row) =>
    inkAt(stamp, column - left, row - top),
  );
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** An ordered dither's threshold, between 0 and 1: a pixel is on where a share is above it. */
export function ditherAt(x: number, y: number): number {
  return ((BAYER[(y & 3) * 4 + (x & 3)] ?? 0) + 0.5) / 16;
}
