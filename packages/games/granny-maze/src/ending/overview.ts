// A picture of a whole maze, no larger than the screen. Its broad avenues are lit, so words in it stand out.
import { PATH, type CellTest, type Size } from '@pocket-arcade/core';
import { CELL_PIXELS } from '@pocket-arcade/core/granny-maze';
import {
  channelsOf,
  createContext,
  drawSprite,
  releaseContext,
  type Context,
  type Palette,
  type Steps,
} from '@pocket-arcade/stage';
import { tileAt } from '../art/hedges.ts';
import { GARDEN, LEAVES, LIGHT, PAVING, nightColours } from '../palette.ts';

/** A cell of fewer pixels than this shows no leaves, and more cells than this take too long to plant. */
const PLANTED = { leastPixels: 4, mostCells: 40_000 } as const;
/** An avenue is path of at least three cells by three. */
const BROAD = PATH.repeat(3);
const GROUND = { hedge: 0, lane: 1, avenue: 2 } as const;

/** The `GROUND` of each cell, row by row. */
type Survey = Uint8Array[];

export function sizeOf(rows: readonly string[]): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

/** The pixels to a cell, or the share of one, at which a maze just fits in an area. */
export function fitOf({ width, height }: Size, area: Size): number {
  return Math.min(area.width / width, area.height / height);
}

function* survey(rows: readonly string[]): Steps<Survey> {
  const grounds: Survey = [];
  for (const [y, row] of rows.entries()) {
    yield;
    grounds.push(new Uint8Array(row.length).map((_, x) => (row[x] === PATH ? GROUND.lane : GROUND.hedge)));
    for (let x = row.indexOf(BROAD); x >= 0; x = row.indexOf(BROAD, x + 1)) {
      if (!rows[y - 1]?.startsWith(BROAD, x) || !rows[y - 2]?.startsWith(BROAD, x)) continue;
      for (const above of grounds.slice(-BROAD.length)) above.fill(GROUND.avenue, x, x + BROAD.length);
    }
  }
  return grounds;
}

/** Lamps light the avenues. A maze that has none is lit all over. */
function coloursOf(grounds: Survey): Record<'lanes' | 'avenues', Palette> {
  const { palettes } = nightColours(0);
  const hasAvenues = grounds.some((row) => row.includes(GROUND.avenue));
  return {
    lanes: palettes[hasAvenues ? LIGHT.dusk : LIGHT.brightest] ?? GARDEN,
    avenues: palettes[LIGHT.brightest] ?? GARDEN,
  };
}

/** In the game's own tiles. */
function* plant(context: Context, grounds: Survey, size: Size, pixels: number): Steps<void> {
  const { lanes, avenues } = coloursOf(grounds);
  const isHedge: CellTest = (x, y) => grounds[y]?.[x] === GROUND.hedge;
  Object.assign(context.canvas, { width: size.width * pixels, height: size.height * pixels });
  // A canvas puts its drawing off until it is shown. Copying each row from a strip has it done a row at a time.
  const strip = createContext(context.canvas.width, pixels);
  strip.scale(pixels / CELL_PIXELS, pixels / CELL_PIXELS);
  for (const [y, row] of grounds.entries()) {
    for (const [x, ground] of row.entries()) {
      yield;
      const palette = ground === GROUND.avenue ? avenues : lanes;
      drawSprite(strip, tileAt(isHedge, x, y), palette, x * CELL_PIXELS, 0);
    }
    context.drawImage(strip.canvas, 0, y * pixels);
  }
  releaseContext(strip);
}

/** In flat colours. Each pixel is the mean of a square of so many cells a side. */
function* chart(context: Context, grounds: Survey, size: Size, cells: number): Steps<void> {
  const { lanes, avenues } = coloursOf(grounds);
  const colours = [lanes[LEAVES.light], lanes[PAVING.shadow], avenues[PAVING.slab]].map((each) =>
    channelsOf(each ?? ''),
  );
  const [width, height] = [Math.ceil(size.width / cells), Math.ceil(size.height / cells)];
  Object.assign(context.canvas, { width, height });
  const line = new ImageData(width, 1);
  for (let y = 0; y < height; y++) {
    yield;
    const sums = new Float32Array(line.data.length);
    for (const row of grounds.slice(y * cells, (y + 1) * cells)) {
      for (let x = 0; x < size.width; x++) {
        const [colour, pixel] = [colours[row[x] ?? 0], 4 * Math.floor(x / cells)];
        for (let channel = 0; channel < 4; channel++)
          sums[pixel + channel] = (sums[pixel + channel] ?? 0) + (colour?.[channel] ?? 0) / cells ** 2;
      }
    }
    line.data.set(sums);
    context.putImageData(line, 0, y);
  }
}

/** Sizes a canvas for showing a maze on a screen of so many pixels, and paints it there. */
export function* paintOverview(context: Context, rows: readonly string[], screen: Size): Steps<void> {
  const size = sizeOf(rows);
  const fit = fitOf(size, screen);
  const grounds = yield* survey(rows);
  if (fit >= PLANTED.leastPixels && size.width * size.height <= PLANTED.mostCells)
    yield* plant(context, grounds, size, Math.min(Math.floor(fit), CELL_PIXELS));
  else yield* chart(context, grounds, size, Math.ceil(1 / fit));
}
