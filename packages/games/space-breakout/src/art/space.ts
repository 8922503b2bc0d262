import { TURN, createRandom, type Random } from '@pocket-arcade/core';
import { FIELD } from '@pocket-arcade/core/space-breakout';
import type { Pen } from '@pocket-arcade/stage';
import { EARTH, MOON, NEBULA, NIGHT, PLANETS, STARS, STATION } from '../palette.ts';

// Each globe has a radius of 100 about the origin, and is lit from the upper left.
const DISC = 'M-100 0a100 100 0 0 0 200 0 100 100 0 0 0-200 0';
const NIGHT_SIDE = 'M80-60A100 100 0 0 1-60 80 112 112 0 0 0 80-60';

/** A ragged patch on a globe, foreshortened towards the rim. Its sizes are angles on the sphere. */
function patch(random: Random, from: number, length: number, breadth: number): string {
  const bearing = random.between(0, TURN);
  const phase = random.between(0, TURN);
  const points = Array.from({ length: 60 }, (_, index) => {
    const turn = (index * TURN) / 60;
    const ragged = 1 + 0.3 * Math.sin(3 * turn + phase) + 0.14 * Math.sin(7 * turn - 2 * phase);
    const outward = from + breadth * ragged * Math.cos(turn);
    const sideways = length * ragged * Math.sin(turn);
    const radius = 100 * Math.sin(Math.min(Math.hypot(outward, sideways), TURN / 4));
    const angle = bearing + Math.atan2(sideways, outward);
    return `${(radius * Math.cos(angle)).toFixed(2)} ${(radius * Math.sin(angle)).toFixed(2)}`;
  });
  return `M${points.join(' ')}z`;
}

/** The Earth is drawn afresh each frame, as it shrinks from the whole horizon to a marble. */
export function createEarth(): (pen: Pen, spin: number) => void {
  const random = createRandom(12);
  const patches = (count: number, length: number, breadth: number): Path2D =>
    new Path2D(
      Array.from({ length: count }, () =>
        patch(random, 1.4 * Math.sqrt(random.next()), length, breadth),
      ).join(''),
    );
  const layers = [
    [EARTH.shelf, patches(12, 0.4, 0.25)],
    [EARTH.land, patches(22, 0.19, 0.11)],
    [`${EARTH.cloud}77`, patches(44, 0.15, 0.035)],
    [`${EARTH.cloud}55`, patches(120, 0.06, 0.016)],
  ] as const;
  return (pen, spin) => {
    const { context } = pen;
    pen.oval(EARTH.sea, 0, 0, 100);
    pen.at({ x: 0, y: 0, angle: spin }, () => {
      for (const [colour, path] of layers) {
        context.fillStyle = colour;
        context.fill(path);
      }
    });
    const air = context.createRadialGradient(0, 0, 0, 0, 0, 106);
    air.addColorStop(0.6, `${NIGHT}66`);
    air.addColorStop(0.9, `${EARTH.sea}44`);
    air.addColorStop(0.942, `${EARTH.air}cc`);
    air.addColorStop(0.952, `${EARTH.air}55`);
    air.addColorStop(1, `${EARTH.air}00`);
    pen.oval(air, 0, 0, 106);
  };
}

/** `dusk` dims it, from 0 to 1, so that a near moon does not outshine the game. */
export function paintMoon(pen: Pen, dusk: number): void {
  pen.oval(MOON.light, 0, 0, 100);
  for (const [x, y, radius] of [
    [-38, -34, 24],
    [-6, -58, 11],
    [22, 8, 28],
    [-48, 30, 13],
    [-14, 52, 8],
    [48, -44, 14],
  ] as const) {
    pen.oval(MOON.crater, x, y, radius);
    pen.faint(0.45, () => pen.oval(MOON.light, x + radius / 6, y + radius / 6, radius * 0.76));
  }
  pen.faint(0.45, () => pen.fill(NIGHT, NIGHT_SIDE));
  pen.faint(dusk, () => pen.oval(NIGHT, 0, 0, 100.5));
}

export function paintPlanet(pen: Pen, { body, band, ring }: (typeof PLANETS)[number]): void {
  const rings = (): void => {
    pen.ring(`${ring}aa`, 13, 0, 0, 160, 34);
    pen.ring(`${ring}66`, 5, 0, 0, 190, 49);
  };
  rings();
  pen.oval(body, 0, 0, 100);
  pen.within(DISC, () => {
    pen.line(band, 15, 'M-100-62q100 36 200 0M-100 44q100 44 200 0');
    pen.line(band, 6, 'M-100-36q100 40 200 0M-100-22q50 20 110 20');
  });
  pen.faint(0.5, () => pen.fill(NIGHT, NIGHT_SIDE));
  pen.within('M-110 0h220v70h-220', rings);
}

export function paintStation(pen: Pen): void {
  for (const x of [-62, -44, 32, 50]) {
    pen.box(STATION.panel, x, -32, 13, 64, 1);
    pen.line(STATION.hull, 0.5, `M${x} -24${'h13m-13 8'.repeat(7)}m6.5-64v64`);
  }
  pen.line(STATION.hull, 3, 'M-64 0H64M0-26v56');
  pen.box(STATION.hull, -5, -20, 10, 34, 4);
  pen.box(STATION.hull, -16, 17, 32, 8, 4);
}

/** A slanting river of gas and dust that fades out before the top and the bottom of its area. */
export function paintNebula(pen: Pen): void {
  const random = createRandom(5);
  const along = (scatter: number): [number, number] => {
    const x = random.between(0, FIELD.width);
    return [x, 560 - x * 0.42 + 50 * Math.sin(x / 110) + scatter * (random.next() - random.next())];
  };
  for (let puff = 0; puff < 70; puff++)
    pen.glow(random.pick(NEBULA), ...along(90), random.between(40, 150), 0.22);
  for (let puff = 0; puff < 30; puff++) pen.glow(NIGHT, ...along(30), random.between(20, 55), 0.4);
  for (let star = 0; star < 260; star++) pen.oval(`${STARS[1]}88`, ...along(110), random.between(0.3, 0.9));
}
