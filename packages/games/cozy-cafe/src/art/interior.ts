import { SHAPES, SPOTS } from '@pocket-arcade/core/cozy-cafe';
import { grain, type Drawing, type Pen } from '@pocket-arcade/stage';
import { cycle, repeat } from './easel.ts';
import { AMBER, BERRY, COFFEE, CREAM, DUSK, ROSE, SAGE, WALL, WOOD } from '../palette.ts';
import { drawFern, drawMonstera, drawVine } from './plants.ts';
import {
  drawCakeStand,
  drawChair,
  drawCroissant,
  drawCup,
  drawJar,
  drawShadow,
  drawShelf,
  drawTeapot,
} from './props.ts';
import { drawSkyline } from './weather.ts';

export const WINDOW = 'M178 330V170C178 60 358 60 358 170V330z';

const RUG = [
  [0, SAGE.deep],
  [3, AMBER.shade],
  [5, SAGE.deep],
  [10, SAGE.shade],
  [13, SAGE.deep],
  [19, SAGE.shade],
] as const;

/** Striped paper with sprigs on it, from the top of the scene. `scale` is how near it is. */
export function drawWallpaper(pen: Pen, height: number, scale: number): void {
  pen.box(pen.ramp(0, height, [WALL.top, WALL.base, WALL.base, WALL.low]), 0, 0, 960, height);
  repeat(Math.ceil(20 / scale), (stripe) => {
    const x = stripe * 48 * scale;
    pen.faint(0.13, () => pen.box(CREAM.light, x, 0, 24 * scale, height));
    repeat(Math.floor(height / 56 / scale), (row) =>
      pen.at({ x: x + 36 * scale, y: (row * 56 + 14 + (stripe % 2) * 28) * scale, scale }, () =>
        pen.faint(0.24, () =>
          pen.fill(ROSE.shade, 'M0 6Q-7 3-6-3Q-1-1 0 6Q1-1 6-3Q7 3 0 6M0 0Q-3-5 0-9Q3-5 0 0'),
        ),
      ),
    );
  });
}

/** Darkens the corners, so that the lamps seem to be the only light. */
export function drawDimCorners(pen: Pen): void {
  for (const x of [-40, 1000]) for (const y of [-20, 640]) pen.glow(WOOD.deep, x, y, 420, 0.6);
}

function drawFloor(pen: Pen): void {
  pen.box(SAGE.shade, 0, 352, 960, 120);
  repeat(40, (plank) => pen.box(SAGE.base, plank * 24 + 1, 358, 22, 104));
  pen.box(CREAM.base, 0, 348, 960, 9);
  pen.faint(0.15, () => pen.box(WOOD.deep, 0, 357, 960, 5));
  pen.box(SAGE.deep, 0, 458, 960, 14);
  pen.box(pen.ramp(470, 600, [WOOD.shade, WOOD.base, WOOD.base]), 0, 470, 960, 130);
  for (const [row, y] of [470, 486, 506, 531, 562].entries()) {
    pen.faint(0.5, () => pen.box(WOOD.shade, 0, y, 960, 1.6));
    repeat(5, (joint) => {
      const x = (joint + grain(row * 5 + joint, 0) * 0.6) * 200;
      pen.faint(0.16, () => pen.box(joint % 2 ? WOOD.pale : WOOD.deep, x, y + 1, 130, 15 + row * 5));
    });
  }
  for (const [inset, colour] of RUG) pen.oval(colour, 300, 562, 226 - inset * 2.6, 34 - inset);
}

function drawWindowSeat(pen: Pen): void {
  pen.within(WINDOW, () => {
    pen.box(pen.ramp(80, 320, [DUSK.deep, DUSK.base, DUSK.haze]), 170, 70, 200, 270);
    pen.glow(DUSK.rain, 306, 138, 60, 0.5);
    pen.oval(CREAM.base, 306, 138, 15);
    pen.at({ x: 120, y: 332, scale: 0.6 }, () => drawSkyline(pen, DUSK.base, 0, 210, 3));
    pen.at({ x: 60, y: 332, scale: 0.75 }, () => drawSkyline(pen, DUSK.deep, 0, 110, 8));
  });
  drawShadow(pen, 268, 486, 126, 7);
  pen.box(WOOD.shade, 156, 392, 224, 92);
  repeat(2, (side) => {
    pen.box(WOOD.deep, 168 + side * 104, 410, 96, 60, 4);
    pen.box(WOOD.base, 170 + side * 104, 412, 92, 56, 3);
    pen.oval(AMBER.shade, 216 + side * 104, 428, 4);
  });
  pen.box(ROSE.deep, 152, 368, 232, 30, 13);
  pen.box(ROSE.shade, 152, 366, 232, 24, 12);
}

/** What lies over the rain: the window's frame, its curtains and the cushions under it. */
export function drawWindowBars(pen: Pen): void {
  pen.line(CREAM.base, 4, 'M268 88V330M178 172h180M178 252h180');
  pen.line(CREAM.base, 10, WINDOW);
  pen.box(CREAM.light, 166, 328, 204, 10, 3);
  for (const stretch of [1, -1]) {
    pen.at({ x: 268, y: 0, stretch }, () => {
      pen.fill(ROSE.base, 'M-118 76h62q0 110-44 170q14 50 10 98q-14 6-28 0z');
      pen.fill(
        ROSE.shade,
        'M-104 76h7q2 100-13 168q2-80 6-168M-80 76h7q-4 100-32 168q24-84 25-168M-110 252q6 50 2 94h-5z',
      );
      pen.box(AMBER.base, -120, 242, 23, 8, 4);
      pen.oval(WOOD.shade, -122, 76, 6);
    });
  }
  pen.line(WOOD.shade, 5, 'M148 76h240');
  const cushion = 'M-26-24Q0-19 26-24Q21 0 26 22Q0 18-26 22Q-21 0-26-24';
  pen.at({ x: 356, y: 352, angle: 0.16, scale: 0.85 }, () => {
    pen.fill(SAGE.deep, cushion);
    repeat(9, (dot) => pen.oval(SAGE.light, (dot % 3) * 13 - 13, Math.floor(dot / 3) * 12 - 13, 2));
  });
  pen.at({ x: 180, y: 353, angle: -0.2, scale: 0.8 }, () => {
    pen.fill(CREAM.light, cushion);
    pen.line(AMBER.shade, 3, 'M-12-19v37M0-18v35M12-19v37');
  });
}

export function drawTiles(pen: Pen, left: number, top: number, rows: number, size: number): void {
  pen.box(CREAM.base, left, top, 960 - left, rows * size);
  pen.within(`M${left} ${top}H960v${rows * size}H${left}z`, () =>
    repeat(rows, (row) =>
      repeat((960 - left) / size / 2 + 1, (tile) =>
        pen.box(
          grain(row * 31 + tile, 0) > 0.78 ? SAGE.base : SAGE.light,
          left + (tile * 2 - (row % 2)) * size + 1,
          top + row * size + 1,
          size * 1.95 - 1,
          size * 0.95 - 1,
          size / 9,
        ),
      ),
    ),
  );
}

function drawCounter(pen: Pen): void {
  drawTiles(pen, 676, 256, 8, 17);
  drawShelf(pen, 852, 146, 108);
  drawShelf(pen, 852, 216, 108);
  repeat(3, (jar) =>
    pen.at({ x: 874 + jar * 31, y: 216 }, () =>
      drawJar(pen, cycle([COFFEE.base, BERRY.base, SAGE.shade], jar), 42 - jar * 6),
    ),
  );
  pen.at({ x: 884, y: 146, scale: 0.85 }, () => drawTeapot(pen));
  pen.at({ x: 936, y: 146, scale: 0.85 }, () => drawFern(pen, CREAM.light, CREAM.shade));
  repeat(3, (mug) =>
    pen.at({ x: 880 + mug * 27, y: 236, angle: 0.35 }, () => {
      const colour = cycle([ROSE.shade, SAGE.shade, DUSK.light], mug);
      pen.ring(colour, 2.5, 0, -4, 4.5);
      pen.box(colour, -10, -1, 20, 16, [2, 6, 6, 2]);
    }),
  );
  drawShadow(pen, 830, 528, 180, 9);
  pen.box(SAGE.deep, 678, 400, 282, 126);
  repeat(20, (flute) => pen.box(SAGE.shade, 682 + flute * 14, 414, 10, 98, 5));
  pen.faint(0.25, () => pen.box(WOOD.deep, 678, 404, 282, 16));
  pen.box(WOOD.deep, 678, 516, 282, 10);
  pen.box(WOOD.light, 664, 390, 296, 17, [6, 0, 0, 6]);
  pen.box(WOOD.pale, 664, 390, 296, 6, [6, 0, 0, 0]);
  pen.at({ x: 906, y: 391, scale: 1.1 }, () => drawCakeStand(pen));
  repeat(3, (cup) =>
    pen.box(cycle([CREAM.light, ROSE.base, AMBER.base], cup), 682, 378 - cup * 11, 26, 12, [1, 1, 9, 9]),
  );
}

function drawClock(pen: Pen): void {
  pen.oval(WOOD.shade, 0, 0, 30);
  pen.oval(CREAM.light, 0, 0, 25);
  repeat(12, (hour) =>
    pen.at({ x: 0, y: 0, angle: (hour * Math.PI) / 6 }, () => pen.line(WOOD.light, 1.6, 'M0-19v-2')),
  );
  pen.line(WOOD.deep, 2.4, 'M-8 9L0 0l14-8');
}

export const INTERIOR: readonly Drawing[] = [
  (pen) => drawWallpaper(pen, 352, 1),
  (pen) => {
    drawFloor(pen);
    pen.at(SPOTS.exit, () => pen.line(CREAM.base, 13, SHAPES.door));
    pen.fill(ROSE.deep, 'M24 481h100l6 17H14z');
    pen.line(ROSE.base, 1.5, 'M28 485h92l3 9H23z');
  },
  (pen) => {
    drawWindowSeat(pen);
    drawCounter(pen);
    pen.glow(AMBER.light, 330, 540, 240, 0.3);
  },
  (pen) => {
    drawVine(pen, 670, 30, 12);
    drawVine(pen, 856, 30, 7);
    drawDimCorners(pen);
    pen.at({ x: 75, y: 152, scale: 0.85 }, () => drawClock(pen));
    pen.box(WOOD.shade, 0, 0, 960, 24);
    pen.box(WOOD.deep, 0, 0, 960, 8);
    pen.faint(0.2, () => pen.box(WOOD.deep, 0, 24, 960, 7));
  },
];

export function drawForeground(pen: Pen): void {
  for (const [x, radius] of [
    [268, 44],
    [166, 40],
    [372, 40],
    [716, 34],
    [796, 34],
  ] as const)
    drawShadow(pen, x, 574, radius);
  pen.at({ x: 168, y: 574 }, () => drawChair(pen));
  pen.at({ x: 370, y: 574, stretch: -1 }, () => drawChair(pen));
  pen.line(WOOD.deep, 7, 'M268 500v54M240 573q22-2 28-22q6 20 28 22');
  pen.fill(
    CREAM.base,
    'M202 484h132q6 16 4 34q-9 8-17 0q-9 9-18 1q-9 9-18 1q-8 8-17 0q-9 8-17 0q-9 8-18-1q-9 8-18-1q-8 8-17 0q-2-18 4-34',
  );
  pen.line(ROSE.base, 2, 'M200 510q68 5 136 0');
  pen.oval(CREAM.light, 268, 484, 67, 8);
  pen.at({ x: 228, y: 486, scale: 0.9 }, () => drawCup(pen, ROSE.base));
  for (const x of [716, 796]) {
    pen.line(WOOD.deep, 5, `M${x - 14} 484l-12 90M${x + 14} 484l12 90M${x - 20} 540h40`);
    pen.box(WOOD.shade, x - 28, 478, 56, 9, 4);
    pen.box(ROSE.base, x - 29, 466, 58, 15, [12, 12, 3, 3]);
  }
  pen.at({ x: 934, y: 616, scale: 1 }, () => drawMonstera(pen));
  pen.at({ x: 288, y: 489, scale: 0.55 }, () => drawCroissant(pen));
}
