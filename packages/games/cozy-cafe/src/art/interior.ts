import { SHAPES, SPOTS } from '@pocket-arcade/core/cozy-cafe';
import { grain, type Drawing, type Pen } from '@pocket-arcade/stage';
import { across, band, cycle, repeat, seenBy } from './easel.ts';
import { AMBER, BERRY, COFFEE, CREAM, DUSK, ROSE, SAGE, WALL, WOOD } from '../palette.ts';
import { drawFern, drawMonstera, drawVine } from './plants.ts';
import { drawCakeStand, drawChair, drawJar, drawShadow, drawShelf, drawTeapot } from './props.ts';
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

/** Striped paper with sprigs on it, down to a height. `scale` is how near it is. */
export function drawWallpaper(pen: Pen, height: number, scale: number): void {
  const top = seenBy(pen).y;
  const firstRow = Math.floor(top / 56 / scale);
  band(pen, pen.ramp(0, height, [WALL.top, WALL.base, WALL.base, WALL.low]), top, height);
  across(pen, 48 * scale, (x, stripe) => {
    pen.faint(0.13, () => pen.box(CREAM.light, x, top, 24 * scale, height - top));
    repeat(Math.floor(height / 56 / scale) - firstRow, (row) =>
      pen.at(
        { x: x + 36 * scale, y: ((firstRow + row) * 56 + 14 + Math.abs(stripe % 2) * 28) * scale, scale },
        () =>
          pen.faint(0.24, () =>
            pen.fill(ROSE.shade, 'M0 6Q-7 3-6-3Q-1-1 0 6Q1-1 6-3Q7 3 0 6M0 0Q-3-5 0-9Q3-5 0 0'),
          ),
      ),
    );
  });
}

/** Darkens the corners, so that the lamps seem to be the only light. */
export function drawDimCorners(pen: Pen): void {
  const { x, y, width, height } = seenBy(pen);
  const reach = 0.7 * Math.min(width, height);
  for (const side of [x - 40, x + width + 40])
    for (const end of [y - 20, y + height + 40]) pen.glow(WOOD.deep, side, end, reach, 0.6);
}

export function drawRug(pen: Pen, x: number, y: number, radius: number, upright: number): void {
  for (const [inset, colour] of RUG) pen.oval(colour, x, y, radius - inset * 2.6, upright * (1 - inset / 34));
}

function drawFloor(pen: Pen): void {
  band(pen, SAGE.shade, 352, 472);
  across(pen, 24, (x) => pen.box(SAGE.base, x + 1, 358, 22, 104));
  band(pen, CREAM.base, 348, 357);
  pen.faint(0.15, () => band(pen, WOOD.deep, 357, 362));
  band(pen, SAGE.deep, 458, 472);
  band(pen, pen.ramp(470, 600, [WOOD.shade, WOOD.base, WOOD.base]), 470);
  repeat(14, (row) => {
    const y = 470 + row * (13 + 2.5 * row);
    pen.faint(0.5, () => band(pen, WOOD.shade, y, y + 1.6));
    across(pen, 200, (left, joint) => {
      const x = left + grain(row * 5 + joint, 0) * 120;
      pen.faint(0.16, () => pen.box(joint % 2 ? WOOD.pale : WOOD.deep, x, y + 1, 130, 15 + row * 5));
    });
  });
}

function drawCeiling(pen: Pen): void {
  const top = Math.min(seenBy(pen).y, 0);
  band(pen, WOOD.deep, top, 8);
  across(pen, 96, (x) => pen.fill(WOOD.shade, `M${x} 0h20L${x + 24 + ((x - 675) * top) / -500} ${top}h-28z`));
  band(pen, WOOD.shade, 8, 24);
  pen.faint(0.2, () => band(pen, WOOD.deep, 24, 31));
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
  const seen = seenBy(pen);
  const width = seen.x + seen.width - left;
  pen.box(CREAM.base, left, top, width, rows * size);
  pen.within(`M${left} ${top}h${width}v${rows * size}H${left}z`, () =>
    repeat(rows, (row) =>
      repeat(width / size / 2 + 1, (tile) =>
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
  drawShelf(pen, 852, 146, 200);
  drawShelf(pen, 852, 216, 200);
  repeat(6, (jar) =>
    pen.at({ x: 874 + jar * 31, y: 216 }, () =>
      drawJar(pen, cycle([COFFEE.base, BERRY.base, SAGE.shade], jar), 42 - (jar % 3) * 6),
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
  pen.within('M664 380h9999v160H664z', () => {
    band(pen, SAGE.deep, 400, 526);
    across(pen, 14, (x) => pen.box(SAGE.shade, x + 10, 414, 10, 98, 5));
    pen.faint(0.25, () => band(pen, WOOD.deep, 404, 420));
    band(pen, WOOD.deep, 516, 526);
    band(pen, WOOD.light, 390, 407);
    band(pen, WOOD.pale, 390, 396);
  });
  pen.at({ x: 1040, y: 391, scale: 1.5 }, () => drawFern(pen));
  pen.at({ x: 1130, y: 391, scale: 1.3 }, () => drawTeapot(pen));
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
    pen.at({ x: -140, y: 500, scale: 1.3 }, () => drawMonstera(pen));
    drawCeiling(pen);
  },
];

/** The round table, which stands at 268, 574. */
export function drawTable(pen: Pen): void {
  drawShadow(pen, 268, 574, 44);
  pen.line(WOOD.deep, 7, 'M268 500v54M240 573q22-2 28-22q6 20 28 22');
  pen.fill(
    CREAM.base,
    'M202 484h132q6 16 4 34q-9 8-17 0q-9 9-18 1q-9 9-18 1q-8 8-17 0q-9 8-17 0q-9 8-18-1q-9 8-18-1q-8 8-17 0q-2-18 4-34',
  );
  pen.line(ROSE.base, 2, 'M200 510q68 5 136 0');
  pen.oval(CREAM.light, 268, 484, 67, 8);
}

/** The chairs on their rug, the stools at the counter and the plant beside them. */
export function drawSeats(pen: Pen, hasChairs: boolean): void {
  if (hasChairs) drawRug(pen, 300, 562, 226, 34);
  for (const stretch of hasChairs ? [1, -1] : []) {
    drawShadow(pen, 269 - 102 * stretch, 574, 40);
    pen.at({ x: 269 - 101 * stretch, y: 574, stretch }, () => drawChair(pen));
  }
  for (const x of [716, 796]) {
    drawShadow(pen, x, 574, 34);
    pen.line(WOOD.deep, 5, `M${x - 14} 484l-12 90M${x + 14} 484l12 90M${x - 20} 540h40`);
    pen.box(WOOD.shade, x - 28, 478, 56, 9, 4);
    pen.box(ROSE.base, x - 29, 466, 58, 15, [12, 12, 3, 3]);
  }
  pen.at({ x: 934, y: 624, scale: 0.85 }, () => drawMonstera(pen));
}
