import type { Pen } from '@pocket-arcade/stage';
import { flat, ovalPath, shaded } from '../art/ink.ts';
import { COLOUR, INK, PAINT } from '../palette.ts';

const CLOTH = 'M176 272H544L576 308H144Z';

/** All that is left of a house: two snapped posts, the door on its own, and the tablecloth for a picnic. */
export function paintWreck(pen: Pen): void {
  pen.at({ x: 612, y: 312, angle: 0.16 }, () => {
    shaded(pen, PAINT.green, 'M-25 0V-58a25 25 0 0 1 50 0V0Z', 4);
    pen.line(INK, 1.2, 'M-9-46V-2M9-46V-2');
    flat(pen, COLOUR.skyLow, 'M0-52q-15-9-9-16q5-4 9 2q4-6 9-2q6 7-9 16Z', 1.8);
    flat(pen, PAINT.straw[0], ovalPath(17, -32, 3.4), 1.6);
  });
  shaded(pen, PAINT.bark, 'M136 308L128 226l5 7 2-14 5 10 3-6 7 85Z', 4);
  shaded(pen, PAINT.bark, 'M572 308l5-56 3 6 4-12 2 11 5-5-6 56Z', 4);
  pen.fill(COLOUR.white, CLOTH);
  pen.within(CLOTH, () =>
    pen.faint(0.45, () => {
      for (const y of [280, 297]) pen.line(PAINT.red[0], 8, `M140 ${y}H580`);
      for (let out = -7; out <= 7; out++)
        pen.line(PAINT.red[0], 13, `M${360 + 25 * out} 266L${360 + 31 * out} 314`);
    }),
  );
  pen.line(INK, 2, CLOTH);
}
