import type { Pen } from '@pocket-arcade/stage';
import { COLOUR, PAINT } from '../palette.ts';
import { limb, ovalPath, shaded } from './ink.ts';

/** A slice of log with the wolf's print on it, about the origin. */
export function paintPaw(pen: Pen): void {
  shaded(pen, PAINT.cream, ovalPath(0, 0, 37));
  pen.ring(PAINT.wood[0], 2, 0, 0, 31);
  pen.fill(PAINT.darkFur[0], 'M0-1Q8-1 15 12T0 18T-15 12T0-1Z');
  for (const x of [-18, -7, 7, 18]) pen.oval(PAINT.darkFur[0], x, Math.abs(x) - 20, 5, 7);
}

/** The log along which a finger slides, with the paw under the wolf. */
export function paintLane(pen: Pen, x: number, y: number): void {
  pen.at({ x: 0, y }, () => {
    limb(pen, PAINT.bark[0], 46, 'M72 0H648');
    pen.line(PAINT.bark[1], 3, 'M120 13h130m40-4h170m50 5h80M150-4h70m190-2h110');
    pen.line(PAINT.wood[0], 4, 'M110-15h210m30 0h250');
    pen.line(COLOUR.lane, 5, 'M84-10 72 0 84 10M636-10 648 0 636 10');
    pen.at({ x, y: 0 }, () => paintPaw(pen));
  });
}
