import type { Pen } from '@pocket-arcade/stage';
import { CREAM, MUSTARD, NAVY, PINK, RED } from '../palette.ts';
import { mirrored } from './paper.ts';

function paintHead(pen: Pen): void {
  pen.fill(MUSTARD, 'M-6 26h12l6 22h-24');
  mirrored(pen, () => {
    pen.fill(MUSTARD, 'M8-30q14-2 14-18 10 20-6 28');
    pen.fill(PINK, 'M16-20q16-10 28 2-12 14-28 6');
  });
  pen.box(CREAM, -22, -32, 44, 52, 17);
  pen.fill(NAVY, 'M2-32q22 0 20 30Q-2 2 2-32');
  pen.box(PINK, -27, 2, 54, 32, 16);
  mirrored(pen, () => {
    pen.oval(CREAM, 11, -12, 7.5);
    pen.oval(NAVY, 10, -13, 3.6);
    pen.oval(NAVY, 12, 12, 2.6, 3.6);
  });
  pen.oval(RED, 0, 24, 6, 5);
}

/** About 160 long, and running on thin air. */
export function paintCow(pen: Pen, time: number): void {
  for (const [leg, x] of [-48, -34, 14, 28].entries()) {
    const paintLeg = (): void => {
      pen.fill(CREAM, 'M-10 0h20L5 40H-5');
      pen.fill(NAVY, 'M-5 34H5l2 11H-7');
    };
    pen.at({ x, y: 14, angle: 0.5 - 0.33 * leg + 0.2 * Math.sin(time / 7 + 2 * leg) }, paintLeg);
  }
  pen.line(CREAM, 4, 'M-56-18q-20 0-18-22');
  pen.fill(NAVY, 'M-74-36q-12-8 0-22 10 14 0 22');
  pen.oval(PINK, -14, 28, 15, 12);
  pen.line(PINK, 4, 'M-21 36l-2 8M-13 38v8M-6 36l3 7');
  pen.box(CREAM, -62, -32, 104, 62, 24);
  pen.fill(
    NAVY,
    'M-38-32h36q4 18-12 18-6 16-20 6t-4-24M-62-4q18-4 16 10t-14 10q-2-6-2-20M0 6q8-14 20-4t-2 18T0 6',
  );
  pen.at({ x: 46, y: -22, angle: 0.2 }, () => paintHead(pen));
}
