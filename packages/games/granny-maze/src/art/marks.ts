// Round and pointed marks, filled row by row so that their edges stay on whole pixels.
import type { Point } from '@pocket-arcade/core';
import type { Context } from '@pocket-arcade/stage';
import { CRAFT } from '../palette.ts';

/** A pointer's round part, and how far from its middle the arrowhead begins and ends. */
const POINTER = { radius: 9, base: 11, tip: 19 } as const;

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

/** A disc with room in it for a sign, and an arrowhead beside it that shows any way. */
export function paintPointer(context: Context, middle: Point, way: Point, colour: string): void {
  const { radius, base, tip } = POINTER;
  for (const edge of [1, 0]) {
    paintDisc(context, middle, radius + edge, edge ? CRAFT.outline : colour);
    for (let out = base; out < tip; out += 0.7) {
      for (let aside = out - tip + 0.7; aside < tip - out; aside += 0.7) {
        const x = Math.floor(middle.x + way.x * out - way.y * aside);
        const y = Math.floor(middle.y + way.y * out + way.x * aside);
        context.fillRect(x - edge, y - edge, 1 + 2 * edge, 1 + 2 * edge);
      }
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
