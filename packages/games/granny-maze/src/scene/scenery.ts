// The maze by lantern light. Each pixel's ink is looked up in the palette for its light, so shadows
// turn blue and the glow gold. The work depends on the size of the picture, never on that of the maze.
import { wrap, type CellTest, type Point, type Size } from '@pocket-arcade/core';
import { CELL_PIXELS, hedgesOf } from '@pocket-arcade/core/granny-maze';
import { channelsOf, ditherAt, makeInSlice, type Context, type Palette } from '@pocket-arcade/stage';
import { LIGHT, PAVING, RIPPLE_INKS } from '../palette.ts';
import { played } from '../parts.ts';
import { lawnTile, ornamentAt, tileAt } from '../art/hedges.ts';
import { SHADES_A_STEP, lightRow, type Lantern, type ShadeAt } from '../art/lantern.ts';

const INKS = 128;
/** The ground's inks are these codes and those between. All others stand above it. */
const [FIRST_GROUND, LAST_GROUND] = [PAVING.shadow.charCodeAt(0), PAVING.paleSlab.charCodeAt(0)];
const RIPPLE_TICKS = 9;
const MOST_KEPT_CELLS = 4096;
/** Room in a cell's key for the lawn on either side of the widest maze. */
export const KEY_STRIDE = 2048;

/** How brightly each cell that has been explored stays in view, by its key. */
export type Memory = Map<number, number>;

/** The pixel for every step of light and ink, with the ripples' colours moved on by so many. */
function colourTable(palettes: readonly Palette[], ripple: number): Uint32Array {
  const bytes = new Uint8Array(4 * INKS * palettes.length);
  for (const [step, palette] of palettes.entries()) {
    const moved = RIPPLE_INKS.map((ink, index) => [ink, palette[RIPPLE_INKS.at(index - ripple) ?? ink]]);
    // An ink that a palette leaves out is clear, as the ripples are in the dark.
    for (const [ink = '', colour] of [...Object.entries(palette), ...moved])
      if (colour) bytes.set(channelsOf(colour), 4 * (step * INKS + ink.charCodeAt(0)));
  }
  return new Uint32Array(bytes.buffer);
}

const tables = new WeakMap<readonly Palette[], Uint32Array[]>();

export interface Outlook {
  /** The place in the maze at the picture's top left corner, in whole pixels. */
  camera: Point;
  lanterns: readonly Lantern[];
  /** The garden's palette at each step of light. */
  palettes: readonly Palette[];
  /** The columns of a row that this outlook fills. The default is all of them. */
  span?: (row: number) => readonly [from: number, to: number];
}

export interface Night {
  shadeAt: ShadeAt;
  paint(context: Context, outlooks: readonly Outlook[], ticks: number): void;
}

/** What is kept of a cell that has been in view. */
interface Plot {
  inks: Uint8Array;
  shade: ReturnType<ShadeAt>;
}

export function createNight({ width, height }: Size, rows: readonly string[], memory: Memory): Night {
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const shades = { ground: new Uint8Array(width), tops: new Uint8Array(width) };
  const dither = new Uint8Array(CELL_PIXELS ** 2).map(
    (_, index) => SHADES_A_STEP * ditherAt(index, Math.floor(index / CELL_PIXELS)),
  );
  const cells = new Map<number, Plot>();
  let tileOf = tileAt;
  const blocks = hedgesOf({ rows });
  const isInside: CellTest = (x, y) => rows[y]?.[x] !== undefined;
  const isHedge: CellTest = (x, y) => isInside(x, y) && blocks(x, y);

  function shadeOf(x: number, y: number): Plot['shade'] {
    if (!isHedge(x, y)) return null;
    return ornamentAt(isHedge, x, y) ? 'ornament' : 'hedge';
  }

  function plotAt(x: number, y: number): Plot {
    const known = cells.get(y * KEY_STRIDE + x);
    if (known) return known;
    if (cells.size >= MOST_KEPT_CELLS) cells.clear();
    const tile = isInside(x, y) ? tileOf(isHedge, x, y) : lawnTile(x, y);
    const plot = {
      inks: new Uint8Array(tile.inks.map((ink) => ink.charCodeAt(0))),
      shade: shadeOf(x, y),
    };
    cells.set(y * KEY_STRIDE + x, plot);
    return plot;
  }

  function paintRow(row: number, { camera, lanterns, span }: Outlook, colours: Uint32Array): void {
    const [from, to] = span?.(row) ?? [0, width];
    const start = { x: camera.x, y: camera.y + row };
    const rowInTile = wrap(start.y, CELL_PIXELS) * CELL_PIXELS;
    const cellY = Math.floor(start.y / CELL_PIXELS);
    shades.ground.fill(LIGHT.dark);
    shades.tops.fill(LIGHT.dark);
    for (const lantern of lanterns) lightRow(shades, lantern, start, from, to);
    for (let x = from; x < to;) {
      const cellX = Math.floor((start.x + x) / CELL_PIXELS);
      const { inks } = plotAt(cellX, cellY);
      const least = memory.get(cellY * KEY_STRIDE + cellX) ?? 0;
      const tileLeft = cellX * CELL_PIXELS - start.x;
      for (const end = Math.min(to, tileLeft + CELL_PIXELS); x < end; x++) {
        const inTile = rowInTile + x - tileLeft;
        const ink = inks[inTile] ?? 0;
        const light = ink < FIRST_GROUND || ink > LAST_GROUND ? shades.tops : shades.ground;
        const step = ((Math.max(least, light[x] ?? 0) + (dither[inTile] ?? 0)) / SHADES_A_STEP) | 0;
        pixels[row * width + x] = colours[step * INKS + ink] ?? 0;
      }
    }
  }

  return {
    shadeAt: (x, y) => plotAt(x, y).shade,
    paint(context, outlooks, ticks) {
      const latest = played.get()?.plantedTile ?? tileAt;
      if (latest !== tileOf) cells.clear();
      tileOf = latest;
      for (const outlook of outlooks) {
        const { palettes } = outlook;
        const ripples =
          tables.get(palettes) ??
          makeInSlice(() => RIPPLE_INKS.map((_, ripple) => colourTable(palettes, ripple)));
        tables.set(palettes, ripples);
        const colours = ripples[Math.floor(ticks / RIPPLE_TICKS) % ripples.length];
        if (colours) for (let row = 0; row < height; row++) paintRow(row, outlook, colours);
      }
      context.putImageData(image, 0, 0);
    },
  };
}
