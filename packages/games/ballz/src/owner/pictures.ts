import type { Point, Rectangle, Work } from '@pocket-arcade/core';
import { SCENE, type BallzGame } from '@pocket-arcade/core/ballz';
import { exhibitsOf, paintPrint, type Layout, type Pen, type Surface } from '@pocket-arcade/stage';
import { paintText } from '../art/letters.ts';
import { CREAM, GOLD, MAT, NAVY, RED } from '../palette.ts';
import { monogramOf, paintCover } from './cover.ts';
import { rimAt } from './rides.ts';

const PRINT_PIXELS = 288;
const ROSETTE_BULBS = 16;

/** Draws the owner's pictures wherever the pen is, and makes them pressable there. */
export interface Pictures {
  work(pen: Pen, work: Work, box: Rectangle): void;
  /** In a rosette of radius 54, round the origin. */
  portrait(pen: Pen): void;
}

export function createPictures(surface: Surface<BallzGame>, { scale, visible }: Layout): Pictures {
  const exhibits = exhibitsOf(surface, SCENE, PRINT_PIXELS);

  function spot({ context }: Pen, work: Work | undefined, box: Rectangle): void {
    const matrix = context.getTransform();
    const { x, y }: Point = matrix.transformPoint(box);
    const zoom = matrix.a / scale;
    const corner = { x: visible.x + x / scale, y: visible.y + y / scale };
    exhibits.spot(work, { ...corner, width: zoom * box.width, height: zoom * box.height });
  }

  return {
    work(pen, work, box) {
      const print = exhibits.print(work.picture);
      spot(pen, work, box);
      if (!print)
        return pen.at({ x: box.x, y: box.y }, () => paintCover(pen.context, work, box, surface.theme));
      pen.box(MAT, box.x, box.y, box.width, box.height);
      paintPrint(pen.context, print, box);
    },

    portrait(pen) {
      const { name = '', portrait } = surface.owner() ?? {};
      const print = exhibits.print(portrait);
      const box = { x: -40, y: -40, width: 80, height: 80 };
      spot(pen, undefined, box);
      pen.oval(GOLD, 0, 0, 54);
      pen.oval(RED, 0, 0, 51);
      for (let bulb = 0; bulb < ROSETTE_BULBS; bulb++) {
        const { x, y } = rimAt((2 * Math.PI * bulb) / ROSETTE_BULBS, 45.5);
        pen.oval(CREAM, x, y, 3);
      }
      pen.oval(print ? MAT : NAVY, 0, 0, 40);
      if (print)
        pen.within('M-40 0a1 1 0 0 0 80 0a1 1 0 0 0-80 0', () => paintPrint(pen.context, print, box));
      else paintText(pen, GOLD, monogramOf(name), 0, 0, 28, 60);
    },
  };
}
