// The picture of an exported tileset.
import { encode } from 'fast-png';

export const TILE_PIXELS = 16;

export interface Picture {
  /** A character a pixel. One that has no ink is clear. */
  rows: readonly string[];
  /** `#rrggbb` or `#rrggbbaa`. */
  inks: Readonly<Record<string, string>>;
}

/** A picture from eight rows of eight characters, with spaces between, at twice the size. */
export function sketch(eightRows: string, inks: Picture['inks']): Picture {
  const rows = eightRows.split(' ').map((row) => row.replaceAll(/./g, '$&$&'));
  return { rows: rows.flatMap((row) => [row, row]), inks };
}

/** A PNG of the pictures side by side. Each stands on the middle of its tile's lower edge, shrunk if it must be. */
export function drawPictures(pictures: readonly Picture[]): Uint8Array {
  const width = TILE_PIXELS * pictures.length;
  const data = new Uint8Array(4 * width * TILE_PIXELS);
  for (const [tile, { rows, inks }] of pictures.entries()) {
    const across = Math.max(...rows.map(({ length }) => length));
    const scale = Math.max(across, rows.length, TILE_PIXELS) / TILE_PIXELS;
    for (let y = 0; y < TILE_PIXELS; y++) {
      const row = rows[Math.floor(rows.length + (y + 0.5 - TILE_PIXELS) * scale)];
      for (let x = 0; x < TILE_PIXELS; x++) {
        const ink = inks[row?.[Math.floor(across / 2 + (x + 0.5 - TILE_PIXELS / 2) * scale)] ?? ''];
        const channels = ink && [1, 3, 5, 7].map((at) => Number.parseInt(`${ink}ff`.slice(at, at + 2), 16));
        if (channels) data.set(channels, 4 * (y * width + tile * TILE_PIXELS + x));
      }
    }
  }
  return encode({ width, height: TILE_PIXELS, data });
}
