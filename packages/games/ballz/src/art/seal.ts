import type { Pen } from '@pocket-arcade/stage';
import { CREAM, DARK, GOLD, PINK, RED, SEAL, SEAL_SHADE } from '../palette.ts';
import { paintEye, type Face } from './block.ts';

export interface SealLook extends Face {
  /** How far the head is turned about the nose, in radians. */
  nod: number;
  /** From -1 to 1: how far the flippers and the tail are raised. */
  flap: number;
}

const FLIPPER = 'M4-7C-10-12-30-6-38 8q8 1 10-1 2 5 9 2Q-4 12 5 5';

function paintHead(pen: Pen, look: SealLook): void {
  pen.fill(RED, 'M8-22L33-39 26-8');

  pen.oval(GOLD, 33, -39, 4.5);
  pen.oval(SEAL, 0, 0, 28, 26);

  for (const x of [-13, 6]) pen.at({ x, y: -10, scale: 1.1 }, () => paintEye(pen, look));
  pen.oval(PINK, 13, 6, 6, 4.5);
  pen.oval(DARK, -13, 12, 8, 9);
  pen.oval(RED, -12, 16, 5, 3.5);
  pen.oval(CREAM, -25, 4, 9, 8);
  pen.oval(CREAM, -9, 5, 11, 8);
  pen.oval(DARK, -23, -3, 7, 5);

  pen.line(SEAL_SHADE, 1.2, 'M-7 4l15-3M-7 7l14 4M-29 5l-11-1M-28 8l-10 5');
}

/** The seal, facing left, under a ball at the origin. The water comes to about 100 below that. */
export function paintSeal(pen: Pen, look: SealLook): void {
  const { nod, flap } = look;
  pen.at({ x: 92, y: 76, angle: 0.2 * flap }, () =>
    pen.fill(SEAL_SHADE, 'M-6 6Q-22-12-14-26 0-22 2-10 10-22 24-18 22 0 6 6'),
  );
  pen.at({ x: 0, y: 76, angle: 0.5 + 0.4 * flap }, () => pen.fill(SEAL_SHADE, FLIPPER));
  pen.fill(SEAL, 'M-4 50C-16 76-14 104 4 120H70Q100 108 99 76l-12-2C76 96 48 82 38 46');
  pen.fill(CREAM, 'M-2 60C-10 80-8 104 8 120H30Q14 96 22 60');
  pen.line(SEAL_SHADE, 4, 'M54 88h1M64 94h1M55 97h1');
  pen.at({ x: 30, y: 80, angle: 0.3 - 0.5 * flap, stretch: -0.8 }, () => pen.fill(SEAL_SHADE, FLIPPER));
  for (let frill = 0; frill < 6; frill++)
    pen.oval(frill % 2 ? GOLD : RED, 40 - 9.4 * frill, 54 + 11 * Math.sin(frill / 1.9), 7);
  pen.at({ x: 0, y: 11, angle: 0.72 + nod }, () => pen.at({ x: 23, y: 4 }, () => paintHead(pen, look)));
}
