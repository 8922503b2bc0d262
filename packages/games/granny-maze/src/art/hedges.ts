import { clamp, wrap, type CellTest, type Rectangle } from '@pocket-arcade/core';
import { CELL_PIXELS } from '@pocket-arcade/core/granny-maze';
import {
  CLEAR,
  blankSprite,
  drawSprite,
  fillSprite,
  grain,
  makeInSlice,
  once,
  rampOf,
  readSprite,
  stampSprite,
  type Context,
  type Palette,
  type Sprite,
} from '@pocket-arcade/stage';
import { GARDEN, LEAVES, PAVING } from '../palette.ts';
import { FOUNTAIN_CELLS, ROSE_BUSH, fountain } from './ornaments.ts';

const WHOLE_TILE = [0, 0, CELL_PIXELS, CELL_PIXELS] as const;
/** Where a hedge's top ends and its front begins, when there is path below it. */
const FRONT_Y = 6;
/** A hedge rises this far into the cell above it. */
const RISE_PIXELS = 4;
const CORNER_PIXELS = 5;
/** Leaves and paving repeat after this many cells. */
const PATTERN_CELLS = 2;
const PATTERN_PIXELS = PATTERN_CELLS * CELL_PIXELS;
const CLUMPS_A_PATTERN = 4;
const LEAF_RAMP = rampOf(LEAVES);

/** How light a pixel of foliage is, from -1 to 1. Each clump of leaves is lit from the top left. */
function leafAt(x: number, y: number): number {
  const size = PATTERN_PIXELS / CLUMPS_A_PATTERN;
  let nearest = { x: size, y: size };
  for (let row = Math.floor(y / size) - 1; row <= y / size + 1; row++) {
    for (let column = Math.floor(x / size) - 1; column <= x / size + 1; column++) {
      const [across, down] = [wrap(column, CLUMPS_A_PATTERN), wrap(row, CLUMPS_A_PATTERN)];
      const offset = {
        x: x - (column + (down % 2) / 2 + 0.4 * grain(across, down)) * size,
        y: y - (row + 0.5 * grain(down, across + 9)) * size,
      };
      if (Math.hypot(offset.x, offset.y) < Math.hypot(nearest.x, nearest.y)) nearest = offset;
    }
  }
  return clamp(0.2 - (0.5 * nearest.x + nearest.y) / 4.8 - Math.hypot(nearest.x, nearest.y) / 18, -1, 1);
}

/** The foliage of the whole pattern, filled in as it is needed, since every tile reads from it. */
const foliage: number[] = [];

function leafInk(shade: number): string {
  return LEAF_RAMP.charAt(clamp(Math.round(shade), 0, LEAF_RAMP.length - 1));
}

function gravelAt(x: number, y: number): string {
  const chance = grain(x >> 1, y);
  return chance < 0.05 ? PAVING.joint : chance > 0.98 ? PAVING.paleSlab : PAVING.slab;
}

/** How far inside a shape with round corners a pixel is, given how far it is from two of its sides. */
function depthIn(across: number, down: number): number {
  if (across >= CORNER_PIXELS || down >= CORNER_PIXELS) return Math.min(across, down);
  return CORNER_PIXELS - Math.hypot(CORNER_PIXELS - across, CORNER_PIXELS - down);
}

/** `beside` tells of the cells around this one, and `leaf` is the foliage at this pixel. */
function hedgeAt(x: number, y: number, beside: CellTest, leaf: number): string | undefined {
  const below = beside(0, 1);
  const joins = (side: number): boolean => beside(side, 0) && (y < FRONT_Y || !below || beside(side, 1));
  const left = joins(-1) ? Infinity : x + 0.5;
  const right = joins(1) ? Infinity : CELL_PIXELS - x - 0.5;
  const top = beside(0, -1) ? Infinity : y + 0.5 + RISE_PIXELS;
  const across = Math.min(left, right);
  const depth = depthIn(across, Math.min(top, below ? Infinity : CELL_PIXELS - y + 0.5)) + 1.1 * leaf - 0.3;
  if (depth < 0) return undefined;
  if (depth < 0.9 || (!below && y === CELL_PIXELS - 1)) return LEAVES.deep;
  const onTop = below || depthIn(across, FRONT_Y - y) + 2 * leaf > 0;
  if (!onTop) return leafInk(1.75 + 0.8 * leaf - (y - FRONT_Y) / 8);
  const rim = Number(Math.min(top, left) < 3) - Number(right < 3);
  return leafInk(2.85 + 1.05 * leaf + 0.6 * rim);
}

/** The hedges above and to the left of a path shade it, and the one below rises in front of it. */
function pathAt(x: number, y: number, beside: CellTest, leaf: number): string | false {
  const risen =
    beside(0, 1) && hedgeAt(x, y - CELL_PIXELS, (across, down) => down < 1 && beside(across, down + 1), leaf);
  return risen || (((beside(0, -1) && y < 5 + leaf) || (beside(-1, 0) && x < 4 + leaf)) && PAVING.shadow);
}

/** Whether a square of hedge stands by itself, with path all round it. */
function isIsland(isHedge: CellTest, left: number, top: number, cells: number): boolean {
  for (let y = cells; y >= -1; y--) {
    for (let x = cells; x >= -1; x--) {
      if (isHedge(left + x, top + y) !== (x >= 0 && x < cells && y >= 0 && y < cells)) return false;
    }
  }
  return true;
}

/** A lone hedge is drawn as a rose bush, and a lone block of three by three as a fountain. */
export function ornamentAt(
  isHedge: CellTest,
  x: number,
  y: number,
): { sprite: Sprite; x: number; y: number } | null {
  if (isIsland(isHedge, x, y, 1)) return { sprite: ROSE_BUSH, x: 0, y: 0 };
  for (let part = 0; part < FOUNTAIN_CELLS ** 2; part++) {
    const within = { x: part % FOUNTAIN_CELLS, y: Math.floor(part / FOUNTAIN_CELLS) };
    if (isIsland(isHedge, x - within.x, y - within.y, FOUNTAIN_CELLS))
      return { sprite: fountain(), ...within };
  }
  return null;
}

const tiles = new Map<string, Sprite>();

/** The picture of one cell of a maze, in the inks of `GARDEN`. Cells that look alike share one. */
export function tileAt(isHedge: CellTest, cellX: number, cellY: number): Sprite {
  const hedge = isHedge(cellX, cellY);
  const ornament = hedge ? ornamentAt(isHedge, cellX, cellY) : null;
  const beside: CellTest = (x, y) =>
    isHedge(cellX + x, cellY + y) && (hedge || !ornamentAt(isHedge, cellX + x, cellY + y));
  const [left, top] = [wrap(cellX, PATTERN_CELLS) * CELL_PIXELS, wrap(cellY, PATTERN_CELLS) * CELL_PIXELS];
  const around = [beside(0, -1), ...[-1, 0, 1].flatMap((x) => [beside(x, 0), beside(x, 1)])];
  const name = [left, top, ornament?.sprite.width, ornament?.x, ornament?.y, around.map(Number)].join();
  const tile = tiles.get(name) ?? makeInSlice(make);
  tiles.set(name, tile);
  return tile;

  function make(): Sprite {
    const made = blankSprite(CELL_PIXELS, CELL_PIXELS);
    fillSprite(made, WHOLE_TILE, (x, y) => gravelAt(left + x, top + y));
    if (ornament) {
      stampSprite(made, ornament.sprite, -ornament.x * CELL_PIXELS, -ornament.y * CELL_PIXELS);
    } else {
      fillSprite(made, WHOLE_TILE, (x, y) => {
        const leaf = (foliage[(top + y) * PATTERN_PIXELS + left + x] ??= leafAt(left + x, top + y));
        return hedge ? (hedgeAt(x, y, beside, leaf) ?? PAVING.shadow) : pathAt(x, y, beside, leaf);
      });
    }
    return made;
  }
}

/** Paints an area of a maze, given in cells, with no darkness over it. */
export function paintHedges(
  context: Context,
  isHedge: CellTest,
  area: Rectangle,
  palette: Palette = GARDEN,
): void {
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++)
      drawSprite(context, tileAt(isHedge, x, y), palette, x * CELL_PIXELS, y * CELL_PIXELS);
  }
}

function lawn(plant: string): Sprite {
  const tile = blankSprite(CELL_PIXELS, CELL_PIXELS);
  fillSprite(tile, WHOLE_TILE, () => LEAVES.dark);
  stampSprite(tile, readSprite(plant), 5, 6);
  return tile;
}

const TUFT = `
  ..c...
  c.c..c
  .cc.c.`;
const bareLawn = once(() => lawn(CLEAR));
const tuftedLawn = once(() => lawn(TUFT));

/** The grass beyond a maze's edge: mostly bare, with a tuft here and there. */
export function lawnTile(x: number, y: number): Sprite {
  return grain(x, y) ** 1.5 < 0.5 ? bareLawn() : tuftedLawn();
}
