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

function parse(grid: string): Sprite {
  const rows = grid.trim().split(/\s+/);
  const width = Math.max(...rows.map((row) => row.length));
  return {
    width,
    height: rows.length,
    inks: rows
      .map((row) => row.padEnd(width, CLEAR))
      .join('')
      .split(''),
  };
}

/**
 * Reads a character grid. White space separates its rows, and short rows are clear to the right.
 * It is not read until it is used, so a module may name its grids at no cost to a page.
 */
export function readSprite(grid: string): Sprite {
  let sprite: Sprite | undefined;
  const read = (): Sprite => (sprite ??= parse(grid));
  return {
    get width() {
      return read().width;
    },
    get height() {
      return read().height;
    },
    get inks() {
      return read().inks;
    },
  };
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
  area: readonly [left: number, top: number, width: number, height: number],
  choose: (x: number, y: number) => string | false | undefined,
): void {
  const { width, height, inks } = sprite;
  // Art is mostly drawn before the engine has optimised it, and until then taking a list apart is slow.
  const left = Math.max(0, Math.round(area[0]));
  const right = Math.min(width, Math.round(area[0] + area[2]));
  const bottom = Math.min(height, Math.round(area[1] + area[3]));
  for (let y = Math.max(0, Math.round(area[1])); y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const ink = choose(x, y);
      if (ink && ink !== CLEAR) inks[y * width + x] = ink;
    }
  }
}

/** Copies one sprite onto another, with its top left corner at a place. */
export function stampSprite(onto: Sprite, stamp: Sprite, x: number, y: number): void {
  const [left, top] = [Math.round(x), Math.round(y)];
  const { width, height, inks } = stamp;
  fillSprite(onto, [left, top, width, height], (column, row) => inks[(row - top) * width + column - left]);
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** An ordered dither's threshold, between 0 and 1: a pixel is on where a share is above it. */
export function ditherAt(x: number, y: number): number {
  return ((BAYER[(y & 3) * 4 + (x & 3)] ?? 0) + 0.5) / 16;
}
