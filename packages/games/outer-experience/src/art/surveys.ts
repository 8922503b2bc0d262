// What happens at each place. A survey is drawn over its world, whose middle is the origin and whose radius is 100.
import { TURN, wrap, type Point } from '@pocket-arcade/core';
import { BODIES, orbitAngle, type Place } from '@pocket-arcade/core/outer-experience';
import type { Pen } from '@pocket-arcade/stage';
import { DISC, GLOBE, paintNight } from './globe.ts';
import { AURORA, EARTH, FIRE, ICE, NIGHT, PLUME, STONE } from './paints.ts';
import { WAKES } from './worlds.ts';

export interface Viewing {
  pen: Pen;
  seconds: number;
  /** Where a point is seen, given round the world's axis, out from it, and along it. */
  project(angle: number, out: number, along?: number): Point & { isHidden: boolean };
}

/** It gives the point that its note speaks of. */
type Survey = (viewing: Viewing) => Point;

/** A steady scatter from 0 to 1. */
function luck(index: number, salt = 0): number {
  return wrap(Math.sin(index * 12.99 + salt * 78.2) * 43_758.5, 1);
}

function times(count: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index++) draw(index);
}

/** A line through those of some points that are in sight. */
function pathOf(count: number, pointAt: (share: number) => Point & { isHidden?: boolean }): string {
  let isDown = false;
  return Array.from({ length: count + 1 }, (_, step) => {
    const { x, y, isHidden } = pointAt(step / count);
    const move = isDown ? 'L' : 'M';
    isDown = !isHidden;
    return isHidden ? '' : `${move}${x} ${y}`;
  }).join('');
}

/** Draws with the origin on the limb, and up away from the world. */
function onLimb(pen: Pen, angle: number, draw: () => void): void {
  pen.at({ x: GLOBE * Math.sin(angle), y: -GLOBE * Math.cos(angle), angle }, draw);
}

const jupiter: Survey = ({ pen }) => {
  pen.at({ x: 98, y: -62, scale: 0.09 }, () => {
    pen.glow(EARTH.air, 0, 0, 220, 0.9);
    pen.oval(EARTH.sea, 0, 0, GLOBE);
    pen.within(DISC, () => {
      pen.fill(
        EARTH.land,
        'M-85-60q50-35 80-15l-15 35-25 20 20 25q50 5 40 40l-30 50-15-55-20-35q-35-20-35-65M45-65l60 10v90l-30 20-10-50q-40-10-20-70',
      );
      pen.line(EARTH.cloud, 11, 'M-90 25q25-15 50 0M0-25q25-15 50-5M-30-92h60M20 65l35-8');
    });
    paintNight(pen);
  });
  return { x: 98, y: -74 };
};

const io: Survey = ({ pen, seconds }) => {
  for (const [angle, height] of [
    [0.42, 36],
    [-1.05, 20],
  ] as const)
    onLimb(pen, angle, () => {
      pen.glow(PLUME, 0, -0.55 * height, 1.2 * height, 0.55);
      times(110, (mote) => {
        const age = wrap(seconds / 4 + luck(mote), 1);
        const x = (luck(mote, 1) - 0.5) * 2.4 * height * age;
        const y = (x * x) / 200 - 4 * height * age * (1 - age) * (0.75 + 0.25 * luck(mote, 2));
        pen.faint(1.1 - age, () => pen.oval(age < 0.12 ? FIRE.light : PLUME, x, y, 0.5 + 0.8 * age));
      });
      pen.glow(FIRE.base, 0, 0, 12, 1);
    });
  return { x: 66, y: -112 };
};

const europa: Survey = ({ pen, seconds }) => {
  const layers = [
    [ICE.crust, 101],
    [ICE.sea, 93],
    [ICE.deep, 82],
    [ICE.rock, 70],
    [ICE.core, 32],
  ] as const;
  pen.within('M0 0V-110H110V0z', () => {
    for (const [colour, radius] of layers) pen.oval(colour, 0, 0, radius);
    pen.glow(FIRE.light, 0, 0, 60, 0.9);
    times(26, (bubble) => {
      const [rise, angle] = [wrap(seconds / 5 + luck(bubble), 1), (luck(bubble, 1) * TURN) / 4];
      const out = 71 + 21 * rise;
      pen.faint(1 - rise, () => pen.oval(ICE.crust, out * Math.sin(angle), -out * Math.cos(angle), 1.1));
    });
    pen.faint(0.3, () => pen.fill(NIGHT.deep, 'M0 0V-101l7 .3V-7H101V0z'));
  });
  pen.line(ICE.crust, 1, 'M0-101V0H101');
  return { x: 58, y: -62 };
};

const ganymede: Survey = ({ pen, seconds }) => {
  const { context } = pen;
  context.setLineDash([5, 5]);
  context.lineDashOffset = -6 * seconds;
  for (const reach of [135, 165, 200])
    for (const side of [-1, 1]) {
      const loop = pathOf(40, (share) => {
        const out = reach * Math.sin(Math.PI * share) ** 2;
        return {
          x: side * out * Math.sin(Math.PI * share),
          y: -out * Math.cos(Math.PI * share) * 1.5,
          isHidden: out < 78,
        };
      });
      pen.faint(110 / reach, () => pen.line(EARTH.air, 1, loop));
    }
  context.setLineDash([]);
  return { x: 104, y: -98 };
};

const callisto: Survey = ({ pen, seconds }) => {
  const struck = { x: 30, y: -42 };
  const age = wrap(seconds, 4) - 1;
  pen.at(struck, () => {
    if (age < 0) {
      const [x, y] = [-age * 170, age * 130];
      pen.line(FIRE.base, 1.5, `M${x} ${y}l34-26`);
      pen.glow(FIRE.light, x, y, 12, 1);
      pen.oval(STONE.light, x, y, 2.5);
    }
    pen.faint(age < 0 ? -age : 1, () => {
      times(22, (ray) => {
        const [angle, reach] = [luck(ray) * TURN, 14 + 24 * luck(ray, 1)];
        pen.faint(0.45, () =>
          pen.line(STONE.light, 1, `M0 0L${reach * Math.cos(angle)} ${reach * Math.sin(angle)}`),
        );
      });
      pen.oval(STONE.light, 0, 0, 9, 8);
      pen.oval(STONE.shade, -0.8, 0, 7, 6);
    });
    if (age < 0) return;
    pen.glow(FIRE.base, 0, 0, 30, 1 - age / 3);
    pen.faint(1 - age / 3, () => pen.ring(FIRE.light, 1, 0, 0, 9 + 13 * age, 8 + 11 * age));
  });
  return { x: struck.x + 8, y: struck.y - 8 };
};

/** A dial for each of the three moons that keep time, with a pip for each of its laps. */
const moons: Survey = ({ pen, seconds }) => {
  for (const [index, id] of (['io', 'europa', 'ganymede'] as const).entries()) {
    const laps = BODIES.ganymede.orbitSeconds / BODIES[id].orbitSeconds;
    const done = wrap((orbitAngle(id, seconds) - orbitAngle(id, 0)) / TURN, laps);
    const colour = WAKES[index] ?? NIGHT.star;
    times(laps, (lap) => {
      const [x, y, width] = [150 + (lap * 300) / laps, -345 + 26 * index, 300 / laps - 18];
      pen.faint(0.35, () => pen.line(colour, 11, `M${x} ${y}h${width}`));
      if (done > lap) pen.line(colour, 11, `M${x} ${y}h${width * Math.min(1, done - lap)}`);
    });
  }
  return { x: 150, y: -365 };
};

const aurelia: Survey = (viewing) => {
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

const vesper: Survey = (viewing) => {
  const { pen, seconds } = viewing;
  for (const pole of [1, -1]) {
    pen.line(
      NIGHT.star,
      1,
      pathOf(12, (share) => viewing.project(0, 0, pole * (101 + 75 * share))),
    );
    times(120, (ray) => {
      const angle = (ray * TURN) / 120;
      const sway = Math.sin(5 * angle + seconds) + 0.6 * Math.sin(13 * angle - 1.7 * seconds);
      const lift = (share: number): number => 1.01 + share * (0.26 + 0.08 * sway);
      const curtain = pathOf(3, (share) =>
        viewing.project(angle, (54 + 2 * sway) * lift(share), pole * 84 * lift(share)),
      );
      pen.faint(0.2 + 0.08 * sway, () => pen.line(AURORA, 3, curtain));
    });
  }
  const [north, south] = [viewing.project(0, 45, 115), viewing.project(0, 45, -115)];
  return north.x - north.y > south.x - south.y ? north : south;
};

const halcyon: Survey = (viewing) => {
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

const cinder: Survey = ({ pen, seconds }) => {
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

const sun: Survey = ({ pen, seconds }) => {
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
        pen.faint(0.22, () => pen.line(FIRE.deep, 6, arch));
        pen.faint(0.7, () => pen.line(strand % 3 ? FIRE.base : FIRE.light, 0.9, arch));
      }),
    );
  return { x: 104, y: -124 };
};

export const SURVEYS: Record<Place, Survey> = {
  jupiter,
  io,
  europa,
  ganymede,
  callisto,
  moons,
  aurelia,
  vesper,
  halcyon,
  cinder,
  sun,
};
