import type { Pen } from '@pocket-arcade/stage';
import { DEEP, GREEN, LAGOON, MUSTARD, ORANGE, PINK, PLUM, ROSE, TEAL } from '../palette.ts';
import { dashed } from './paper.ts';

const DISC = 'M-100 0a100 100 0 0 0 200 0 100 100 0 0 0-200 0';

/** A globe with a radius of 100, which turns from the light through rows of printer's dots. */
export function paintGlobe(pen: Pen, ink: string, shade: string, paintFace?: () => void): void {
  pen.oval(ink, 0, 0, 100);
  pen.within(DISC, () => {
    paintFace?.();
    pen.ring(shade, 40, -16, -16, 126);
    dashed(pen, [0, 6], () => {
      for (let row = 0; row < 4; row++) pen.ring(shade, 4.6 - row, -16, -16, 104 - 5 * row);
    });
  });
}

export function paintEarth(pen: Pen): void {
  pen.ring(LAGOON, 0.6, 0, 0, 104);
  paintGlobe(pen, TEAL, DEEP, () => {
    pen.fill(
      GREEN,
      'M-84-58l30-26 26-6 4 8 12-4 6 12-16 8 2 12-16 10-2 12-10-6-6 8 18 16 26 4 18 16-14 26-16 34-10-36-14-22 4-16-22-14-4-22M8-88l14-8 40 14 36 44-20 6-12-12-6 10 16 16-6 30-16 26-12-30-4-18-22-6-2-20 18-10 16 2-4-10-18 2-4-10 10-8',
    );
  });
}

export function paintMoon(pen: Pen): void {
  paintGlobe(pen, MUSTARD, ORANGE, () => {
    pen.line(ORANGE, 34, 'M-40-34v.1M24 14v.1');
    pen.line(ORANGE, 16, 'M-4-62v.1M-50 26v.1M44-46v.1M-16 52v.1');
  });
}

export function paintRingedPlanet(pen: Pen): void {
  pen.ring(ORANGE, 12, 0, 0, 170, 40);
  paintGlobe(pen, ROSE, PLUM, () => {
    pen.faint(0.45, () => pen.line(PINK, 16, 'M-100-62q100 30 200 0M-100-8q100 30 200 0'));
    pen.line(PLUM, 6, 'M-100-38q100 30 200 0M-100 54q100 30 200 0');
  });
  pen.line(ORANGE, 12, 'M-170 0a170 40 0 0 0 340 0');
  pen.line(MUSTARD, 3, 'M-110-44a194 54 0 1 0 220 0');
}

/** A planet, and the paths of its moons. */
export function paintSystem(pen: Pen, time: number): void {
  for (const radius of [150, 210, 280]) {
    const angle = radius + time / radius / 2;
    pen.ring(DEEP, 3, 0, 0, radius);
    pen.oval(LAGOON, radius * Math.cos(angle), radius * Math.sin(angle), radius / 16);
  }
  paintGlobe(pen, TEAL, DEEP, () => pen.line(LAGOON, 16, 'M-100-50H0m30 0h60M-70-14H60M-100 24h70m30 0h90'));
}

export function paintSputnik(pen: Pen): void {
  pen.line(LAGOON, 2, 'M0-14l130-26M0-5l150-4M0 5l140 14M0 14l116 34');
  pen.oval(LAGOON, 0, 0, 20);
  pen.line(DEEP, 2, 'M2-20q-12 20 0 40');
}
