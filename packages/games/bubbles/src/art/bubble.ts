import { RADIUS } from '@pocket-arcade/core/bubbles';
import type { Pen } from '@pocket-arcade/stage';
import { COLOURS, FILM, faded } from '../palette.ts';

const STAR = 'M0-5Q.9-.9 5 0Q.9.9 0 5Q-.9.9-5 0Q-.9-.9 0-5';

export function paintStar(pen: Pen, ink: string): void {
  pen.fill(ink, STAR);
}

/** A clear bubble about the origin. One that is drawn large wants a thinner `rim`. */
export function paintBubble(pen: Pen, rim: number): void {
  const skin = pen.context.createRadialGradient(-1, -1, 4, 0, 0, RADIUS);
  skin.addColorStop(0, faded(COLOURS.skin));
  skin.addColorStop(1, COLOURS.skin);
  pen.faint(0.33, () => pen.oval(skin, 0, 0, RADIUS));
  pen.ring(pen.ramp(-RADIUS, RADIUS, FILM), rim, 0, 0, RADIUS - rim / 2);
  pen.fill(
    COLOURS.shine,
    'M-7.4-2.4A7.8 7.8 0 0 1-1.8-7.6Q-.6-6.4-2.2-5.6Q-4.6-4.4-5.8-2.4Q-6.8-1.2-7.4-2.4',
  );
  pen.faint(0.7, () => pen.fill(FILM[1], 'M7.8 1.4A8 8 0 0 1 1.4 7.8Q5.6 5.6 7.8 1.4'));
}

/** What a touch pours in: it is solid, and holds a star, so that hue is not all that tells it. */
export function paintFilling(pen: Pen, accent: string): void {
  pen.oval(accent, 0, 0, RADIUS);
  pen.faint(0.3, () => pen.fill(COLOURS.mark, 'M7-7A9.9 9.9 0 0 1-7 7Q9 9 7-7'));
  paintStar(pen, COLOURS.mark);
}
