import type { Pen } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';
import { cut, glue } from './paper.ts';

/** The slot that a thumb slides along, about the origin, with an arrow at each end. */
export function paintRuler(pen: Pen): void {
  const slot = 'M-254-31H254a31 31 0 0 1 0 62H-254a31 31 0 0 1 0-62z';
  glue(pen, PAPER.rafter, slot, 2);
  pen.line(PAPER.wood, 3, slot);
  for (let mark = -9; mark <= 9; mark++) pen.oval(PAPER.wood, 24 * mark, 0, 3.5);
  pen.line(PAPER.oat, 7, 'M-246-14L-262 0-246 14M246-14L262 0 246 14');
}

/** The eraser that slides along it under Arti, with a pad for the thumb. */
export function paintEraser(pen: Pen): void {
  cut(pen, PAPER.blush, 'M-48-36H48a36 36 0 0 1 0 72H-48a36 36 0 0 1 0-72z', 3);
  pen.oval(PAPER.cream, 0, 0, 36);
  pen.oval(PAPER.teal, 0, 0, 31);
  pen.line(PAPER.cream, 4, 'M-11-11v22M0-15v30M11-11v22');
  pen.fill(PAPER.ink, 'M-48-17L-71 0-48 17zM48-17L71 0 48 17z');
}

/** A pencil and the ring of a mug, which lie below the ruler in the tallest frames. */
export function paintClutter(pen: Pen): void {
  pen.faint(0.5, () => pen.line(PAPER.darkWood, 5, 'M212-22A46 46 0 1 0 222 8M150-36a44 44 0 0 0-8 62'));
  pen.at({ x: -90, y: 0, angle: -0.12 }, () => {
    glue(pen, PAPER.oat, 'M-160 0L-126-11H130V11H-126z');
    pen.fill(PAPER.ink, 'M-160 0l13-4v8z');
    pen.fill(PAPER.amber, 'M-126-11H104V11H-126l5-5-5-6 5-5z');
    pen.box(PAPER.rust, -122, 4, 226, 7);
    pen.box(PAPER.blush, 118, -11, 24, 22, [0, 7, 7, 0]);
  });
}
