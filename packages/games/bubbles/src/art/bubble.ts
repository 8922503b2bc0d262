import { RADIUS } from '@pocket-arcade/core/bubbles';
import type { Pen } from '@pocket-arcade/stage';
import { COLOURS, FILM, faded } from '../palette.ts';

/** A dark edge and a body of open water hide what is behind, be it coral or another bubble. */
export function paintBacking(pen: Pen, water: readonly string[]): void {
  pen.ring(COLOURS.outline, 0.7, 0, 0, RADIUS + 0.2);
  pen.faint(0.88, () => pen.oval(pen.ramp(-RADIUS, RADIUS, water), 0, 0, RADIUS));
}

/** A clear bubble about the origin. One that is drawn large wants a thinner `rim`. */
export function paintBubble(pen: Pen, rim: number): void {
  const skin = pen.context.createRadialGradient(-1, -1, 5, 0, 0, RADIUS);
  skin.addColorStop(0, faded(COLOURS.skin));
  skin.addColorStop(1, COLOURS.skin);
  pen.faint(0.42, () => pen.oval(skin, 0, 0, RADIUS));
  pen.ring(pen.ramp(-RADIUS, RADIUS, FILM), rim, 0, 0, RADIUS - rim / 2);
  pen.fill(
    COLOURS.shine,
    'M-7.4-2.4A7.8 7.8 0 0 1-1.8-7.6Q-.6-6.4-2.2-5.6Q-4.6-4.4-5.8-2.4Q-6.8-1.2-7.4-2.4',
  );
  pen.faint(0.7, () => pen.fill(FILM[1], 'M7.8 1.4A8 8 0 0 1 1.4 7.8Q5.6 5.6 7.8 1.4'));
}

/** A touched bubble has lost its white rim and holds a shoot, so that hue is not all that tells it. */
export function paintGreenBubble(pen: Pen, accent: string, rim: number): void {
  // The accent may be any CSS colour, so the wash is thickened with coats and not with a gradient.
  pen.faint(0.32, () => pen.oval(accent, 0, 0, RADIUS));
  for (let depth = 1; depth < 9; depth++)
    pen.faint(0.07, () => pen.fill(accent, `M-10 0A10 10 0 0 0 10 0A10 ${depth * 1.15} 0 0 1-10 0`));
  pen.faint(0.75, () => {
    pen.ring(accent, 0.7 * rim, 0, 0, RADIUS - rim / 2);
    pen.line(COLOURS.shine, 0.8, 'M-7-3A7.6 7.6 0 0 1-3-7');
  });
  pen.fill(accent, 'M-.5 6V2Q-5 2-4.6-2Q-1-2 0 .6Q.4-4 5-3.6Q5.4 1 .5 1.6V6');
}
