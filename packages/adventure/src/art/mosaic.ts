// A screenful of land has a hundred different sprites, and every kill gives each new colours. A canvas for
// each would take tens of milliseconds, so they are laid pixel by pixel.
import { CLEAR, channelsOf, type Palette, type Sprite } from '@pocket-arcade/stage';

/** Puts a sprite down by its top left corner. */
export type Lay = (sprite: Sprite, palette: Palette, x: number, y: number) => void;

const OPAQUE = 255;
/** The game's inks have character codes below this. A drawing's own run on from it, with no gaps. */
export const FIRST_OWN_INK = 128;

/** Red, green, blue and opacity for each ink, at four times its character code. */
const tables = new WeakMap<Palette, Uint8Array>();

function tableOf(palette: Palette): Uint8Array {
  const known = tables.get(palette);
  if (known) return known;
  const table = new Uint8Array(4 * (FIRST_OWN_INK + Object.keys(palette).length));
  for (const [ink, colour] of Object.entries(palette)) table.set(channelsOf(colour), 4 * ink.charCodeAt(0));
  tables.set(palette, table);
  return table;
}

/** Mixes the translucent colour at `from` in a table into the pixel at `to`. */
function glaze(data: Uint8ClampedArray, to: number, table: Uint8Array, from: number): void {
  const over = table[from + 3] ?? 0;
  const under = (data[to + 3] ?? 0) * (1 - over / OPAQUE);
  for (let channel = 0; channel < 3; channel++)
    data[to + channel] =
      ((table[from + channel] ?? 0) * over + (data[to + channel] ?? 0) * under) / (over + under);
  data[to + 3] = over + under;
}

/** Lays sprites on an image, as `drawSprite` would on a canvas. */
export function layOn({ width, height, data }: ImageData): Lay {
  const pixels = new Int32Array(data.buffer);
  return (sprite, palette, x, y) => {
    const table = tableOf(palette);
    const colours = new Int32Array(table.buffer);
    const { inks, width: stride } = sprite;
    const [left, top] = [Math.round(x), Math.round(y)];
    const [right, bottom] = [Math.min(width, left + stride), Math.min(height, top + sprite.height)];
    for (let row = Math.max(0, top); row < bottom; row++) {
      for (let column = Math.max(0, left); column < right; column++) {
        const code = (inks[(row - top) * stride + column - left] ?? CLEAR).charCodeAt(0);
        const opacity = table[4 * code + 3];
        if (opacity === OPAQUE) pixels[row * width + column] = colours[code] ?? 0;
        else if (opacity) glaze(data, 4 * (row * width + column), table, 4 * code);
      }
    }
  };
}
