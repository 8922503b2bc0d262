import type { Pen } from '@pocket-arcade/stage';
import { GLINT, INKS, type Blocks } from '../palette.ts';
import { cut, fanOut } from './corals.ts';

const RIB = 'M0 0L-5.6-45C-6-53 6-53 5.6-45z';
const DISH = `M-43-4${'q4.3 4.6 9.556 0'.repeat(9)}C38 8 20 13 0 13S-38 8-43-4`;

/** A scallop's upper half from within, 100 wide, hinged on the origin. */
export function paintLid(pen: Pen, [ground, pattern]: Blocks): void {
  const eachRib = (scale: number, draw: () => void): void =>
    fanOut(pen, 11, 0.245, (rib) =>
      pen.at({ x: 0, y: 0, scale: scale * (1 - 0.005 * (rib - 5) ** 2) }, draw),
    );
  eachRib(1, () =>
    cut(pen, ground, RIB, () => {
      for (const y of [42, 45]) pen.line(pattern, 0.45, `M-6 ${-y}q6-6 12 0`);
      pen.oval(pattern, 0, -49.4, 0.6);
    }),
  );
  eachRib(0.83, () => {
    pen.fill(INKS.gold, RIB);
    pen.line(ground, 0.5, RIB);
    pen.fill(INKS.cream, 'M0 0L-1.6-44q1.6-4 3.2 0z');
  });
}

/** Its lower half, from the front. */
export function paintDish(pen: Pen, [ground, pattern]: Blocks): void {
  cut(pen, ground, DISH, () => {
    for (let rib = -4; rib < 5; rib++)
      pen.fill(
        pattern,
        `M${9.556 * rib - 1} -3Q${8 * rib} 7 ${3 * rib} 14Q${8 * rib + 1} 7 ${9.556 * rib + 1} -3`,
      );
    pen.line(INKS.gold, 1.6, DISH);
  });
}

export function paintPearl(pen: Pen, radius: number): void {
  pen.at({ x: 0, y: 0, scale: radius / 20 }, () => {
    pen.oval(INKS.indigo, 0, 0, 20.5);
    pen.oval(INKS.foam, 0, 0, 20);
    pen.oval(INKS.cream, -0.6, -0.8, 19);
    pen.faint(0.6, () => pen.oval(GLINT, -1.2, -1.6, 17.4));
    pen.line(GLINT, 1.8, 'M-15-7A17 17 0 0 1-6-15.5');
    pen.line(INKS.gold, 0.8, 'M15.6 6A17 17 0 0 1 9 14');
  });
}
