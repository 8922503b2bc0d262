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
  pen.fill(RED, 'M4-24L26-46 23-13');
  pen.oval(GOLD, 26, -46, 4.5);
  pen.oval(SEAL, 0, 0, 28, 26);
  for (const x of [-12, 6]) pen.at({ x, y: -11 }, () => paintEye(pen, look));
  pen.oval(PINK, 13, 4, 6, 4.5);
  pen.oval(DARK, -14, 11, 9);
  pen.oval(RED, -13, 16, 5, 3.5);
  pen.oval(CREAM, -28, 5, 9, 8);
  pen.oval(CREAM, -13, 5, 12, 8);
  pen.oval(DARK, -29, -1, 6, 4.5);
  pen.line(SEAL_SHADE, 1.2, 'M-9 4l13-2M-9 7l13 3M-32 8l-11 2M-30 10l-9 6');
}

/** The drum that the seal sits on, placed as `paintSeal` is. */
export function paintPodium(pen: Pen): void {
  pen.box(RED, -26, 118, 136, 40);
  pen.fill(CREAM, `M-26 120${'l17 26 17-26'.repeat(4)}`);
  pen.box(GOLD, -32, 114, 148, 11, 6);
}

/** The seal, facing left, under a ball at the origin. The water comes to about 100 below that. */
export function paintSeal(pen: Pen, look: SealLook): void {
  const { nod, flap } = look;
  pen.at({ x: 94, y: 82, angle: 0.2 * flap }, () =>
    pen.fill(SEAL_SHADE, 'M-6 6Q-22-12-14-26 0-22 2-10 10-22 24-18 22 0 6 6'),
  );
  pen.at({ x: 4, y: 80, angle: 0.5 + 0.4 * flap }, () => pen.fill(SEAL_SHADE, FLIPPER));
  pen.fill(SEAL, 'M2 50C-10 76-10 104 8 120H70Q102 108 100 80q-6-10-12 0C78 98 54 86 44 46');
  pen.fill(CREAM, 'M4 60C-4 80-2 104 12 120H34Q18 96 26 60');

  pen.at({ x: 34, y: 84, angle: 0.5 - 0.4 * flap, stretch: -0.8 }, () => pen.fill(SEAL_SHADE, FLIPPER));
  for (let frill = 0; frill < 6; frill++)
    pen.oval(frill % 2 ? GOLD : RED, 46 - 9.4 * frill, 57 + 11 * Math.sin(frill / 1.9), 7);
  pen.at({ x: 0, y: 8, angle: 0.8 + nod }, () => pen.at({ x: 32, y: 3 }, () => paintHead(pen, look)));
}
