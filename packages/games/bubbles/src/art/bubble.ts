import { RADIUS } from '@pocket-arcade/core/bubbles';
import type { Pen } from '@pocket-arcade/stage';
import { INKS } from '../palette.ts';

/** A clear bubble about the origin. Its dark edge and its body of water hide what is behind. */
export function paintBubble(pen: Pen, rim: number): void {
  pen.oval(INKS.indigo, 0, 0, RADIUS + 0.7 * rim);
  pen.oval(INKS.teal, 0, 0, RADIUS);
  pen.faint(0.22, () => pen.oval(INKS.foam, 0, 0, RADIUS));
  pen.ring(INKS.cream, rim, 0, 0, RADIUS - rim / 2);
  pen.fill(INKS.cream, 'M-6.6 0A6.6 6.6 0 0 1 0-6.6Q-4-4-6.6 0');
}

/** A touched bubble has lost its pale rim and holds a shoot, so that hue is not all that tells it. */
export function paintGreenBubble(pen: Pen, accent: string): void {
  pen.oval(INKS.indigo, 0, 0, RADIUS + 0.5);
  pen.faint(0.88, () => pen.oval(accent, 0, 0, RADIUS));
  pen.faint(0.7, () => pen.fill(INKS.indigo, 'M-.5 6V2Q-5 2-4.6-2Q-1-2 0 .6Q.4-4 5-3.6Q5.4 1 .5 1.6V6'));
}
