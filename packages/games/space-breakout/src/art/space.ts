import type { Pen } from '@pocket-arcade/stage';
import { DEEP, DUSK, LAGOON, NAVY, PLUM, ROSE, TEAL } from '../palette.ts';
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

/** The coasts are finest in the north, which is seen from close by as the horizon. */
const LAND =
  // North America
  'M-90-60-40-100q14-2 16 4t-5 5-2 4 9 1 7 4-6 5-9 2 1 5 10 3-2 8-14 8-6 12' +
  // South America
  'q-8-6-11 1t12 13 24 8 14 16-14 24-14 26q-8 4-9-16t-11-30-2-20-16-16-8-20' +
  // Europe and the west of Africa
  'M12-102q-5 5 1 7t3 4-7 3 3 4 12-1 6 3-8 5-6 6 8 3 8 4-14 6-10 14 14 12 12 14 8 26' +
  // The east of Africa, and Asia
  'q10 4 16-18t12-26-10-14 4-6 16 6T110-50 60-100' +
  // Two islands
  'M-8-91q4-3 7-1t-2 3-5-2M-3-82q3-2 5 0t-1 2-4-2';

export function paintEarth(pen: Pen): void {
  pen.faint(0.2, () => {
    for (const radius of [101, 103, 107]) pen.oval(LAGOON, 0, 0, radius);
  });
  // Its night is turned to the south, out of sight until it has closed into a globe.
  pen.at({ x: 0, y: 0, angle: 0.6 }, () =>
    paintGlobe(pen, DEEP, NAVY, () =>
      pen.at({ x: 0, y: 0, angle: -0.6 }, () => pen.faint(0.4, () => pen.fill(TEAL, LAND))),
    ),
  );
}

export function paintMoon(pen: Pen): void {
  paintGlobe(pen, TEAL, DEEP, () => {
    pen.line(DEEP, 34, 'M-40-34v.1M24 14v.1');
    pen.line(DEEP, 16, 'M-4-62v.1M-50 26v.1M44-46v.1M-16 52v.1');
  });
}

/** It is printed in the night's own inks, so that every UFO stands out against it. */
export function paintRingedPlanet(pen: Pen): void {
  pen.ring(DEEP, 12, 0, 0, 170, 40);
  paintGlobe(pen, DUSK, PLUM, () => {
    pen.faint(0.45, () => pen.line(ROSE, 16, 'M-100-62q100 30 200 0M-100-8q100 30 200 0'));
    pen.line(PLUM, 6, 'M-100-38q100 30 200 0M-100 54q100 30 200 0');
  });
  pen.line(DEEP, 12, 'M-170 0a170 40 0 0 0 340 0');
  pen.line(TEAL, 3, 'M-110-44a194 54 0 1 0 220 0');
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
