import { createRandom, type Random } from '@pocket-arcade/core';
import { FIELD } from '@pocket-arcade/core/bubbles';
import type { Pen } from '@pocket-arcade/stage';
import { faded, type Water } from '../palette.ts';

const SUN = { x: 240, y: -90 };

/** Two ranges of cliffs. The nearer has an arch in it. */
const RANGES = [
  'M0 130q30-14 44 14t36 30q24 2 32 34t58 14q34-18 60 4t70-2q20-10 40-4t50-40q8-50 44-52t46-20V320H0',
  'M0 190q40-20 70 10t70 40q60 24 130 14q24-4 26-34t22-44q20-16 50-10t42 34q30-20 70-20V320H384q4-70-6-100t-28-24q-24 2-26 40t-8 84H0',
];
const SAND = 'M0 270Q120 254 230 268T480 262V320H0';
const BOULDER = 'M-30 6C-34-12-24-25-6-26C16-28 33-20 31 4Q30 14 0 14T-30 6';

/** From the back to the front: where each stands, and its size. */
const ROCKS = [
  [8, 204, 1.5],
  [474, 196, 1.4],
  [58, 250, 1.6],
  [424, 250, 1.7],
  [126, 276, 1.15],
  [356, 278, 1.05],
  [10, 290, 1.7],
  [476, 288, 1.6],
  [84, 318, 1.5],
  [402, 322, 1.5],
  [180, 280, 0.4],
  [304, 300, 0.3],
] as const;

function paintRock(pen: Pen, { rock: [shade, base, light] }: Water, random: Random): void {
  pen.faint(0.3, () => pen.oval(shade, 0, 12, 38, 5));
  pen.fill(shade, BOULDER);
  pen.within(BOULDER, () => {
    pen.oval(base, -3, -14, 33, 20);
    pen.fill(light, 'M-34-30V-14q6 4 10-1q4 5 10-1q8 5 14-1q6 4 12 0q10 6 22 2V-30');
    for (let pore = 0; pore < 7; pore++) {
      const size = random.between(0.8, 2.2);
      pen.faint(0.5, () =>
        pen.oval(shade, random.between(-24, 24), random.between(-10, 3), size, size * 0.7),
      );
    }
  });
}

/** Shafts of light, each made soft by many coats. */
function paintRays(pen: Pen, light: string, random: Random): void {
  const ink = pen.ramp(60, 380, [light, faded(light)]);
  for (let angle = -1.1; angle < 1.1; angle += random.between(0.16, 0.32)) {
    const width = random.between(3, 9);
    pen.at({ ...SUN, angle }, () => {
      for (let coat = 2; coat < 6; coat++)
        pen.faint(0.05, () => pen.fill(ink, `M0 0L${coat * width} 400H${-coat * width}`));
    });
  }
}

/** All that stands still, from the water to the nearest rocks. */
export function paintSea(pen: Pen, water: Water): void {
  const { depths, light, far, sand } = water;
  const random = createRandom(4);
  pen.box(pen.ramp(0, 270, depths), 0, 0, FIELD.width, FIELD.height);
  pen.glow(light, SUN.x, -30, 210, 0.6);
  for (const range of RANGES) pen.faint(0.5, () => pen.fill(pen.ramp(150, 310, [far, faded(far)]), range));
  paintRays(pen, light, random);

  pen.fill(pen.ramp(258, 320, sand.toReversed()), SAND);
  for (let ripple = 0; ripple < 26; ripple++) {
    const start = `M${random.between(110, 350)} ${274 + ripple * 1.8}`;
    pen.line(sand[ripple % 2 ? 0 : 2], 0.9, `${start}q5-2 10 0t10 0`);
  }
  for (const [x, y, scale] of ROCKS) pen.at({ x, y, scale }, () => paintRock(pen, water, random));
}

/** The underside of the waves. */
export function paintSurface(pen: Pen, light: string, seconds: number): void {
  for (let wave = 0; wave < 3; wave++) {
    let path = 'M0 0';
    for (let x = 0; x <= FIELD.width; x += 8)
      path += `L${x} ${4 + 6 * wave + 2.5 * Math.sin(x / (19 + 9 * wave) + seconds * (wave - 0.6))}`;
    pen.faint(0.09, () => pen.fill(light, `${path}V0`));
  }
}
