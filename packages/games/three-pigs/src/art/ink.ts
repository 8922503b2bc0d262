import type { Point } from '@pocket-arcade/core';
import type { Pen } from '@pocket-arcade/stage';
import { COLOUR, INK, type Paint } from '../palette.ts';

const OUTLINE = 2.6;

export function ovalPath(x: number, y: number, across: number, upright: number = across): string {
  return `M${x - across} ${y}a${across} ${upright} 0 1 0 ${2 * across} 0a${across} ${upright} 0 1 0 ${-2 * across} 0Z`;
}

/** A shape in one colour, with an ink outline. */
export function flat(pen: Pen, colour: string, path: string, outline: number = OUTLINE): void {
  pen.fill(colour, path);
  pen.line(INK, outline, path);
}

/** An outlined shape, lit from the upper left. `markings` are drawn inside it. */
export function shaded(pen: Pen, [base, shade]: Paint, path: string, depth = 5, markings?: () => void): void {
  pen.fill(shade, path);
  pen.within(path, () => {
    pen.at({ x: -0.7 * depth, y: -depth }, () => pen.fill(base, path));
    markings?.();
  });
  pen.line(INK, OUTLINE, path);
}

/** An arm, a leg or a twig: a thick line with an ink edge. */
export function limb(pen: Pen, colour: string, width: number, path: string): void {
  pen.line(INK, width + 2 * OUTLINE, path);
  pen.line(colour, width, path);
}

export function shadow(pen: Pen, x: number, y: number, radius: number): void {
  pen.faint(0.2, () => pen.oval(INK, x, y, radius, radius / 6));
}

export interface Eye extends Point {
  across: number;
  upright: number;
  white: string;
  pupil: number;
}

/** An open eye. `gaze` is no longer than 1. */
export function paintEye(pen: Pen, { x, y, across, upright, white, pupil }: Eye, gaze: Point): void {
  flat(pen, white, ovalPath(x, y, across, upright), 2);
  const pupilX = x + gaze.x * (across - pupil);
  const pupilY = y + gaze.y * (upright - pupil);
  pen.oval(INK, pupilX, pupilY, pupil, pupil * 1.1);
  pen.oval(COLOUR.white, pupilX - pupil * 0.35, pupilY - pupil * 0.4, pupil * 0.34);
}

export function paintSweat(pen: Pen, x: number, y: number): void {
  flat(pen, COLOUR.sweat, `M${x} ${y}q9 13 0 14q-9-1 0-14Z`, 1.6);
}
