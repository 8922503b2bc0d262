import { TURN, wrap } from '@pocket-arcade/core';
import { BODIES, orbitAngle } from '@pocket-arcade/core/outer-experience';
import { DISC, GLOBE, paintNight } from '../globe.ts';
import { EARTH, FIRE, ICE, NIGHT, PLUME, STONE } from '../paints.ts';
import { WAKES } from '../worlds.ts';
import { luck, onLimb, pathOf, times, type Survey } from './survey.ts';

export const jupiter: Survey = ({ pen }) => {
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

export const io: Survey = ({ pen, seconds }) => {
  for (const [angle, height] of [
    [0.42, 46],
    [-1.05, 20],
  ] as const)
    onLimb(pen, angle, () => {
      pen.glow(ICE.deep, 0, -0.5 * height, 1.7 * height, 0.9);
      pen.glow(PLUME, 0, -0.55 * height, height, 0.6);
      times(160, (mote) => {
        const age = wrap(seconds / 4 + luck(mote), 1);
        const x = (luck(mote, 1) - 0.5) * 2.4 * height * age;
        const y = (x * x) / 200 - 4 * height * age * (1 - age) * (0.75 + 0.25 * luck(mote, 2));
        pen.faint(1.1 - age, () => pen.oval(age < 0.12 ? FIRE.light : PLUME, x, y, 0.5 + 0.8 * age));
      });
      pen.glow(FIRE.base, 0, 0, 12, 1);
    });
  return { x: 72, y: -112 };
};

/** The edges of the eighth that is cut out of Europa, as they are seen. */
const CUT = { up: [0, -0.95], right: [0.91, 0.13], left: [-0.42, 0.28] } as const;
const STRATA = [
  [0, FIRE.light],
  [0.28, ICE.core],
  [0.33, ICE.rock],
  [0.66, STONE.shade],
  [0.67, ICE.deep],
  [0.9, ICE.sea],
  [0.91, EARTH.air],
  [0.96, ICE.crust],
] as const;

export const europa: Survey = ({ pen, seconds }) => {
  const { context } = pen;
  const strata = context.createRadialGradient(0, 0, 0, 0, 0, GLOBE);
  for (const [place, colour] of STRATA) strata.addColorStop(place, colour);
  const quarter = 'M0 0H100A100 100 0 0 1 0 100z';
  for (const [one, other, shade] of [
    [CUT.up, CUT.right, 0],
    [CUT.up, CUT.left, 0.45],
    [CUT.left, CUT.right, 0.22],
  ] as const) {
    context.save();
    context.transform(one[0], one[1], other[0], other[1], 0, 0);
    pen.fill(strata, quarter);
    times(22, (bubble) => {
      const [rise, angle] = [wrap(seconds / 5 + luck(bubble), 1), (luck(bubble, 1) * TURN) / 4];
      const out = 68 + 22 * rise;
      pen.faint(1 - rise, () => pen.oval(ICE.crust, out * Math.sin(angle), out * Math.cos(angle), 0.8));
    });
    pen.faint(shade, () => pen.fill(NIGHT.base, quarter));
    context.restore();
  }
  return { x: 52, y: -46 };
};

export const ganymede: Survey = ({ pen, seconds }) => {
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

export const callisto: Survey = ({ pen, seconds }) => {
  const struck = { x: 30, y: -42 };
  const age = wrap(seconds + 1.5, 4) - 1;
  pen.at({ ...struck, scale: 1.4 }, () => {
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
  return { x: struck.x + 12, y: struck.y - 12 };
};

/** A dial for each of the three moons that keep time, with a pip for each of its laps. */
export const moons: Survey = ({ pen, seconds }) => {
  for (const [index, id] of (['io', 'europa', 'ganymede'] as const).entries()) {
    const laps = BODIES.ganymede.orbitSeconds / BODIES[id].orbitSeconds;
    const done = wrap((orbitAngle(id, seconds) - orbitAngle(id, 0)) / TURN, laps);
    const colour = WAKES[index] ?? NIGHT.star;
    times(laps, (lap) => {
      const [x, y, width] = [150 + (lap * 300) / laps, -290 + 26 * index, 300 / laps - 18];
      pen.faint(0.35, () => pen.line(colour, 11, `M${x} ${y}h${width}`));
      if (done > lap) pen.line(colour, 11, `M${x} ${y}h${width * Math.min(1, done - lap)}`);
    });
  }
  return { x: 290, y: -305 };
};
