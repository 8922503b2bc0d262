import { grain, type Pen } from '@pocket-arcade/stage';
import { cycle, repeat } from './easel.ts';
import { AMBER, COFFEE, CREAM, DUSK, FACADE, ROSE, SAGE, WOOD } from '../palette.ts';
import { drawBush, drawFern } from './plants.ts';
import { drawBooks, drawCakeStand, drawCroissant, drawCup, drawJar, drawPendant } from './props.ts';

const WINDOW = 'M232 280h336v172H232z';

function drawBedroomWindow(pen: Pen, lit: boolean): void {
  if (lit) pen.glow(AMBER.base, 0, -34, 80, 0.4);
  for (const x of [-50, 30]) {
    pen.box(SAGE.deep, x, -60, 20, 60, 2);
    repeat(6, (slat) => pen.box(DUSK.shade, x + 4, slat * 9 - 54, 12, 2));
  }
  pen.box(CREAM.deep, -30, -66, 60, 68, [12, 12, 0, 0]);
  pen.box(lit ? AMBER.base : DUSK.shade, -25, -61, 50, 60, [8, 8, 0, 0]);
  pen.fill(lit ? ROSE.base : DUSK.base, 'M-25-56q2-5 20-5q-2 26-20 36zM25-56q-2-5-20-5q2 26 20 36z');
  pen.line(CREAM.deep, 2.5, 'M0-62V0M-26-34h52');
  drawBush(pen, 0, -4, 32, 7, 9);
  pen.box(WOOD.shade, -36, -1, 72, 12, [1, 1, 5, 5]);
}

export function drawUpperFloor(pen: Pen): void {
  pen.box(pen.ramp(80, 260, [FACADE.shade, FACADE.base, FACADE.light]), 196, 80, 568, 426);
  repeat(60, (brick) =>
    pen.faint(0.35, () =>
      pen.box(
        brick % 2 ? FACADE.light : FACADE.shade,
        200 + grain(brick, 0) * 536,
        92 + (brick % 10) * 10,
        22,
        7,
        1.5,
      ),
    ),
  );
  const roof = 'M178 84l34-56h536l34 56z';
  pen.fill(DUSK.deep, roof);
  pen.within(roof, () =>
    repeat(4, (row) =>
      repeat(28, (tile) =>
        pen.line(DUSK.shade, 2, `M${170 + tile * 22 + (row % 2) * 11} ${32 + row * 13}q11 15 22 0`),
      ),
    ),
  );
  pen.box(DUSK.base, 208, 25, 544, 5, 2);
  for (const x of [270, 286]) pen.box(ROSE.deep, x, 5, 10, 14, 2);
  pen.box(FACADE.shade, 264, 18, 38, 40);
  pen.box(FACADE.base, 260, 15, 46, 7, 2);
  pen.box(DUSK.night, 174, 80, 612, 8, 3);
  repeat(3, (index) => pen.at({ x: 300 + index * 180, y: 162 }, () => drawBedroomWindow(pen, index !== 2)));
}

/** Someone with a book and a bun, at the table in the window. */
function drawReader(pen: Pen): void {
  pen.fill(SAGE.deep, 'M-30 0q-4-52 22-56q22 0 24 26l22-4v12L14-12V0z');
  pen.oval(ROSE.light, 2, -72, 15, 16);
  pen.fill(WOOD.deep, 'M16-78q-14 2-18-4q0 16-10 20q-10-26 10-28q16-2 18 12');
  pen.oval(WOOD.deep, -13, -90, 9);
  pen.line(WOOD.deep, 1.4, 'M7-71q3 3 6 0');
  pen.oval(ROSE.base, 5, -65, 3, 2);
  pen.box(CREAM.base, -16, -60, 28, 9, 5);
  pen.fill(ROSE.deep, 'M30-24l12-32 17 4-12 32z');
  pen.line(CREAM.light, 2.5, 'M29-26l11-30');
  pen.oval(ROSE.light, 39, -28, 5.5);
}

function drawShopWindow(pen: Pen): void {
  pen.box(pen.ramp(280, 452, [AMBER.shade, AMBER.base, AMBER.light]), 232, 280, 336, 172);
  pen.faint(0.5, () => {
    for (const y of [356, 392]) pen.box(WOOD.base, 240, y, 104, 4);
    drawBooks(pen, 246, 356, 7, 28);
    repeat(3, (jar) =>
      pen.at({ x: 262 + jar * 28, y: 392, scale: 0.75 }, () =>
        drawJar(pen, cycle([COFFEE.base, ROSE.shade, SAGE.shade], jar), 30),
      ),
    );
    pen.box(WOOD.base, 500, 340, 42, 34, 2);
    pen.box(ROSE.pale, 504, 344, 34, 26);
    pen.fill(SAGE.deep, 'M504 370l12-16 8 9 5-5 9 12z');
  });
  drawPendant(pen, 372, 344, 0.6);
  drawPendant(pen, 470, 350, 0.6);
  pen.at({ x: 398, y: 454, scale: 0.95 }, () => drawReader(pen));
  pen.box(WOOD.shade, 436, 438, 66, 6, 3);
  pen.box(WOOD.shade, 466, 440, 6, 14);
  pen.at({ x: 472, y: 438, scale: 0.75 }, () => drawCup(pen, ROSE.shade));
  pen.at({ x: 270, y: 452, scale: 0.8 }, () => drawCakeStand(pen));
  pen.at({ x: 320, y: 450, scale: 0.9 }, () => drawCroissant(pen));
  pen.at({ x: 536, y: 454, scale: 0.8 }, () => drawFern(pen));
  pen.faint(0.16, () => pen.fill(CREAM.light, 'M330 280h50L270 452h-38v-18zM540 280h20L450 452h-20z'));
}

function drawAwning(pen: Pen): void {
  pen.faint(0.25, () => pen.box(WOOD.deep, 222, 290, 356, 34));
  repeat(13, (stripe) => {
    const [top, hem] = [222 + stripe * 27.4, 205 + stripe * 30];
    const [lit, shaded] = stripe % 2 ? [CREAM.base, CREAM.deep] : [ROSE.base, ROSE.deep];
    pen.fill(pen.ramp(244, 300, [shaded, lit]), `M${top} 260h27.8L${hem + 30.4} 300H${hem}z`);
    pen.fill(stripe % 2 ? CREAM.light : ROSE.light, `M${hem} 300h30v6c0 16-30 16-30 0z`);
  });
}

export function drawShopfront(pen: Pen): void {
  pen.box(SAGE.deep, 196, 196, 568, 310);
  pen.glow(AMBER.base, 420, 390, 330, 0.45);
  for (const x of [196, 580, 740]) {
    pen.box(SAGE.shade, x, 260, x === 580 ? 16 : 24, 246);
    pen.box(SAGE.base, x, 260, 4, 246);
  }
  pen.box(SAGE.shade, 186, 186, 588, 12, 3);
  pen.box(SAGE.base, 186, 186, 588, 4, 2);
  pen.box(SAGE.shade, 190, 254, 580, 8, 2);
  pen.line(AMBER.shade, 1.5, 'M214 204h532v44H214z');
  pen.glow(AMBER.base, 480, 226, 170, 0.2);
  pen.at({ x: 684, y: 237, scale: 1.25 }, () => drawCroissant(pen));
  pen.within(WINDOW, () => drawShopWindow(pen));
  pen.line(WOOD.deep, 6, WINDOW);
  pen.line(WOOD.deep, 3.5, 'M350 280v172M510 280v172');
  drawAwning(pen);
  repeat(3, (panel) => pen.line(SAGE.shade, 2, `M${238 + panel * 112} 470h100v26h-100z`));
  pen.box(CREAM.deep, 224, 452, 352, 8, 3);
  for (const x of [330, 510]) {
    drawBush(pen, x, 478, 48, 11, 15);
    pen.box(WOOD.base, x - 52, 484, 104, 26, [2, 2, 5, 5]);
    pen.line(WOOD.shade, 1.5, `M${x - 50} 493h100M${x - 50} 502h100`);
  }
}
