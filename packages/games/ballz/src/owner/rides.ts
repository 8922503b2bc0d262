// What carries the owner's works about the fair.
import { TURN, type Point, type Rectangle } from '@pocket-arcade/core';
import type { Pen } from '@pocket-arcade/stage';
import { STAR } from '../art/pieces.ts';
import { CREAM, CRIMSON, GOLD, NAVY, RED, SEA, SHADE, SHINE } from '../palette.ts';

export const SEATS = 6;
const WHEEL_RADIUS = 150;
/** Where a gondola has its picture, from the pin that it hangs by. */
export const WINDOW: Rectangle = { x: -54, y: 22, width: 108, height: 72 };

export function rimAt(angle: number, radius: number = WHEEL_RADIUS): Point {
  return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
}

/** The Ferris wheel without its gondolas, round its hub. Its legs are `legs` long. */
export function paintWheelFrame(pen: Pen, turned: number, legs: number): void {
  pen.line(CRIMSON, 11, `M-80 ${legs}L0 0 80 ${legs}M-56 ${0.7 * legs}h112`);
  pen.ring(CREAM, 4, 0, 0, 100);
  for (let spoke = 0; spoke < 2 * SEATS; spoke++) {
    const { x, y } = rimAt(turned + (spoke * TURN) / (2 * SEATS));
    pen.line(CREAM, 4, `M0 0L${x} ${y}`);
  }
  pen.ring(RED, 11, 0, 0, WHEEL_RADIUS);
  for (let bulb = 0; bulb < 6 * SEATS; bulb++) {
    const { x, y } = rimAt(turned + (bulb * TURN) / (6 * SEATS));
    pen.oval(CREAM, x, y, 3);
  }
}

/** Its window is left for a picture. */
export function paintGondola(pen: Pen, colour: string): void {
  pen.box(colour, -60, 18, 120, 88, [0, 0, 18, 18]);
  pen.box(SHADE, -60, 98, 120, 8, [0, 0, 18, 18]);
  pen.box(NAVY, WINDOW.x, WINDOW.y, WINDOW.width, WINDOW.height);
  pen.fill(CREAM, 'M0-2Q30 14 66 21H-66Q-30 14 0-2');
  pen.fill(colour, 'M0-2L13 21H-13zQ30 14 66 21H40zQ-30 14-66 21H-40z');
  pen.oval(GOLD, 0, -1, 6);
}

/** A toy balloon, tied at the origin. */
export function paintBalloon(pen: Pen, colour: string): void {
  pen.line(CREAM, 2, 'M0 0v-12');
  pen.fill(colour, 'M-4-9l3-5C-30-24-26-60 0-60S30-24 1-14l3 5z');
  pen.line(SHINE, 4, 'M-14-40q1-9 8-12');
}

/** The showboat's hull, whose deck runs to the right of the origin. */
export function paintHull(pen: Pen, length: number): void {
  pen.fill(RED, `M-5-2H${length + 6}q-4 13-18 16H10Q-3 11-5-2`);
  pen.line(GOLD, 3, `M-4-1H${length + 5}`);
  for (let x = 22; x < length - 14; x += 22) pen.at({ x, y: 6, scale: 0.36 }, () => pen.fill(CREAM, STAR));
  pen.line(SEA[1], 3, `M-4 13${'q8 4 16 0'.repeat(Math.round(length / 16))}`);
}

/** A swallowtailed flag that hangs from a line. */
export function paintFlag(pen: Pen, colour: string, { x, y, width, height }: Rectangle): void {
  pen.fill(colour, `M${x} ${y}h${width}v${height + 18}l${-width / 2}-18 ${-width / 2} 18`);
  pen.box(SHADE, x, y, width, 3);
}
