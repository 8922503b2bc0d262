import { SHAPES } from '@pocket-arcade/core/cozy-cafe';
import { grain, type Pen } from '@pocket-arcade/stage';
import { cycle, repeat, seenBy } from './easel.ts';
import { AMBER, BERRY, COFFEE, CREAM, ROSE, SAGE, SPINES, WOOD } from '../palette.ts';
import { drawPothos } from './plants.ts';

export function drawShadow(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  upright: number = radius / 8,
): void {
  pen.faint(0.25, () => pen.oval(WOOD.deep, x, y, radius, upright));
}

/** A cup and saucer 40 wide. */
export function drawCup(pen: Pen, colour: string = CREAM.light): void {
  pen.oval(CREAM.shade, 0, -2, 20, 3.5);
  pen.ring(colour, 3, 15, -14, 5);
  pen.fill(colour, 'M-14-22H14Q14-3 5-3H-5Q-14-3-14-22');
  pen.faint(0.15, () => pen.fill(WOOD.deep, 'M8-22h6Q14-3 5-3H0Q8-6 8-22'));
  pen.oval(CREAM.light, 0, -22, 14, 3.2);
  pen.oval(COFFEE.base, 0, -21.7, 11.5, 2.1);
}

export function drawJar(pen: Pen, filling: string, height: number): void {
  pen.faint(0.6, () => pen.box(CREAM.light, -13, -height, 26, height, 6));
  pen.box(filling, -11, -height * 0.72, 22, height * 0.72 - 2, [2, 2, 5, 5]);
  pen.box(WOOD.base, -11, -height - 5, 22, 6, 2);
  pen.box(CREAM.light, -7, -height * 0.5, 14, 9, 2);
  pen.line(WOOD.base, 1.2, `M-4 ${-height * 0.5 + 4.5}h8`);
}

export function drawTeapot(pen: Pen): void {
  pen.ring(SAGE.shade, 3.5, 19, -18, 8);
  pen.fill(SAGE.shade, 'M-14-7Q-26-10-30-29h6q3 9 10 9');
  pen.fill(SAGE.base, 'M-12 0C-28-14-16-32 0-32S28-14 12 0');
  pen.oval(SAGE.shade, 0, -34, 4);
  repeat(3, (dot) => pen.oval(CREAM.light, dot * 9 - 9, -15, 2.2));
}

export function drawShelf(pen: Pen, x: number, y: number, width: number): void {
  pen.faint(0.14, () => pen.box(WOOD.deep, x + 3, y + 7, width, 7));
  for (const bracket of [x + 14, x + width - 20]) pen.fill(WOOD.shade, `M${bracket} ${y}h6v22q-6-2-6-10`);
  pen.box(WOOD.base, x, y, width, 8, 2);
  pen.box(WOOD.light, x, y, width, 3, 2);
}

/** A row of books that stands on `floor`. The last one leans. */
export function drawBooks(pen: Pen, left: number, floor: number, count: number, tallest: number): void {
  let x = left;
  repeat(count, (book) => {
    const width = 8 + Math.floor(grain(book, left) * 6);
    const height = tallest * (0.74 + 0.26 * grain(book * 2 + floor, 0));
    const leans = book === count - 1;
    pen.at({ x: x + (leans ? 9 : 0), y: floor, angle: leans ? -0.25 : 0 }, () => {
      pen.box(cycle(SPINES, book * 2 + count + floor), 0, -height, width - 1, height, 1.5);
      pen.faint(0.5, () => {
        pen.box(book % 2 ? WOOD.deep : CREAM.light, 0, 5 - height, width - 1, 2);
        pen.box(book % 3 ? CREAM.light : WOOD.deep, 2, -height * 0.55, width - 5, book % 3 ? 9 : 3, 1);
      });
    });
    x += width;
  });
}

function drawBookStack(pen: Pen, count: number): void {
  repeat(count, (book) => {
    const x = -22 + 5 * grain(book, count) + book;
    pen.box(cycle(SPINES, book + count * 2), x, -9 * (book + 1), 42 - book * 3, 9, [4, 1, 1, 4]);
    pen.box(CREAM.light, x + 4, -9 * (book + 1) + 2, 37 - book * 3, 5, [2, 0, 0, 2]);
  });
}

export function drawBookcase(pen: Pen): void {
  pen.fill(WOOD.base, SHAPES.bookcase);
  pen.box(WOOD.light, -114, -118, 228, 5);
  pen.box(WOOD.shade, -108, -108, 216, 3);
  for (const top of [-101, -52]) pen.box(WOOD.deep, -100, top, 200, 43, 2);

  drawBooks(pen, -98, -58, 11, 39);
  drawBooks(pen, 40, -58, 4, 38);
  drawBooks(pen, -40, -9, 12, 39);
  pen.at({ x: -70, y: -9 }, () => drawBookStack(pen, 3));
  pen.at({ x: 90, y: -118, scale: 0.72 }, () => drawPothos(pen));
}

export function drawCakeStand(pen: Pen): void {
  pen.fill(CREAM.light, 'M-14 0Q-3-4-4-12H-34v-5H34v5H4Q3-4 14 0');
  pen.box(COFFEE.base, -24, -42, 48, 25, [6, 6, 0, 0]);
  pen.box(CREAM.base, -24, -27, 48, 3);
  pen.fill(ROSE.light, 'M-25-36q0-8 8-8h34q8 0 8 8q-4 7-8 1q-4 8-9 0q-4 6-8 0q-5 9-9 0q-4 5-8-1q-4 6-8 0');
  repeat(3, (berry) => pen.oval(BERRY.base, berry * 13 - 13, -47, 4));
  pen.faint(0.2, () => pen.box(CREAM.light, -31, -68, 62, 51, [30, 30, 0, 0]));
  pen.line(CREAM.light, 2, 'M-25-40q1-16 13-21');
  pen.oval(CREAM.light, 0, -71, 4);
}

export function drawCroissant(pen: Pen): void {
  pen.fill(AMBER.deep, 'M-20 0Q-22-12-10-14H10Q22-12 20 0Q14-1 11-4H-11Q-14-1-20 0');
  pen.fill(AMBER.shade, 'M-11-2Q-17-9-13-15Q0-22 13-15Q17-9 11-2z');
  pen.line(AMBER.deep, 1.4, 'M-4-3Q-8-10-6-17M4-3Q8-10 6-17');
}

/** A lamp that hangs from the top of the picture, with the light that it casts. */
export function drawPendant(pen: Pen, x: number, y: number, scale = 1): void {
  pen.glow(AMBER.pale, x, y + 24 * scale, 150 * scale, 0.7);
  pen.line(WOOD.deep, 2 * scale, `M${x} ${seenBy(pen).y}V${y - 20 * scale}`);
  pen.at({ x, y, scale }, () => {
    pen.oval(CREAM.light, 0, 2, 10);
    pen.box(AMBER.deep, -5, -33, 10, 10, 2);
    pen.fill(SAGE.deep, 'M-30 0C-28-34 28-34 30 0z');
    pen.line(SAGE.shade, 3, 'M-21-7q3-10 12-13');
    pen.box(AMBER.base, -31, -2, 62, 3.5, 2);
  });
}

/** A bentwood chair, seen from the side, that faces right. */
export function drawChair(pen: Pen): void {
  pen.line(WOOD.deep, 5, 'M-28 0Q-20-30-22-56Q-24-92-34-116M24 0L18-52');
  pen.line(WOOD.deep, 3, 'M-22-16Q0-50 21-16M-27-94Q-8-86-10-58');
  pen.box(WOOD.shade, -26, -57, 52, 8, 4);
  pen.box(ROSE.base, -23, -65, 48, 10, [8, 8, 2, 2]);
}

export function drawCandle(pen: Pen, seconds: number): void {
  pen.glow(AMBER.pale, 0, -24, 44, 0.75 + 0.08 * Math.sin(seconds * 5));
  pen.box(CREAM.light, -6, -16, 12, 16, 2);
  pen.box(AMBER.deep, -9, -4, 18, 4, 2);
  pen.at({ x: 0, y: -17, angle: 0.12 * Math.sin(seconds * 3.1) }, () => {
    pen.fill(AMBER.shade, 'M0 0C-7-2-3-9 0-14C3-9 7-2 0 0');
    pen.oval(AMBER.pale, 0, -3.5, 1.8, 3);
  });
}
