import { SHAPES, type LatteArt } from '@pocket-arcade/core/cozy-cafe';
import type { Pen } from '@pocket-arcade/stage';
import { cycle, repeat } from './easel.ts';
import { AMBER, BERRY, COFFEE, CREAM, DUSK, ROSE, SAGE, STEEL, WOOD } from '../palette.ts';

export function drawMachine(pen: Pen): void {
  repeat(3, (cup) => {
    pen.at({ x: cup * 56 - 84, y: -322 }, () => {
      const colour = cycle([CREAM.light, DUSK.light, CREAM.light], cup);
      pen.ring(colour, 4, 21, -11, 6);
      pen.fill(colour, 'M-21 0Q-21-22-9-23v-3H9v3Q21-22 21 0');
    });
  });
  pen.box(SAGE.deep, -150, -200, 300, 170);
  pen.box(STEEL.shade, -122, -200, 244, 170);
  pen.faint(0.3, () => pen.fill(STEEL.light, 'M-60-190h40l-70 152h-32v-17zM0-190h12l-70 152h-12z'));
  pen.faint(0.35, () => pen.box(STEEL.deep, -150, -192, 300, 22));
  pen.box(BERRY.shade, -170, -322, 340, 132, [42, 42, 10, 10]);
  pen.box(BERRY.base, -170, -322, 326, 118, [42, 38, 6, 6]);
  pen.line(ROSE.light, 7, 'M-154-274q0-32 30-33H-30M-10-307h14');
  pen.box(CREAM.base, -170, -214, 340, 9);
  pen.oval(AMBER.deep, 0, -256, 36);
  pen.oval(AMBER.base, 0, -258, 35);
  pen.oval(CREAM.light, 0, -258, 28);
  repeat(7, (mark) =>
    pen.at({ x: 0, y: -258, angle: (mark - 3) * 0.66 }, () =>
      pen.line(mark > 4 ? BERRY.base : WOOD.shade, 2, 'M0-19v-5'),
    ),
  );
  for (const x of [-122, -80, 80, 122]) {
    pen.oval(BERRY.shade, x, -251, 15);
    pen.oval(CREAM.base, x, -254, 14);
    pen.oval(x < 0 ? WOOD.shade : SAGE.shade, x, -254, 8);
  }
  pen.box(STEEL.light, -46, -190, 92, 24, [0, 0, 8, 8]);
  pen.line(WOOD.deep, 17, 'M-70-154l-58 8');
  pen.line(STEEL.base, 9, 'M-30-157l-36 3');
  pen.box(STEEL.base, -36, -166, 72, 22, [0, 0, 16, 16]);
  pen.line(STEEL.light, 6, 'M-11-134q0-10 11-10t11 10');
  pen.line(STEEL.light, 7, 'M104-188v26q0 8 5 14l20 68');
  pen.line(WOOD.deep, 11, 'M111-142l6 20');
  pen.box(BERRY.shade, -170, -38, 340, 38, [8, 8, 4, 4]);
  pen.box(BERRY.base, -170, -38, 326, 26, [8, 0, 0, 0]);
  pen.box(STEEL.light, -140, -43, 280, 11, 4);
  repeat(13, (slot) => pen.box(STEEL.shade, slot * 20 - 125, -40, 10, 4, 2));
}

export function drawGrinder(pen: Pen): void {
  pen.box(WOOD.base, -56, -122, 112, 108);
  pen.box(WOOD.shade, 40, -122, 16, 108);
  pen.box(WOOD.light, -66, -136, 132, 16, 5);
  pen.box(WOOD.shade, -68, -18, 136, 18, 5);
  pen.oval(CREAM.base, -6, -96, 20, 14);
  drawBean(pen, -6, -96, 0.5);
  pen.box(STEEL.shade, -5, -238, 10, 40);
  pen.fill(AMBER.deep, 'M-34-136Q-66-156-68-200H68Q66-156 34-136');
  pen.fill(AMBER.shade, 'M-30-138Q-64-156-68-200H50Q50-156 20-138');
  pen.line(AMBER.light, 5, 'M-52-186q4 22 20 34');
}

export function drawBean(pen: Pen, x: number, y: number, angle: number): void {
  pen.at({ x, y, angle }, () => {
    pen.oval(COFFEE.base, 0, 0, 10, 7);
    pen.line(COFFEE.deep, 1.6, 'M-8 1q4-3 8-1t8-1');
  });
}

export function drawJug(pen: Pen): void {
  pen.line(CREAM.light, 11, 'M42-108Q84-114 82-78Q80-46 48-42');
  const body = 'M-44 0Q-54 0-52-14L-42-104-64-134H42L52-14Q54 0 44 0z';
  pen.fill(CREAM.light, body);
  pen.within(body, () => {
    pen.fill(CREAM.shade, 'M22-134h40V0H20Q34-20 22-134');
    pen.box(DUSK.light, -60, -34, 120, 12);
    pen.box(DUSK.light, -60, -17, 120, 4);
    pen.box(DUSK.light, -70, -134, 120, 7);
  });
  pen.fill(DUSK.light, 'M-6-100C6-82 12-74 12-66a18 16 0 0 1-36 0C-24-74-18-82-6-100');
}

/** The barista's hand on the jug's handle, with a sleeve long enough to leave the picture. */
export function drawHand(pen: Pen): void {
  pen.at({ x: 82, y: -78, angle: 0.95 }, () => {
    pen.fill(ROSE.light, 'M-6-26Q22-36 62-19V21Q24 36 0 26z');
    pen.line(ROSE.light, 15, 'M22-22Q2-42-20-34');
    repeat(4, (finger) => {
      pen.line(ROSE.base, 15, `M6 ${finger * 13 - 15}h-22`);
      pen.line(ROSE.light, 12, `M12 ${finger * 13 - 16}h-28`);
    });
    pen.fill(DUSK.base, 'M76-28Q130-46 1200-70V70Q130 48 76 30z');
    pen.fill(DUSK.shade, 'M76 18Q130 30 1200 44V70Q130 48 76 30z');
    pen.box(DUSK.light, 54, -29, 30, 60, 8);
    pen.line(DUSK.base, 2, 'M60-16h18M60-4h18M60 8h18M60 20h18');
  });
}

export function drawBell(pen: Pen): void {
  pen.fill(AMBER.deep, SHAPES.bell);
  pen.fill(AMBER.base, 'M-50-16Q-48-68 0-72Q34-64 34-16z');
  pen.line(AMBER.pale, 5, 'M-34-32q4-20 20-26');
  pen.box(AMBER.base, -16, -95, 32, 10, 5);
  pen.box(WOOD.deep, -59, -17, 118, 17, [8, 8, 2, 2]);
}

export const LATTE_ART: Record<LatteArt, (pen: Pen) => void> = {
  heart(pen) {
    const heart = 'M0 34C-62-4-26-52 0-20C26-52 62-4 0 34';
    for (const [index, scale] of [1.1, 0.8, 0.66, 0.4, 0.28].entries())
      pen.at({ x: 0, y: 0, scale }, () => pen.fill(index % 2 ? COFFEE.crema : CREAM.light, heart));
  },
  fern(pen) {
    repeat(5, (tier) =>
      pen.at({ x: 0, y: 38 - tier * 14, scale: 1.1 - tier * 0.19 }, () =>
        pen.fill(CREAM.light, 'M0 0Q-36 0-38-30Q-22-8 0-11Q22-8 38-30Q36 0 0 0'),
      ),
    );
    pen.fill(CREAM.light, 'M0-26C-16-36-6-46 0-39C6-46 16-36 0-26');
    pen.line(CREAM.light, 2, 'M0-28V42');
  },
  cat(pen) {
    pen.fill(CREAM.light, 'M-32-6L-32-36-12-24Q0-27 12-24L32-36V-6Q42 32 0 33Q-42 32-32-6');
    pen.line(
      COFFEE.base,
      2.6,
      'M-21 2q6-8 12 0M9 2q6-8 12 0M-8 15q5 5 8-4q3 9 8 4M-24 12l-9-1M-23 18l-8 3M24 12l9-1M23 18l8 3',
    );
  },
};

/** A cup 110 wide, seen from a little above. `coffee` and `milk` are how far each has been poured. */
export function drawLatte(pen: Pen, art: LatteArt, coffee: number, milk: number): void {
  pen.ring(ROSE.light, 8, 55, -36, 14);
  pen.fill(ROSE.light, 'M-54-58H54Q52-8 24-4v4H-24v-4Q-52-8-54-58');
  pen.fill(ROSE.base, 'M36-58H54Q52-8 24-4v4H6Q36-14 36-58');
  pen.oval(CREAM.light, 0, -58, 54, 20);
  pen.oval(CREAM.shade, 0, -58, 48, 16);
  pen.fill(CREAM.base, 'M-34-47q34-22 68 0q-34 10-68 0');
  if (coffee === 0) return;
  pen.within('M-48-58a48 16 0 1 0 96 0a48 16 0 1 0-96 0', () => {
    const y = -58 + 26 * (1 - 0.7 * coffee - 0.3 * milk);
    pen.oval(COFFEE.base, 0, y, 48, 16);
    pen.faint(milk * 2, () => pen.oval(COFFEE.crema, 0, y, 45, 14.5));
    if (milk > 0) pen.at({ x: 0, y, scale: 0.3 * milk, stretch: 2.8 }, () => LATTE_ART[art](pen));
  });
}

/** The finished cup on its saucer, seen from above, 200 across. */
export function drawLatteFromAbove(pen: Pen, art: LatteArt): void {
  pen.faint(0.3, () => pen.oval(WOOD.deep, 4, 7, 100));
  pen.oval(ROSE.light, 0, 0, 100);
  pen.ring(ROSE.pale, 2, 0, 0, 92);
  pen.oval(ROSE.base, 3, 5, 71);
  pen.at({ x: 0, y: 0, angle: 0.45 }, () => pen.box(CREAM.base, 60, -10, 42, 20, 9));
  pen.at({ x: -70, y: 44, angle: -0.6 }, () => {
    pen.line(AMBER.deep, 4, 'M0-14V44');
    pen.oval(AMBER.deep, 0, -24, 9, 14);
    pen.oval(AMBER.base, -1, -25, 5, 9);
  });
  pen.oval(CREAM.light, 0, 0, 68);
  pen.oval(COFFEE.base, 0, 0, 60);
  pen.oval(COFFEE.crema, 1, 1, 55);
  LATTE_ART[art](pen);
}
