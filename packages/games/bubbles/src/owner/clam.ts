import type { Rectangle } from '@pocket-arcade/core';
import type { Pen } from '@pocket-arcade/stage';
import { cut } from '../art/corals.ts';
import { paintDish, paintLid } from '../art/shell.ts';
import { ASLEEP, BLOCKS, INKS } from '../palette.ts';

/** The box of the painting inside the lid, and the shape that it is cut to. */
export const PAINTING: Rectangle = { x: -39, y: -56, width: 78, height: 54 };
export const PAINTING_EDGE = 'M-33-2Q-39-14-39-28C-39-50-22-56 0-56S39-50 39-28Q39-14 33-2z';

const SHUT_HEIGHT = 0.32;

/** A clam about its hinge, from shut at 0 to `open` at 1. Its lid is gilded and painted within. */
export function paintClam(pen: Pen, open: number, paintPainting: () => void): void {
  const blocks = open > 0 ? BLOCKS.red : ASLEEP.red;
  pen.at({ x: 0, y: 0 }, () => {
    pen.context.scale(1, SHUT_HEIGHT + (1 - SHUT_HEIGHT) * open);
    if (open === 0) return paintOutside(pen);
    pen.at({ x: 0, y: 0, scale: 1.34, stretch: 0.8 }, () => paintLid(pen, blocks));
    pen.line(INKS.cream, 4, PAINTING_EDGE);
    cut(pen, INKS.gold, PAINTING_EDGE);
    paintPainting();
  });
  pen.at({ x: 0, y: 0, scale: 0.95 }, () => paintDish(pen, blocks));
}

function paintOutside(pen: Pen): void {
  const [ground, pattern] = ASLEEP.red;
  cut(pen, ground, 'M-41 0C-40-110 40-110 41 0z', () => {
    for (let rib = -4; rib < 5; rib++) pen.line(pattern, 0.8, `M${9 * rib} 0Q${8 * rib} -56 ${2 * rib} -84`);
  });
}
