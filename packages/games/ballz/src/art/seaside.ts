import { TURN, type Rectangle } from '@pocket-arcade/core';
import type { Pen } from '@pocket-arcade/stage';
import { CREAM, DUSK, FAR_SHORE, NEAR_SHORE, NIGHT_SEA, SEA, SKY } from '../palette.ts';

// Here x is measured from the middle of the tent.

const HORIZON = 700;
const WAVE_LENGTH = 70;

const CLOUD = 'M-70 0a22 22 0 0 1 28-22a36 36 0 0 1 68-10a28 28 0 0 1 44 32';

function paintWheel(pen: Pen): void {
  pen.ring(FAR_SHORE, 8, 0, 0, 150);
  pen.ring(FAR_SHORE, 4, 0, 0, 104);
  for (let angle = 0.2; angle < TURN; angle += TURN / 12) {
    const x = 150 * Math.cos(angle);
    const y = 150 * Math.sin(angle);
    pen.line(FAR_SHORE, 4, `M0 0L${x} ${y}`);
    pen.box(CREAM, x - 14, y, 28, 20, [14, 14, 0, 0]);
    pen.box(NEAR_SHORE, x - 17, y + 16, 34, 17, [2, 2, 14, 14]);
  }
  pen.line(NEAR_SHORE, 10, 'M-70 230L0 0 70 230');
  pen.oval(NEAR_SHORE, 0, 0, 20);
}

export function paintSky(pen: Pen, { y, width, height }: Rectangle): void {
  pen.box(pen.ramp(0, HORIZON, SKY), -width / 2, y, width, height);
}

/** The sun's rays, the clouds, the shore with its fair, and the far sea. */
export function paintShore(pen: Pen, { width, height }: Rectangle, hasWheel: boolean): void {
  const reach = width / 2;
  pen.faint(0.2, () => {
    for (let angle = 0.07; angle < TURN; angle += TURN / 22)
      pen.at({ x: 0, y: 600, angle, scale: reach + height }, () => pen.fill(CREAM, 'M0 0L1-.07v.14'));
  });
  for (let x = -1960; x < reach; x += 480) {
    pen.at({ x, y: 90 }, () => pen.fill(CREAM, CLOUD));
    pen.at({ x: x - 120, y: 330 }, () => pen.fill(CREAM, CLOUD));
    pen.oval(FAR_SHORE, x - 100, HORIZON + 90, 260, 190);
  }
  if (hasWheel) pen.at({ x: 480, y: 460 }, () => paintWheel(pen));
  for (let x = -1820; x < reach; x += 480) pen.oval(NEAR_SHORE, x, HORIZON + 60, 230, 110);
  pen.box(SEA[0], -reach, HORIZON, width, height);
}

/** A row of crests, and the water under it. The nearest has a `depth` of 3. */
export function paintWave(
  pen: Pen,
  { width, height }: Rectangle,
  depth: 1 | 2 | 3,
  time: number,
  isNight: boolean,
): void {
  const count = Math.ceil(width / WAVE_LENGTH) + 6;
  const start = ((depth - count) * WAVE_LENGTH) / 2 + 12 * Math.sin(time / 50 + 2 * depth);
  const crests = `M${start} ${732 + 34 * depth}${`q${WAVE_LENGTH / 2} 26 ${WAVE_LENGTH} 0`.repeat(count)}`;
  pen.fill((isNight ? NIGHT_SEA : SEA)[depth], `${crests}v${height}H${start}`);
  if (depth === 2) pen.line(isNight ? DUSK : CREAM, 4, crests);
}
