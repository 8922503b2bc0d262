import type { Pen } from '@pocket-arcade/stage';
import { PAPER } from '../palette.ts';
import { cut, glue, scrap } from './paper.ts';

/** The track for a thumb, about the origin. */
export function paintRuler(pen: Pen): void {
  glue(pen, PAPER.darkWood, scrap(-284, -26, 568, 52), 4);
  for (let mark = -22; mark <= 22; mark++) pen.box(PAPER.oat, 12 * mark - 1, -25, 2, mark % 5 ? 10 : 20);
}

/** The eraser that slides along it under Arti. */
export function paintEraser(pen: Pen): void {
  cut(pen, PAPER.blush, 'M-44-30H50Q58-30 56-22L50 24Q49 30 42 30H-50Q-58 30-56 22L-50-24Q-49-30-44-30z');
  cut(pen, PAPER.teal, 'M-14-32H20L14 32H-20z', 2);
  pen.line(PAPER.ink, 5, 'M-30-10L-41 0-32 10M32-10L41 0 30 10');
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
