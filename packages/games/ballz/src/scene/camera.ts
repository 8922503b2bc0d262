// Which part of the seaside fills the frame. The styles place signs and buttons by the same figures.
import type { Point } from '@pocket-arcade/core';
import { BOARD } from '@pocket-arcade/core/ballz';
import type { Layout } from '@pocket-arcade/stage';

export const MIDDLE: number = BOARD.width / 2;

/** Heights in the scene: near the tent's tip, just over its eaves, and the foot of the seal's podium. */
export const PEAK = 16;
export const BRIM = 124;
export const WATERLINE = 872;
/** The board, with a little of each curtain. */
export const NARROWEST = 440;
/** The water that is kept under the seal for one row of buttons, in CSS pixels. */
export const DOCK_PIXELS = 66;
/** A wide frame that is no taller than this has its buttons on either side of the seal. */
export const SHORT_PIXELS = 450;

/** Fits the scene between two heights into the frame, above a dock of some CSS pixels. */
function frame(layout: Layout, top: number, bottom: number, dock = 0): Layout {
  const room = Math.max(layout.height - dock * layout.density, layout.height / 2);
  const scale = Math.min(room / (bottom - top), layout.width / NARROWEST);
  const [width, height] = [layout.width / scale, layout.height / scale];
  const visible = { x: MIDDLE - width / 2, y: (top + bottom - room / scale) / 2, width, height };
  return { ...layout, scale, visible };
}

export function isWide({ width, height }: Layout): boolean {
  return width > height;
}

/** In a wide frame the board is as tall as can be, and the figures and buttons stand beside it. */
export function frameBoard(layout: Layout): Layout {
  return isWide(layout) ? frame(layout, BRIM, WATERLINE) : frame(layout, PEAK, WATERLINE, DOCK_PIXELS);
}

/** For the cover and the ending. */
export function frameShow(layout: Layout): Layout {
  if (!isWide(layout)) return frame(layout, 0, 810, 110);
  const isShort = layout.height / layout.density <= SHORT_PIXELS;
  return isShort ? frame(layout, BRIM, 850) : frame(layout, 0, 826, DOCK_PIXELS);
}

/** The point that one layout shows where another shows this one. */
export function reframe({ x, y }: Point, from: Layout, to: Layout): Point {
  const zoom = from.scale / to.scale;
  return { x: to.visible.x + (x - from.visible.x) * zoom, y: to.visible.y + (y - from.visible.y) * zoom };
}
