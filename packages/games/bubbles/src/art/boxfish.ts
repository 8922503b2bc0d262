import { HAND } from '@pocket-arcade/core/bubbles';
import { isBlinking, type Pen } from '@pocket-arcade/stage';
import { COLOURS } from '../palette.ts';

const SIDE = HAND.squareSide;

/** The square of the second mode, facing right. `stroke` is the phase of its fins. */
export function paintBoxfish(pen: Pen, stroke: number, ticks: number): void {
  const { fish, fishShade, fishLight, fishInk, shine } = COLOURS;
  const angle = 0.3 * Math.sin(stroke);
  pen.at({ x: -11, y: 0, angle }, () => pen.fill(fishShade, 'M1-2L-8-7Q-12 0-8 7L1 2'));
  pen.fill(fishShade, 'M-8-11Q-10-19-1-11M-8 11Q-9 18-2 11');
  pen.box(fishShade, -SIDE / 2, -SIDE / 2, SIDE, SIDE, 5);
  pen.box(fish, -SIDE / 2, -SIDE / 2, SIDE, SIDE - 4, 5);
  pen.line(fishLight, 1.6, 'M-7-9.5H6');
  pen.line(fishInk, 1.7, 'M-8-5h0M-3-6h0M-9 1h0M-5-2h0M-7 6h0M3 6h0');
  pen.at({ x: 0, y: 2, angle: -angle }, () => pen.fill(fishLight, 'M1 0L-5-2Q-7 2-4 4'));
  pen.line(fishShade, 2.6, 'M11 3l3-1M11 4l3 1');
  const open = isBlinking(ticks) ? 0.15 : 1;
  pen.oval(shine, 5.5, -3, 4.2, 4.2 * open);
  pen.oval(fishInk, 6.5, -3, 2.6, 2.6 * open);
  pen.oval(shine, 5.7, -4, 0.9 * open);
}
