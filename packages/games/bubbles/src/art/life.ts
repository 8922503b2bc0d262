import { wrap } from '@pocket-arcade/core';
import { FIELD } from '@pocket-arcade/core/bubbles';
import type { Pen, Pose } from '@pocket-arcade/stage';
import type { Water } from '../palette.ts';

const KELP = { joints: 13, jointLength: 16, leaf: 'M0 0C9-6 2-18 9-32C-7-22-7-10 0 0' };
const SARDINE = 'M5 0Q0-3-4 0l-3-2v4l3-2Q0 3 5 0';
const TURTLE = 'M-20 3C-14-13 10-14 18-2Q24-7 31-3Q34 2 26 3L16 6Q0 11-14 6Q-22 13-29 10Q-26 5-20 3';

/** One stalk, which bends a little more at every joint. */
export function paintKelp(pen: Pen, ink: string, root: Pose, phase: number): void {
  pen.at(root, () => {
    for (let joint = 0; joint < KELP.joints; joint++) {
      const side = joint % 2 ? 1 : -1;
      const sway = Math.sin(phase - joint * 0.55);
      pen.context.rotate(0.07 * sway);
      pen.line(ink, 2.6 - joint / 8, `M0 0V${-KELP.jointLength}`);
      pen.context.translate(0, -KELP.jointLength);
      const leaf = { x: 0, y: 0, scale: 1.15 - joint / 30, stretch: side };
      pen.at({ ...leaf, angle: side * (0.75 - joint / 20) + 0.2 * sway }, () => pen.fill(ink, KELP.leaf));
    }
  });
}

/** All that moves behind the bubbles. It is dark or dim, so that none of it can be taken for one. */
export function paintLife(pen: Pen, { light, far, middle, near }: Water, seconds: number): void {
  const across = (start: number, speed: number): number =>
    wrap(start + speed * seconds, FIELD.width + 160) - 80;

  pen.faint(0.6, () => {
    const y = 84 + 8 * Math.sin(seconds / 3);
    pen.at({ x: across(470, -5), y, stretch: -1, angle: 0.12 }, () => {
      // The flipper is part of the same shape, so that it does not show through the body.
      const stroke = Math.sin(seconds);
      pen.fill(far, `${TURTLE}M15 3Q16 17 ${9 * stroke - 6} ${22 + 5 * stroke}Q6 13 5 3`);
    });
    for (let fish = 0; fish < 14; fish++) {
      const x = across(150 + fish * 5, 11);
      const height = 140 + 14 * Math.sin(x / 60) + Math.min(fish + 2, 15 - fish) * 2.2 * Math.sin(fish * 2.4);
      pen.at({ x, y: height, scale: 0.8, angle: 0.25 * Math.cos(x / 60) }, () => pen.fill(far, SARDINE));
    }
  });

  for (let wave = 0; wave < 3; wave++) {
    let path = 'M0 0';
    for (let x = 0; x <= FIELD.width; x += 8)
      path += `L${x} ${5 + 6 * wave + 2.5 * Math.sin(x / (19 + 9 * wave) + seconds * (wave - 0.6))}`;
    pen.faint(0.07, () => pen.fill(light, `${path}V0`));
  }

  for (let mote = 0; mote < 30; mote++) {
    const x = across(mote * mote * 37, 2);
    const y = wrap(mote * 97 - seconds * (1 + (mote % 3)), FIELD.height);
    pen.faint(0.2 + 0.2 * Math.sin(seconds + mote), () => pen.oval(light, x, y, 0.7));
  }

  const phase = seconds * 0.7;
  paintKelp(pen, middle, { x: 48, y: 262, scale: 0.62 }, phase + 1);
  paintKelp(pen, middle, { x: 440, y: 250, scale: 0.6 }, phase + 3);
  paintKelp(pen, near, { x: 12, y: 310, scale: 1.1 }, phase);
  paintKelp(pen, near, { x: 34, y: 320, scale: 0.66, angle: 0.12 }, phase + 2);
  paintKelp(pen, near, { x: 468, y: 310, scale: 0.95 }, phase + 4);
}
