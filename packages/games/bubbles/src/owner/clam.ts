import type { Rectangle } from '@pocket-arcade/core';
import type { Pen } from '@pocket-arcade/stage';
import { cut } from '../art/corals.ts';
import { paintDish, paintLid } from '../art/shell.ts';
import { ASLEEP, BLOCKS, INKS, type Blocks } from '../palette.ts';

/** The box of the painting inside the lid, and the shape that it is cut to. */
export const PAINTING: Rectangle = { x: -39, y: -56, width: 78, height: 54 };
export const PAINTING_EDGE = 'M-33-2Q-39-14-39-28C-39-50-22-56 0-56S39-50 39-28Q39-14 33-2z';

/** A shut lid is this much of an open one's height. */
export const SHUT_HEIGHT = 0.35;

function paintBase(pen: Pen, blocks: Blocks): void {
  pen.at({ x: 0, y: 0, scale: 0.95 }, () => paintDish(pen, blocks));
}

/** An open clam about its hinge. Its lid is gilded and painted within, and its rim is not the fish's coral. */
export function paintClam(pen: Pen, paintPainting: () => void): void {
  pen.at({ x: 0, y: 0, scale: 1.34, stretch: 0.8 }, () => paintLid(pen, BLOCKS.sandy));
  pen.line(INKS.cream, 4, PAINTING_EDGE);
  cut(pen, INKS.gold, PAINTING_EDGE);
  paintPainting();
  paintBase(pen, BLOCKS.sandy);
}

export function paintShutClam(pen: Pen): void {
  const [ground, pattern] = ASLEEP.red;
  cut(pen, ground, 'M-41 0C-40-35 40-35 41 0z', () => {
    for (let rib = -4; rib < 5; rib++) pen.line(pattern, 0.6, `M${9 * rib} 0Q${8 * rib} -18 ${2 * rib} -27`);
  });
  paintBase(pen, ASLEEP.red);
}
