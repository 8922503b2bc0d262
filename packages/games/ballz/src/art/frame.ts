import { createRandom, type Point, type Rectangle } from '@pocket-arcade/core';
import { BLOCK_SIZE, BOARD, CELL, FLOOR, centreOf } from '@pocket-arcade/core/ballz';
import type { Context, Theme } from '@pocket-arcade/stage';
import { COLOURS, TIERS, TINT } from '../palette.ts';
import { circle, dip, line, square } from './shapes.ts';

/** One tile of the mosaic that fills a wide container on both sides of the board. */
export interface Tile extends Point {
  size: number;
  colour: string;
}

const MOSAIC_STEP = CELL / 2;
/** The mosaic keeps this far from the board, so that it is never taken for part of it. */
const MOSAIC_GAP = 44;
const MOSAIC_OPACITY = 0.62;

/** Two wings of small tiles, in bands of the strength colours, that grow towards the lower corners. */
export function layMosaic(visible: Rectangle): Tile[] {
  const random = createRandom(3);
  const tiles: Tile[] = [];
  for (let out = MOSAIC_GAP; out < -visible.x + MOSAIC_STEP; out += MOSAIC_STEP) {
    for (
      let y = (BOARD.y % MOSAIC_STEP) - MOSAIC_STEP / 2;
      y < visible.y + visible.height + MOSAIC_STEP;
      y += MOSAIC_STEP
    ) {
      for (const x of [-out, BOARD.width + out]) {
        const depth = (Math.min(out, 520) * 1.2 + y - 560 + random.between(-26, 26)) / 900;
        const tier = TIERS[Math.min(Math.floor(depth * TIERS.length), TIERS.length - 1)];
        // Dim colours would turn to mud, so the wings fade by size, as a halftone does.
        const size = Math.min(3.5 + depth * 21, MOSAIC_STEP - 8, out / 13 + 1);
        if (tier) tiles.push({ x, y, size, colour: tier.face });
      }
    }
  }
  return tiles;
}

/** A tile swells and brightens with `glow`, from 0 to 1. */
export function paintTile(context: Context, tile: Tile, glow = 0): void {
  dip(context, tile.colour, glow > 0 ? 1 : MOSAIC_OPACITY);
  square(context, tile, tile.size + 9 * glow);
  context.fill();
}

/** All that never moves: the frame, its mosaic, and the well that the board lies in. */
export function paintFrame(context: Context, theme: Theme, visible: Rectangle, mosaic: Tile[]): void {
  const rim = (CELL - BLOCK_SIZE) / 2;
  dip(context, theme.ink, TINT.frame);
  context.fillRect(visible.x, visible.y, visible.width, visible.height);
  for (const tile of mosaic) paintTile(context, tile);

  dip(context, theme.background);
  context.beginPath();
  context.roundRect(-1, BOARD.y - 1, BOARD.width + 2, BOARD.height + 2, [2 * rim, 2 * rim, 0, 0]);
  context.fill();
  dip(context, theme.ink, TINT.edge);
  context.stroke();

  dip(context, theme.ink, TINT.dot);
  for (let x = CELL; x < BOARD.width; x += CELL) {
    for (let y = BOARD.y + CELL; y < FLOOR; y += CELL) {
      circle(context, { x, y }, 1.2);
      context.fill();
    }
  }
}

/** The floor, and the row above it that no block may reach. It reddens as `alarm` rises to 1. */
export function paintFloor(context: Context, theme: Theme, alarm: number): void {
  if (alarm > 0.01) {
    const glow = context.createLinearGradient(0, FLOOR - 1.5 * CELL, 0, FLOOR);
    glow.addColorStop(0, `${COLOURS.danger}00`);
    glow.addColorStop(1, COLOURS.danger);
    context.fillStyle = glow;
    context.globalAlpha = 0.4 * alarm;
    context.fillRect(0, FLOOR - 1.5 * CELL, BOARD.width, 1.5 * CELL);
  }
  dip(context, theme.ink, 0.55);
  context.fillRect(-2, FLOOR, BOARD.width + 4, 3);
  dip(context, COLOURS.danger, alarm);
  context.fillRect(-2, FLOOR, BOARD.width + 4, 3);
}

/** A chevron under a block that the next drop would bring to the floor. */
export function paintWarning(context: Context, column: number, row: number, bob: number): void {
  const { x, y } = centreOf({ column, row: row + 1 });
  dip(context, COLOURS.danger, 1, 4);
  line(context, [
    { x: x - 9, y: y - 14 + bob },
    { x, y: y - 6 + bob },
    { x: x + 9, y: y - 14 + bob },
  ]);
  context.stroke();
}
