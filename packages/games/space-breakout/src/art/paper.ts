import { TURN } from '@pocket-arcade/core';
import { FIELD } from '@pocket-arcade/core/space-breakout';
import type { Pen } from '@pocket-arcade/stage';
import { CREAM, SHADE } from '../palette.ts';

/** The strip above the field, where the score is. */
export const STRIP_HEIGHT = 48;
export const SHEET: { width: number; height: number } = {
  width: FIELD.width,
  height: STRIP_HEIGHT + FIELD.height,
};

/** A backdrop has this much more sky on each side, so that a wide box has the whole height of the field. */
export const BEYOND = 400;

/** Draws one half of a thing, and then its mirror image. `side` is 1 and then -1. */
export function mirrored(pen: Pen, draw: (side: number) => void): void {
  for (const side of [1, -1]) pen.at({ x: 0, y: 0, stretch: side }, () => draw(side));
}

/** Each piece that is drawn casts a hard shadow, as if it stood `height` off what is under it. */
export function raised({ context }: Pen, height: number, draw: () => void): void {
  context.save();
  // Shadows take no notice of the context's scale.
  const { a, b } = context.getTransform();
  context.shadowColor = SHADE;
  context.shadowOffsetY = height * Math.hypot(a, b);
  context.shadowOffsetX = context.shadowOffsetY / 2;
  draw();
  context.restore();
}

/** The strokes that are drawn come out as dashes, or as dots where the first length is 0. */
export function dashed({ context }: Pen, lengths: number[], draw: () => void): void {
  context.setLineDash(lengths);
  draw();
  context.setLineDash([]);
}

/** A star about the origin, whose points reach 1 and whose notches reach `waist`. */
export function starPath(points: number, waist: number): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const reach = corner % 2 ? waist : 1;
    const angle = (corner * TURN) / points / 2;
    return `${reach * Math.sin(angle)} ${reach * Math.cos(angle)}`;
  });
  return `M${corners.join(' ')}`;
}

/** The edge of an airmail envelope, along the top of the origin: `length` long, and as thick as a wall. */
function paintEdge(pen: Pen, length: number, colour: string): void {
  pen.box(CREAM, 0, 0, length, FIELD.wall);
  pen.fill(colour, `M-32 0${`m44 0h26l-12 ${FIELD.wall}h-26z`.repeat(length / 44)}`);
}

/** An airmail border inside the top and the sides of a rectangle at the origin, and its bottom if it is `closed`. */
export function paintBorder(pen: Pen, width: number, height: number, colour: string, closed = false): void {
  const corners = [
    [0, height],
    [0, 0],
    [width, 0],
    [width, height],
  ] as const;
  for (const [side, [x, y]] of corners.slice(0, closed ? 4 : 3).entries()) {
    pen.at({ x, y, angle: ((side - 1) * TURN) / 4 }, () => paintEdge(pen, side % 2 ? width : height, colour));
  }
}
