import { FIELD } from '@pocket-arcade/core/space-breakout';
import type { Pen } from '@pocket-arcade/stage';
import { DEEP, LAGOON, NAVY, TEAL } from '../palette.ts';
import { mirrored } from './paper.ts';

/** A paw's pad and its four toes, about 50 across. */
export const PAW_PRINT: string =
  'M0-3C10-3 22 17 10 19Q0 16-10 19C-22 17-10-3 0-3' +
  'M-25-5a6 7 0 1 0 0-1M-14-17a6 8 0 1 0 0-1M2-17a6 8 0 1 0 0-1M13-5a6 7 0 1 0 0-1';

/** The place for a thumb: a slider whose knob goes with the craft. The origin is its top left corner. */
export function paintDashboard(pen: Pen, height: number, knobX: number): void {
  const y = height / 2 + 24;
  pen.at({ x: FIELD.width / 2, y }, () => {
    pen.line(DEEP, 8, 'M-310 0h620');
    mirrored(pen, () => pen.line(TEAL, 6, 'M330-12l12 12-12 12'));
  });
  pen.at({ x: knobX, y, scale: 0.8 }, () => {
    pen.oval(NAVY, 0, 0, 48);
    pen.oval(DEEP, 0, 0, 42);
    pen.fill(LAGOON, PAW_PRINT);
  });
}
