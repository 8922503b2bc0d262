import { TICKS } from '@pocket-arcade/core/cozy-cafe';
import type { Pen } from '@pocket-arcade/stage';
import { repeat, type Easel } from './easel.ts';
import { AMBER, BERRY, CREAM, DUSK, ROSE, WOOD } from '../palette.ts';

/** It lies on the seat, and hangs over the edge. */
export function drawBlanket(pen: Pen): void {
  const cloth = 'M-58 2Q-58-6-48-6H48Q58-6 58 2L60 42Q0 50-60 42z';
  repeat(13, (tassel) => pen.line(CREAM.base, 2.5, `M${tassel * 9.4 - 56.4} 42v${tassel % 12 ? 9 : 6}`));
  pen.fill(DUSK.light, cloth);
  pen.within(cloth, () => {
    pen.faint(0.35, () => {
      repeat(5, (stripe) => pen.box(CREAM.light, stripe * 24 - 52, -6, 8, 56));
      pen.line(CREAM.light, 7, 'M-60 12Q0 18 60 12M-60 31Q0 38 60 31');
    });
    pen.faint(0.35, () => pen.oval(DUSK.deep, 0, 0, 54, 7));
  });
}

function drawFace({ pen, lift }: Easel, pleased: boolean): void {
  pen.fill(AMBER.shade, 'M-26-8L-28-36-8-24Q2-27 10-24L28-37 31-10Q36 20 2 21Q-32 20-26-8');
  pen.fill(ROSE.light, 'M-23-17l-1-12 10 7zM26-18l-1-12-9 7z');
  pen.fill(CREAM.light, 'M2-2Q8 8 24 12Q17 21 2 21T-20 12Q-4 8 2-2');
  pen.line(AMBER.deep, 2.6, 'M-5-21l1 7M2-23v9M9-21l-1 7M-26 0h5M31-1h-5');
  const curve = pleased ? -6 : 5;
  pen.line(WOOD.deep, 2, `M-16 1q5 ${curve} 10 0`);
  // A visitor's hand is worth one open eye.
  if (lift('cat') > 0.5 && !pleased) {
    pen.oval(WOOD.deep, 15, 1, 4, 4.6);
    pen.oval(CREAM.light, 13.6, -0.6, 1.4);
  } else {
    pen.line(WOOD.deep, 2, `M10 1q5 ${curve} 10 0`);
  }
  pen.fill(ROSE.shade, 'M-1.5 6h7l-3.5 4z');
  pen.line(WOOD.shade, 1.2, 'M-4 13q4 2 6-3q2 5 6 3');
  pen.line(CREAM.light, 1, 'M-17 9l-17-2M-17 12l-15 4M21 9l17-2M21 12l15 4');
}

/** A ginger cat, curled up asleep. It purrs when stroked. */
export function drawCat(easel: Easel): void {
  const { pen, seconds, state } = easel;
  const pleased = state.purrTicks > 0;
  const purr = 1 - state.purrTicks / TICKS.purr;
  const stir = easel.reducedMotion ? 0 : Math.sin(Math.PI * purr);
  const breath = 1 + 0.035 * Math.sin(seconds * 1.7);
  pen.at({ x: 20, y: 0, scale: breath, stretch: 1 / breath }, () => {
    const body = 'M-62 0C-58-76 58-68 53-14Q52 0 36 0z';
    pen.fill(AMBER.shade, body);
    pen.within(body, () => {
      pen.fill(
        AMBER.deep,
        'M-22-58q9 10 4 26q-3-14-12-22zM-2-60q11 12 4 30q-2-16-13-28zM20-56q8 14-2 28q3-14-7-28zM40-46q3 12-7 21q5-12 0-24z',
      );
      pen.line(AMBER.deep, 1.6, 'M14-4Q6-22 26-24');
    });
  });
  const flick = 3 * Math.sin(seconds * 1.1) + 12 * stir;
  pen.line(AMBER.deep, 13, `M66-10Q68 2 40 0Q20 0 4 ${-2 - flick}`);
  pen.oval(CREAM.light, 3, -2.3 - flick, 9, 6.8);
  pen.oval(CREAM.light, -58, -3, 11, 5.5);
  pen.oval(CREAM.light, -24, -2, 12, 5.5);
  pen.at({ x: -46, y: -25 - 5 * stir, angle: -0.06 + 0.2 * stir }, () => drawFace(easel, pleased));
  repeat(3, (index) => {
    const life = pleased ? purr * 1.5 - index / 4 : (seconds * 0.22 + index / 3) % 1;
    if (life <= 0 || life >= 1) return;
    pen.at(
      { x: -30 + life * 22 + (pleased ? index * 18 - 24 : 0), y: -66 - life * 44, scale: 0.6 + life * 0.7 },
      () =>
        pen.faint(1.5 * Math.sin(Math.PI * life), () => {
          if (pleased) pen.fill(BERRY.base, 'M0 8C-16-2-6-14 0-5C6-14 16-2 0 8');
          else pen.line(CREAM.light, 2, 'M-4-4h8l-8 8h8');
        }),
    );
  });
}
