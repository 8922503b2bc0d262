import { createRandom, type Random } from '@pocket-arcade/core';
import { FIELD } from '@pocket-arcade/core/bubbles';
import type { Pen } from '@pocket-arcade/stage';
import { faded, type Water } from '../palette.ts';
import { paintKelp } from './life.ts';

const SUN = { x: 130, y: -110 };

/** Cliffs, one with an arch in it. */
const FAR_REEF =
  'M0 168q16-10 28 2t22 12q14 2 16 24t26 22q20 0 34 16t64 6q30-14 58-6t52-6q12-6 14-32t20-44q14-26 50-24t44 20q16 4 22 16t30 6V320H420q-2-70-12-100t-32-30q-26 2-30 40t-8 90H0';
const MIDDLE_REEF =
  'M0 246q20-14 40-4t26 20q26-10 48 6t50 20q40-8 80 0t70-4q12-20 38-18t32 2q10-24 40-24t56-12V320H0';
const NEAR_REEF = 'M0 282q22-12 42 2t24 16q30-8 52 8t90 6q70-8 120-2t62-10q10-18 36-14t54-14V320H0';

/** A coral that forks upwards from the origin. */
function paintBranch(pen: Pen, ink: string, size: number, random: Random): void {
  pen.line(ink, size * 0.3, `M0 0Q${random.between(-2, 2)} ${-size / 2} 0 ${-size}`);
  if (size < 4.5) return;
  for (const side of [-1, 1]) {
    pen.at({ x: 0, y: -size, angle: side * random.between(0.25, 0.6) }, () =>
      paintBranch(pen, ink, size * random.between(0.62, 0.84), random),
    );
  }
}

/** Three tube sponges. */
function paintSponges(pen: Pen, ink: string, mouth: string, x: number, y: number): void {
  for (const [index, scale] of [0.75, 1.1, 0.6].entries()) {
    pen.at({ x: x + 6 * index, y, scale, angle: 0.3 * (index - 1) }, () => {
      pen.fill(ink, 'M-2 4Q-6-14-5-25Q0-29 5-25Q6-14 2 4');
      pen.oval(mouth, 0, -24, 3.2, 1.4);
    });
  }
}

/** Shafts of sunlight, each made soft by many coats. They are to be shown faintly. */
export function paintRays(pen: Pen, { light }: Water, seed: number): void {
  const random = createRandom(seed);
  for (let angle = -1; angle < 0.5; angle += random.between(0.16, 0.34)) {
    const width = random.between(0.8, 2.6);
    pen.at({ ...SUN, angle }, () => {
      for (let coat = 3; coat < 16; coat++)
        pen.faint(0.07, () => pen.fill(light, `M0 0L${coat * width} 600H${-coat * width}`));
    });
  }
  pen.context.globalCompositeOperation = 'destination-in';
  pen.box(pen.ramp(0, 290, [light, faded(light)]), 0, 0, FIELD.width, FIELD.height);
}

/** All that stands still, from the water to the nearest rocks. */
export function paintReef(pen: Pen, water: Water): void {
  const { depths, light, far, middle, near, coral } = water;
  const random = createRandom(4);
  const grow = (ink: string, x: number, y: number, size: number): void =>
    pen.at({ x, y }, () => paintBranch(pen, ink, size, random));

  pen.box(pen.ramp(0, FIELD.height, depths), 0, 0, FIELD.width, FIELD.height);
  pen.glow(light, SUN.x + 15, -40, 200, 0.55);

  pen.faint(0.4, () => {
    for (const x of [96, 118, 150, 268, 290])
      paintKelp(pen, far, { x, y: 270, scale: random.between(0.4, 0.62) }, x);
    pen.fill(far, 'M0 230q50-40 110-14t90-4q50-26 100 0t180-20V320H0');
  });
  pen.fill(pen.ramp(140, 330, [far, far, depths[2] ?? far]), FAR_REEF);
  grow(far, 36, 180, 9);
  grow(far, 372, 144, 8);
  grow(far, 398, 146, 6);
  grow(far, 226, 248, 7);
  pen.glow(light, 250, 290, 130, 0.12);

  pen.faint(0.75, () => {
    paintSponges(pen, coral, middle, 128, 280);
    paintSponges(pen, coral, middle, 404, 252);
  });
  grow(coral, 88, 266, 13);
  grow(coral, 350, 272, 15);
  grow(middle, 312, 288, 9);
  grow(middle, 178, 290, 7);
  // A lit copy, a little higher, leaves a rim of light along the rocks.
  for (const [ink, path] of [
    [middle, MIDDLE_REEF],
    [near, NEAR_REEF],
  ] as const) {
    pen.at({ x: 0, y: -1.2 }, () => pen.faint(0.16, () => pen.fill(light, path)));
    pen.fill(ink, path);
  }
  grow(near, 398, 304, 13);
  paintSponges(pen, near, middle, 70, 304);
  for (const tuft of [112, 150, 262, 290, 368]) {
    for (let blade = -3; blade < 4; blade++) {
      const height = random.between(10, 28);
      pen.fill(
        near,
        `M${tuft + blade} 320q0 ${-height / 1.5} ${4 * blade} ${-height}Q${tuft + blade + 3} 312 ${tuft + blade + 3} 320`,
      );
    }
  }
}
