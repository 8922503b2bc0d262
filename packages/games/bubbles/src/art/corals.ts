import type { Random } from '@pocket-arcade/core';
import type { Pen } from '@pocket-arcade/stage';
import { INKS, type Blocks } from '../palette.ts';

/** Draws something that lives on the reef, standing on the origin. */
export type Species = (pen: Pen, blocks: Blocks, random: Random, awake: boolean) => void;

/** Draws `count` times in a fan, `step` radians apart. */
export function fanOut(pen: Pen, count: number, step: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index++)
    pen.at({ x: 0, y: 0, angle: (index - (count - 1) / 2) * step }, () => draw(index));
}

/** A flat shape inside the print's dark key line, with any pattern kept within it. */
export function cut(pen: Pen, ink: string, path: string, pattern?: () => void): void {
  pen.line(INKS.indigo, 1.1, path);
  pen.fill(ink, path);
  if (pattern) pen.within(path, pattern);
}

export const staghorn: Species = (pen, [ground, pattern], random) => {
  const limbs: [path: string, width: number][] = [];
  function branch(x: number, y: number, angle: number, size: number): void {
    const [endX, endY] = [x + size * Math.sin(angle), y - size * Math.cos(angle)];
    limbs.push([`M${x} ${y}Q${endX} ${(y + endY) / 2} ${endX} ${endY}`, 1.4 + size / 4]);
    if (size < 7.5) return;
    for (const side of [-1, 1])
      branch(endX, endY, 0.7 * angle + side * random.between(0.45, 0.7), size * random.between(0.68, 0.86));
  }
  branch(0, 2, 0, 16);
  for (const [path, width] of limbs) pen.line(INKS.indigo, width + 1.1, path);
  for (const [path, width] of limbs) pen.line(ground, width, path);
  pen.context.setLineDash([0, 2.4]);
  for (const [path, width] of limbs) pen.line(pattern, width / 4, path);
};

export const seaFan: Species = (pen, [ground, pattern]) => {
  fanOut(pen, 9, 0.22, (index) =>
    pen.at({ x: 0, y: 0, scale: 1 - 0.014 * (index - 4) ** 2 }, () =>
      cut(pen, ground, 'M0 0L-4.4-38a4.4 4.4 0 0 1 8.8 0z', () => {
        pen.oval(pattern, 0, -38, 1.5);
        for (let y = 12; y < 34; y += 3) pen.line(pattern, 0.5, `M-4 ${-y - 3}l4 3l4-3`);
      }),
    ),
  );
};

export const sponges: Species = (pen, [ground, pattern], random) => {
  for (const lean of [0, -1, 1]) {
    const scale = random.between(1, 1.25) - 0.35 * Math.abs(lean);
    pen.at({ x: 5 * lean, y: 0, scale, angle: 0.25 * lean }, () => {
      cut(pen, ground, 'M-3 4Q-8-14-5-32Q0-37 5-32Q8-14 3 4', () => {
        for (let y = 0; y < 28; y += 3) pen.line(pattern, 1.3 - y / 28, `M-8 ${-y - 2}q8 5 16 0`);
      });
      pen.oval(INKS.indigo, 0, -31.6, 3.6, 1.5);
    });
  }
};

export const brain: Species = (pen, [ground, pattern]) => {
  cut(pen, ground, 'M-19 4C-24-28 24-28 19 4', () =>
    fanOut(pen, 13, 0.27, (index) =>
      pen.line(pattern, 0.8, `M0 ${index % 2 ? -11 : -5}q1.4-1.5 0-3${'t0-3'.repeat(5)}`),
    ),
  );
};

export const anemone: Species = (pen, [ground, pattern]) => {
  for (const count of [11, 8, 5]) {
    fanOut(pen, count, 3 / (count + 1), () =>
      pen.at({ x: 0, y: 0, scale: 0.15 + count / 13 }, () => {
        cut(pen, ground, 'M0 0C-5-12 1-18-2-25C-3-30 4-30 4-24C6-16 1-10 0 0');
        pen.oval(pattern, 0.9, -25.4, 1.4);
      }),
    );
  }
};

export const kelp: Species = (pen, [ground, pattern]) => {
  fanOut(pen, 3, 0.24, (index) =>
    pen.at({ x: 0, y: 0, scale: [0.8, 1, 0.62][index] ?? 1 }, () =>
      cut(pen, ground, 'M0 2C-10-12 1-20-4-32S-3-48 2-56C0-46 8-42 5-30S9-12 0 2', () => {
        for (const x of [-2, 0, 2])
          pen.line(pattern, 0.35, `M0 2C${x - 3}-12 ${x + 5}-20 ${x}-32S${x}-46 2-56`);
      }),
    ),
  );
};
