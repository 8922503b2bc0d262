import type { Point } from '@pocket-arcade/core';
import type { Pen } from '@pocket-arcade/stage';
import { coverPose } from '../art/cover.ts';
import { ZED, coffee } from '../art/things.ts';
import { PAPER } from '../palette.ts';
import type { Scenery } from './scenery.ts';

/** Arti snores and the cat's paw rocks the mug on its edge. */
function paintStirring(pen: Pen, time: number, drift: Point): void {
  const push = Math.sin(time / 28);
  pen.at({ x: 600, y: 236, angle: -0.3 - 0.12 * push }, () =>
    pen.at({ x: 10, y: -40, scale: 1.15 }, () => coffee(pen)),
  );
  pen.line(PAPER.orange, 15, `M690 228Q668 226 ${654 - 5 * push} 200`);
  pen.oval(PAPER.cream, 651 - 5 * push, 195, 10, 9);
  for (let step = 0; step < 3; step++) {
    const age = (time / 200 + step / 3 + 0.15) % 1;
    const place = { x: 500 + drift.x * age, y: 200 + drift.y * age, scale: 1 + 1.6 * age, angle: -0.2 };
    pen.faint(4 - 4 * age, () => pen.at(place, () => pen.line(PAPER.cream, 3, ZED)));
  }
}

export function paintPoster(pen: Pen, scenery: Scenery, time: number): void {
  scenery.cover(pen, time);
  pen.at(coverPose(scenery.tall), () =>
    paintStirring(pen, time, scenery.tall ? { x: -110, y: -45 } : { x: -30, y: -110 }),
  );
  scenery.gallery?.cover(pen);
}
