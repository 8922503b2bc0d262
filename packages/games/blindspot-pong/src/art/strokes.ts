import { TURN, type Point } from '@pocket-arcade/core';
import type { Context } from '@pocket-arcade/stage';

export const ORIGIN: Point = { x: 0, y: 0 };

export function stroke(context: Context, path: Path2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}

export function fill(context: Context, path: Path2D, colour: string): void {
  context.fillStyle = colour;
  context.fill(path);
}

export function circle({ x, y }: Point, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, TURN);
  return path;
}

/** Draws a group about a place of its own. */
export function at(context: Context, { x, y }: Point, scale: number, draw: () => void): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  draw();
  context.restore();
}
