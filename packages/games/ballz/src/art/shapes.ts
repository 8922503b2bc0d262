import { TURN, type Point } from '@pocket-arcade/core';
import type { Context } from '@pocket-arcade/stage';

// Each of these begins a path, which the caller fills or strokes.

export function circle(context: Context, { x, y }: Point, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, TURN);
}

/** A square with a tile's corners, placed by its centre. */
export function square(context: Context, { x, y }: Point, size: number): void {
  context.beginPath();
  context.roundRect(x - size / 2, y - size / 2, size, size, size / 9);
}

export function line(context: Context, points: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

/** Sets what the next shapes are filled and stroked with. */
export function dip(context: Context, colour: string, opacity = 1, lineWidth = 2): void {
  context.fillStyle = context.strokeStyle = colour;
  context.globalAlpha = opacity;
  context.lineWidth = lineWidth;
}
