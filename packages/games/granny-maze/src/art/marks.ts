// Round and pointed marks, filled row by row so that their edges stay on whole pixels.
import type { Point } from '@pocket-arcade/core';
import type { Context } from '@pocket-arcade/stage';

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

/** An arrowhead that points up, down, left or right, by its tip. */
export function paintArrow(context: Context, tip: Point, way: Point, size: number, colour: string): void {
  context.fillStyle = colour;
  for (let back = 0; back < size; back++) {
    const { x, y } = along(tip, way, -back);
    const [across, down] = [way.x ? 0 : back, way.y ? 0 : back];
    context.fillRect(Math.round(x) - across, Math.round(y) - down, 2 * across + 1, 2 * down + 1);
  }
}
