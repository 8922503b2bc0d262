import { RADIUS } from '@pocket-arcade/core/bubbles';
import type { Pen } from '@pocket-arcade/stage';
import { FILM, GLINT, INKS } from '../palette.ts';

/** A bubble that is still to be touched, about the origin. It is full of light, inside a dark key line. */
export function paintBubble(pen: Pen): void {
  pen.faint(0.25, () => pen.oval(FILM.light, 0, 0, RADIUS + 3.6));
  pen.oval(INKS.indigo, 0, 0, RADIUS + 1.1);
  pen.oval(GLINT, 0, 0, RADIUS);
  pen.oval(FILM.rose, 0, 0, RADIUS - 1.1);
  pen.oval(INKS.gold, -0.5, -0.5, RADIUS - 1.8);
  pen.oval(FILM.light, -0.8, -0.8, RADIUS - 2.2);
  pen.oval(FILM.deep, -1.1, -1.5, RADIUS - 3.8);
  pen.fill(GLINT, 'M-7-.6A7 7 0 0 1-.6-7Q1-4.6-1.4-4Q-3.4-3.4-4-1.4Q-4.6 1-7-.6');
  pen.oval(GLINT, 2.6, -5.6, 1);
  pen.line(GLINT, 1.1, 'M5 1.4A5.4 5.4 0 0 1 1.6 5');
}

/** A touched bubble has given its light away and holds a shoot, so that hue is not all that tells it. */
export function paintGreenBubble(pen: Pen, accent: string): void {
  pen.faint(0.22, () => pen.oval(accent, 0, 0, RADIUS));
  pen.faint(0.7, () => {
    pen.ring(accent, 0.8, 0, 0, RADIUS);
    pen.fill(accent, 'M-.5 6V2Q-5 2-4.6-2Q-1-2 0 .6Q.4-4 5-3.6Q5.4 1 .5 1.6V6');
  });
}
