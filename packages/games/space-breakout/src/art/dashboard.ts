import { FIELD } from '@pocket-arcade/core/space-breakout';
import type { Pen } from '@pocket-arcade/stage';
import { CREAM, DEEP, LAGOON, MUSTARD, NAVY, ORANGE, RED, TEAL } from '../palette.ts';
import { dashed, mirrored } from './paper.ts';

/** A paw's pad and its four toes, about 50 across. */
export const PAW_PRINT: string =
  'M0-3C10-3 22 17 10 19Q0 16-10 19C-22 17-10-3 0-3' +
  'M-25-5a6 7 0 1 0 0-1M-14-17a6 8 0 1 0 0-1M2-17a6 8 0 1 0 0-1M13-5a6 7 0 1 0 0-1';

/** The place for a thumb: a slider whose knob goes with the craft. The origin is its top left corner. */
export function paintDashboard(pen: Pen, height: number, knobX: number): void {
  const y = height / 2 + 30;
  pen.box(DEEP, 12, 14, FIELD.width - 24, height - 26, 26);
  pen.at({ x: FIELD.width / 2, y }, () => {
    dashed(pen, [0, 30], () => pen.line(TEAL, 7, 'M-300-38h601M-300 38h601'));
    pen.line(LAGOON, 50, 'M-320 0h640');
    pen.line(NAVY, 42, 'M-320 0h640');
    mirrored(pen, () => {
      pen.line(MUSTARD, 6, 'M312-10l12 10-12 10M292-10l12 10-12 10');
      pen.oval(LAGOON, 342, 38 - y, 7);
      pen.line(NAVY, 2, `M338 ${42 - y}l8-8`);
    });
  });
  pen.at({ x: knobX, y }, () => {
    pen.box(NAVY, -54, -40, 108, 88, 34);
    pen.box(ORANGE, -50, -36, 100, 78, 30);
    pen.box(CREAM, -50, -40, 100, 74, 30);
    pen.fill(RED, PAW_PRINT);
  });
}
