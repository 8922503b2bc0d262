import type { Rectangle } from '@pocket-arcade/core';
import type { Pen } from '@pocket-arcade/stage';
import { CREAM, CRIMSON, GOLD, LIGHT, RED, SHADE, SHADOW } from '../palette.ts';

const BULB_SPACING = 30;

/** A band with a swallowtail folded behind each end. */
export function paintRibbon(pen: Pen, { x, y, width, height }: Rectangle, colour: string): void {
  for (const stretch of [-1, 1]) {
    pen.at({ x: x + (width + stretch * width) / 2, y, scale: height / 40, stretch }, () => {
      pen.fill(GOLD, 'M-12 7H30L19 25 30 43H-12');
      pen.fill(SHADE, 'M-12 7H7V43H-12');
    });
  }
  pen.box(GOLD, x, y, width, height, 6);
  pen.box(colour, x + 3, y + 3, width - 6, height - 6, 4);
}

/** A sign in a frame of bulbs. Every other one is lit, and `beat` says which. */
export function paintMarquee(pen: Pen, { x, y, width, height }: Rectangle, beat: number): void {
  pen.box(SHADOW, x, y + 8, width, height, 22);
  pen.box(GOLD, x, y, width, height, 22);
  pen.box(RED, x + 4, y + 4, width - 8, height - 8, 19);
  pen.box(CRIMSON, x + 27, y + 27, width - 54, height - 54, 12);
  pen.box(CREAM, x + 30, y + 30, width - 60, height - 60, 10);
  const [across, down] = [width - 34, height - 34];
  const [columns, rows] = [Math.round(across / BULB_SPACING), Math.round(down / BULB_SPACING)];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column += row % rows === 0 ? 1 : columns) {
      const [left, top] = [x + 17 + (column * across) / columns, y + 17 + (row * down) / rows];
      const isLit = (row + column + beat) % 2 === 0;
      if (isLit) pen.faint(0.45, () => pen.oval(GOLD, left, top, 11));
      pen.oval(isLit ? LIGHT : GOLD, left, top, 6.5);
    }
  }
}
