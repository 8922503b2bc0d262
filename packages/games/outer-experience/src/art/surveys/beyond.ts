import { TURN, wrap, type Point } from '@pocket-arcade/core';
import { GLOBE } from '../globe.ts';
import { AURORA, EARTH, FIRE, STONE } from '../paints.ts';
import { luck, onLimb, pathOf, times, type Survey, type Viewing } from './survey.ts';

export const aurelia: Survey = (viewing) => {
  const { pen, seconds } = viewing;
  const turns = Array.from({ length: 36 }, (_, step) => (step * TURN) / 36);
  const rightmost = turns.toSorted((a, b) => viewing.project(b, 1).x - viewing.project(a, 1).x)[0] ?? 0;
  times(140, (shard) => {
    const age = wrap(seconds / 30 + luck(shard), 1);
    const { x, y, isHidden } = viewing.project(
      rightmost - 2.6 * age,
      225 + 40 * age * (luck(shard, 1) - 0.7),
      46 * (1 - age) ** 3,
    );
    if (!isHidden)
      pen.faint(1.2 - age, () => pen.oval(STONE.light, x, y, 0.6 + 2.6 * luck(shard, 2) * (1 - age)));
  });
  const moon = viewing.project(rightmost, 225, 46);
  pen.at({ ...moon, angle: seconds / 4 }, () => {
    pen.fill(STONE.base, 'M-12-4l6-8 10-1 8 7-5 4 5 5-6 8-10 1-7-6z');
    pen.fill(STONE.shade, 'M7-2l5 5-6 8-10 1 5-7zM-6-5l3-2 2 3-3 2z');
  });
  return { x: moon.x, y: moon.y - 16 };
};

export const vesper: Survey = (viewing) => {
  const { pen, seconds } = viewing;
  const glow = (from: Point, to: Point): CanvasGradient => {
    const fading = pen.context.createLinearGradient(from.x, from.y, to.x, to.y);
    fading.addColorStop(0, AURORA);
    fading.addColorStop(1, `${EARTH.air}00`);
    return fading;
  };
  for (const pole of [1, -1])
    times(110, (ray) => {
      const angle = (ray * TURN) / 110;
      const sway = Math.sin(5 * angle + seconds) + 0.6 * Math.sin(13 * angle - 1.7 * seconds);
      const at = (share: number): ReturnType<Viewing['project']> =>
        viewing.project(
          angle,
          54 + 2 * sway + 14 * share,
          pole * (85 + share * (52 + 12 * sway + 18 * luck(ray))),
        );
      pen.faint(0.34 + 0.1 * sway, () => pen.line(glow(at(0), at(1)), 4, pathOf(6, at)));
    });
  const [north, south] = [viewing.project(0, 0, 100), viewing.project(0, 0, -100)];
  const nearer = north.x > south.x ? north : south;
  return { x: nearer.x + 42, y: nearer.y - 42 };
};

export const halcyon: Survey = (viewing) => {
  const { pen, seconds } = viewing;
  times(46, (gust) => {
    const latitude = (luck(gust) - 0.5) * 2.3;
    const start = luck(gust, 1) * TURN + seconds * 0.5 * Math.sign(Math.cos(latitude * 6));
    const streak = pathOf(8, (share) =>
      viewing.project(start + 0.5 * share, 104 * Math.cos(latitude), 104 * Math.sin(latitude)),
    );
    pen.faint(0.7, () => pen.line(EARTH.cloud, 0.6 + luck(gust, 2), streak));
  });
  pen.at({ x: 52, y: -42 }, () => {
    pen.glow(EARTH.air, 0, 0, 34, 0.6 + 0.3 * Math.sin(2 * seconds));
    pen.fill(FIRE.light, 'M3-15l-10 17h6l-3 14 11-19h-6z');
  });
  return { x: 60, y: -56 };
};

export const cinder: Survey = ({ pen, seconds }) => {
  times(130, (ember) => {
    const age = wrap(seconds / 7 + luck(ember), 1);
    const angle = (luck(ember, 1) - 0.5) * 3;
    const x = GLOBE * Math.cos(angle) + 85 * age;
    const y = GLOBE * Math.sin(angle) * (1 + 0.15 * age) + 5 * Math.sin(9 * age + ember) - 25 * age * age;
    const colour = age < 0.25 ? FIRE.light : age < 0.6 ? FIRE.base : FIRE.deep;
    pen.faint(1.5 * (1 - age), () =>
      pen.line(colour, 0.7 + 1.3 * luck(ember, 2), `M${x} ${y}l${2 + 4 * age} ${-2 * age}`),
    );
  });
  return { x: 105, y: -95 };
};

export const sun: Survey = ({ pen, seconds }) => {
  for (const [angle, size] of [
    [0.7, 62],
    [-1.9, 34],
    [2.5, 24],
  ] as const)
    onLimb(pen, angle, () =>
      times(12, (strand) => {
        const height = size * (0.85 + 0.5 * luck(strand) + 0.06 * Math.sin(seconds + strand));
        const [foot, bulge] = [size * (0.16 + 0.1 * luck(strand, 1)), size * (0.45 + 0.3 * luck(strand, 2))];
        const arch = `M${-foot} 2C${-bulge} ${-height} ${bulge} ${-height} ${foot} 2`;
        pen.faint(0.05, () => pen.line(FIRE.deep, 14, arch));
        pen.faint(0.12, () => pen.line(FIRE.base, 5, arch));
        pen.faint(0.6, () => pen.line(strand % 2 ? FIRE.base : FIRE.light, 0.7, arch));
      }),
    );
  return { x: 104, y: -124 };
};
