import { TURN, type Point } from '@pocket-arcade/core';
import type { Pen } from '@pocket-arcade/stage';
import { INKS } from '../palette.ts';
import { cut, fanOut } from './corals.ts';
import { paintScales } from './sea.ts';

const { indigo, teal, foam, coral, gold, cream } = INKS;
const ROUND = 'M14-3C12-16-7-17-15 0C-10 14 13 18 17 1Q12 2 14-3';
/** As large as the square that the rules steer. */
const SQUARE = 'M12-8q0-4-4-4H-8q-4 0-4 4V8q0 4 4 4H8q4 0 4-4z';

/** Where the lantern hangs in play. */
export const LURE: Point = { x: 22, y: -12 };

export interface Fish {
  square: boolean;
  /** The phase of its fins. */
  stroke: number;
  /** Its eye is shut, for a blink or for joy. */
  beaming: boolean;
  lure: Point;
}

/** The lantern's light: a disc of bare paper, with rays cut in the water round it. */
export function paintPool(pen: Pen, { x, y }: Point, radius: number): void {
  pen.at({ x, y, scale: radius / 100 }, () => {
    for (const reach of [175, 145, 120]) pen.faint(0.17, () => pen.oval(foam, 0, 0, reach));
    fanOut(pen, 40, TURN / 40, (ray) => pen.fill(gold, `M-3 98L0 ${ray % 2 ? 120 : 142}L3 98`));
    pen.oval(gold, 0, 0, 105);
    pen.oval(cream, 0, 0, 100);
  });
}

/** The player, facing right. */
export function paintFish(pen: Pen, { square, stroke, beaming, lure }: Fish): void {
  const swing = Math.sin(stroke);

  function fin(x: number, y: number, scale: number, angle: number): void {
    pen.at({ x, y, scale, angle }, () =>
      cut(pen, cream, 'M-1 1L-8-11Q-5-10-4.4-14Q-2-11 0-15Q2-11 4.4-14Q5-10 8-11L1 1', () =>
        fanOut(pen, 5, 0.3, () => pen.fill(coral, 'M0 0L-.7-16H.7')),
      ),
    );
  }

  fin(-11, 0, 0.95, 0.25 * swing - 1.57);
  fin(-2, -6, 0.9, 0.06 * swing - 0.6);
  fin(-1, 7, 0.6, -2.8);
  // A long stalk bows back, round the light.
  const bow = Math.min(6, 36 + lure.y);
  const stalk = `M6-10C${bow} ${lure.y - 13} ${lure.x} ${lure.y * 1.1 - 10} ${lure.x} ${lure.y - 3}`;
  pen.line(indigo, 1.7, stalk);
  pen.line(coral, 0.8, stalk);
  cut(pen, coral, square ? SQUARE : ROUND, () => {
    paintScales(pen, coral, cream, { x: -16, y: -14 }, 2.2, 5, 13);
    pen.oval(indigo, 10, -1, 12.4, 15.4);
    pen.oval(coral, 10, -1, 12, 15);
    pen.oval(gold, 5, 13, 17, 7.5);
    for (let x = -8; x < 16; x += 2) pen.line(coral, 0.35, `M${x + 2} 6q0 4-3 8`);
    pen.line(cream, 0.7, 'M0-4v.1M.6-7v.1M2-9.6v.1M1.4-1.6v.1M11.6-5v.1');
  });
  fin(-2.5, 3.5, 0.55, -1.9 - 0.3 * swing);

  pen.at({ x: 0, y: 0, stretch: square ? 0.74 : 1 }, () => {
    pen.fill(indigo, 'M14.6-3Q9 3 1.6 1.4Q8 10 17 1Q14 0 14.6-3');
    pen.fill(cream, 'M5 5l1.2-2.4l1 3M8.4 6l1-3.6l1.3 3M12 5l.4-4l1.9 3M15 3l.4-4.6l1.6 3');
    const lip = 'M1.6 1.6Q8 10 17 1.6';
    pen.line(indigo, 2.2, lip);
    pen.line(cream, 1.2, lip);
  });
  pen.at({ x: 6.4, y: -4.8 }, () => {
    if (beaming) return pen.line(indigo, 1, 'M-3 1Q0-3.4 3 1');
    pen.oval(indigo, 0, 0, 3.9);
    pen.oval(cream, 0, 0, 3.4);
    pen.oval(teal, 0.7, 0, 2.4);
    pen.oval(indigo, 0.8, 0, 1.7);
    pen.oval(cream, 1.5, -0.7, 0.55);
  });

  pen.at({ ...lure, angle: 0.08 * swing, scale: 0.8 }, () => {
    pen.box(indigo, -2, -4.8, 4, 9.6, 0.4);
    cut(pen, gold, 'M-2-3.4C-5-2-5 2-2 3.4H2C5 2 5-2 2-3.4z', () => {
      pen.oval(cream, 0, 0, 2, 3);
      for (let y = -2; y < 3; y += 1.2) pen.line(coral, 0.25, `M-5 ${y - 0.4}q5 1 10 0`);
    });
  });
}
