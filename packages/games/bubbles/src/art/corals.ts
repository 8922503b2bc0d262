import type { Random } from '@pocket-arcade/core';
import type { Pen } from '@pocket-arcade/stage';
import type { Ramp } from '../palette.ts';

/** Draws something that lives on the reef, standing on the origin. */
export type Species = (pen: Pen, ramp: Ramp, random: Random, awake: boolean) => void;

/** Draws `count` times in a fan, `step` radians apart. */
export function fanOut(pen: Pen, count: number, step: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index++)
    pen.at({ x: 0, y: 0, angle: (index - (count - 1) / 2) * step }, () => draw(index));
}

export const staghorn: Species = (pen, [shade, base, light], random) => {
  function branch(ink: string, size: number): void {
    pen.line(ink, 2 + size / 4, `M0 0Q${random.between(-3, 3)} ${-size / 2} 0 ${-size}`);
    if (size < 7) return pen.oval(ink === base ? light : base, 0, -size, 1.5);
    for (const side of [-1, 1]) {
      const angle = side * random.between(0.3, 0.6);
      pen.at({ x: 0, y: -size, angle }, () => branch(ink, size * random.between(0.64, 0.84)));
    }
  }
  fanOut(pen, 2, 0.9, () => branch(shade, 11));
  branch(base, 14);
};

export const seaFan: Species = (pen, [shade, base, light]) => {
  const lengthOf = (index: number): number => 40 - 0.7 * (index - 4) ** 2;
  for (const [ink, inset] of [
    [light, 0],
    [base, 2],
  ] as const)
    fanOut(pen, 9, 0.23, (index) => pen.fill(ink, `M0 0L-5 ${inset + 5 - lengthOf(index)}a5 5 0 0 1 10 0`));
  fanOut(pen, 9, 0.23, (index) => pen.line(shade, 0.9, `M0 2V${6 - lengthOf(index)}m0 7l3-4m-3 9l-2-3`));
};

export const sponges: Species = (pen, [shade, base, light], random) => {
  for (const lean of [-1, 1, 0, -2, 2]) {
    const scale = random.between(1, 1.2) - 0.26 * Math.abs(lean);
    pen.at({ x: 4 * lean, y: 0, scale, angle: 0.22 * lean }, () => {
      pen.fill(shade, 'M-3 2Q-8-16-6-32H6Q8-16 3 2');
      pen.fill(base, 'M-3 2Q-8-16-6-32H3Q4-16 0 2');
      pen.line(light, 1.2, 'M-3-24v4m0 3v1');
      pen.oval(light, 0, -32, 6.6, 3);
      pen.oval(shade, 0, -32, 4.4, 1.6);
    });
  }
};

export const brain: Species = (pen, [shade, base, light]) => {
  const dome = 'M-18 0C-22-27 22-27 18 0Q0 6-18 0';
  pen.fill(shade, dome);
  pen.within(dome, () => {
    pen.oval(base, -2, -13, 19, 13);
    fanOut(pen, 7, 0.46, () => pen.line(light, 1.2, 'M0-6q2-2 0-4t0-4t0-4t0-4'));
  });
};

export const anemone: Species = (pen, [shade, base, light], random) => {
  for (const [ink, count, reach] of [
    [shade, 10, 27],
    [base, 9, 21],
  ] as const) {
    fanOut(pen, count, 0.26, () => {
      const [x, y] = [random.between(-3, 3), random.between(-3, 2) - reach];
      pen.line(ink, 3.4, `M0-2Q${-2 * x} ${y / 2} ${x} ${y}`);
      pen.oval(light, x, y, 2);
    });
  }
  pen.box(shade, -7, -5, 14, 7, 4);
};

export const kelp: Species = (pen, [shade, base, light], random) => {
  for (let joint = 0; joint < 13; joint++) {
    const side = joint % 2 ? 1 : -1;
    pen.context.rotate(0.09 * Math.cos(joint * 0.7));
    pen.line(shade, 0.7, 'M0 0V-3.4');
    pen.context.translate(0, -3.4);
    const angle = side * (random.between(0.6, 0.9) - joint / 22);
    pen.at({ x: 0, y: 0, stretch: side, angle }, () => {
      pen.fill(side > 0 ? shade : base, 'M0 0C4-2 1-6 3-11C-3-7-3-3 0 0');
      pen.line(side > 0 ? base : light, 0.25, 'M0-1Q-.4-5 1.6-8');
    });
  }
};
