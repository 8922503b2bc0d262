import { TURN, createRandom, type Rectangle } from '@pocket-arcade/core';
import { FIELD } from '@pocket-arcade/core/space-breakout';
import type { Pen } from '@pocket-arcade/stage';
import { AURORA, CLOUD, CLOUD_SEA, LAMP } from '../palette.ts';

export const CLOUD_AREA: Rectangle = { x: -240, y: -110, width: 480, height: 130 };

/** Three heaps of puffs, one before another, with the origin in the middle of their base. */
export function paintCloud(pen: Pen, seed: number): void {
  const random = createRandom(seed);
  const heaps = [
    { middle: random.between(-30, 30), tallest: 52, ink: pen.ramp(-90, 0, [CLOUD.top, CLOUD.body]) },
    { middle: -60, tallest: 30, ink: pen.ramp(-60, 14, [CLOUD.body, CLOUD.body, CLOUD.light]) },
    { middle: 64, tallest: 25, ink: pen.ramp(-44, 6, [CLOUD.body, CLOUD.light]) },
  ];
  pen.within('M-240 0Q0 12 240 0v-110h-480', () => {
    for (const { middle, tallest, ink } of heaps) {
      for (let puff = -5; puff <= 5; puff++) {
        const radius = tallest * (1 - Math.abs(puff) / 6.5) * random.between(0.65, 1);
        pen.oval(
          ink,
          middle + puff * (13 + tallest / 4),
          6 - radius * random.between(0.3, 1),
          radius * 1.15,
          radius,
        );
      }
    }
  });
  pen.fill(pen.ramp(-6, 6, [`${CLOUD.light}00`, CLOUD.light]), 'M-230 2Q0-16 230 2 0 12-230 2');
}

export const CLOUD_SEA_AREA: Rectangle = { x: 0, y: 340, width: FIELD.width, height: 200 };

/** The tops of the clouds, out to the horizon. */
export function paintCloudSea(pen: Pen): void {
  const random = createRandom(8);
  for (const [row, colours] of CLOUD_SEA.entries()) {
    const size = 16 + row * 9;
    const level = 408 + row * 22 + row * row * 4;
    for (let x = 0; x < FIELD.width + size; x += size * random.between(0.8, 1.5)) {
      const radius = size * random.between(0.7, 1.3);
      const y = level + radius * 0.3 - size * 0.4 * (1 + Math.sin(x / (2.4 * size) + row * 2));
      pen.oval(pen.ramp(y - radius * 0.8, y + radius * 0.3, colours), x, y, radius * 1.25, radius * 0.8);
    }
    pen.box(
      pen.ramp(level - size / 2, level, [`${colours[1]}00`, colours[1]]),
      0,
      level - size / 2,
      FIELD.width,
      200,
    );
  }
}

/** Far off, with its origin at the nose. */
export function paintAirliner(pen: Pen): void {
  pen.faint(0.5, () => pen.fill(CLOUD.light, 'M-28 1l-240-2 60 3z'));
  pen.fill(CLOUD.light, 'M0 0q-2-3-7-3h-17l-6-6h-3l3 9q3 2 12 2l-5 6h3l9-6q11 0 11-2');
  pen.oval(LAMP, -31, -9, 1.2);
}

export const CURTAIN_AREA: Rectangle = { x: 0, y: -250, width: FIELD.width, height: 320 };

/** A ribbon of upright rays, bright at the foot and fading into violet. Its two ends join up. */
export function paintCurtain(pen: Pen): void {
  const { foot, body, crown } = AURORA;
  const ray = pen.ramp(-64, 4, [
    `${crown}00`,
    `${crown}33`,
    `${crown}66`,
    `${body}55`,
    `${body}99`,
    `${body}00`,
  ]);
  ray.addColorStop(0.92, foot);
  for (let step = -100; step < 1100; step++) {
    const along = (step / 1000) * TURN;
    // The ribbon doubles back on itself here and there, and those folds are the brightest parts.
    const x = (step / 1000) * FIELD.width + 44 * Math.sin(3 * along);
    const y = 34 * Math.sin(along) + 17 * Math.cos(3 * along) + 4 * Math.sin(8 * along);
    const pleat = Math.sin(61 * along) * Math.sin(23 * along);
    const scale = 2.3 + 0.25 * pleat + 0.5 * Math.sin(2 * along);
    pen.faint(0.17 + 0.07 * pleat, () => pen.at({ x, y, scale }, () => pen.box(ray, -0.6, -64, 1.2, 68)));
  }
}
