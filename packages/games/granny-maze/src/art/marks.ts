// Round and pointed marks, filled row by row so that their edges stay on whole pixels.
import type { Point } from '@pocket-arcade/core';
import type { Context } from '@pocket-arcade/stage';
import { CRAFT } from '../palette.ts';

const TIP_PIXELS = 20;
const LOCKET_RADIUS = 11;

export function paintDisc(context: Context, { x, y }: Point, radius: number, colour: string): void {
  context.fillStyle = colour;
  for (let row = -radius; row < radius; row++) {
    const half = Math.round(Math.sqrt(radius ** 2 - (row + 0.5) ** 2));
    context.fillRect(Math.round(x) - half, Math.round(y) + row, 2 * half, 1);
  }
}

export function along(from: Point, way: Point, pixels: number): Point {
  return { x: from.x + way.x * pixels, y: from.y + way.y * pixels };
}

/** A drop whose tip shows a way, with room in it for a sign. */
export function paintLocket(context: Context, middle: Point, way: Point, colour: string): void {
  for (const edge of [1, 0]) {
    for (let radius = LOCKET_RADIUS; radius > 0; radius--) {
      const place = along(middle, way, TIP_PIXELS * (1 - radius / LOCKET_RADIUS));
      paintDisc(context, place, radius + edge, edge ? CRAFT.outline : colour);
    }
  }
}

/** An arrowhead that points up, down, left or right, by its tip. */
export function paintArrow(context: Context, tip: Point, way: Point, size: number, colour: string): void {
  context.fillStyle = colour;
  for (let back = 0; back < size; back++) {
    const { x, y } = along(tip, way, -back);
    const [across, down] = [way.x ? 0 : back, way.y ? 0 : back];
    context.fillRect(Math.round(x) - across, Math.round(y) - down, 2 * across + 1, 2 * down + 1);
  }
}
