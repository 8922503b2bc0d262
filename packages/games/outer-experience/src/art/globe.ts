// A world drawn flat, for where there is no WebGL: the record, a work's cover, a probe's own world.
import { TURN, createRandom, type Random } from '@pocket-arcade/core';
import type { Pen } from '@pocket-arcade/stage';
import { NIGHT } from './paints.ts';
import { CORONA, type World } from './worlds.ts';

/** A globe is drawn at the origin with this radius. */
export const GLOBE = 100;
export const DISC = 'M-100 0a100 100 0 1 0 200 0a100 100 0 1 0-200 0';
const RING_SLANT = 0.3;
const RINGLETS = 14;

function colourAt({ ramp }: Pick<World, 'ramp'>, place: number): string {
  return (ramp.findLast(([from]) => from <= place) ?? ramp[0])?.[1] ?? NIGHT.star;
}

function paintBands(pen: Pen, world: World, random: Random): void {
  for (const [place, colour] of world.ramp) {
    const y = 135 - 2.7 * place;
    const swell = (): number => random.between(-5, 5) * world.amounts[0];
    const edge = `M-110 ${y}q30 ${9 + swell()} 60 ${8 + swell()}t55 ${swell()}t55 ${swell() - 2}T110 ${y}`;
    pen.fill(colour, `${edge}V-140H-110z`);
  }
  if (world.amounts[1] === 0) return;
  pen.oval(colourAt(world, 38), -28, 40, 29, 18);
  pen.oval(world.mark, -28, 40, 23, 13);
}

function paintGround(pen: Pen, world: World, random: Random): void {
  const [craters, cracks, volcanoes] = world.amounts;
  const anywhere = (): number => random.between(-90, 90);
  pen.box(colourAt(world, 55), -GLOBE, -GLOBE, 2 * GLOBE, 2 * GLOBE);
  for (let patch = 0; patch < 22; patch++)
    pen.glow(colourAt(world, random.between(10, 100)), anywhere(), anywhere(), random.between(35, 70), 1);
  for (let pit = 0; pit < 22 * (craters + volcanoes); pit++) {
    const [x, y, radius] = [anywhere(), anywhere(), random.between(4, 12)];
    pen.faint(0.8, () => pen.oval(world.mark, x, y, radius));
    pen.oval(colourAt(world, 0), x - radius / 6, y, radius * (volcanoes ? 0.4 : 0.8));
  }
  for (let crack = 0; crack < 9 * cracks; crack++)
    pen.line(
      world.mark,
      random.between(1, 3),
      `M-100 ${anywhere()}Q${anywhere()} ${anywhere()} 100 ${anywhere()}`,
    );
}

/** The half of the rings that is behind the globe, or the half in front. */
function paintRings({ context }: Pen, { rings }: World, from: number): void {
  if (!rings) return;
  const width = (GLOBE * (rings.outer - rings.inner)) / RINGLETS;
  context.save();
  context.scale(1, RING_SLANT);
  context.lineWidth = width;
  context.lineCap = 'butt';
  for (let ringlet = 0.5; ringlet < RINGLETS; ringlet++) {
    context.strokeStyle = colourAt(rings, (100 * ringlet) / RINGLETS);
    context.beginPath();
    context.arc(0, 0, GLOBE * rings.inner + ringlet * width, from, from + TURN / 2);
    context.stroke();
  }
  context.restore();
}

/** Lays night over the side that is away from a light at the upper left. */
export function paintNight(pen: Pen): void {
  const night = pen.context.createRadialGradient(-45, -35, 45, -25, -20, 135);
  night.addColorStop(0, `${NIGHT.deep}00`);
  night.addColorStop(0.55, `${NIGHT.deep}40`);
  night.addColorStop(1, `${NIGHT.deep}e6`);
  pen.oval(night, 0, 0, GLOBE + 0.5);
}

export function paintGlobe(pen: Pen, world: World): void {
  const random = createRandom(world.seed);
  if (world.kind === 'star') {
    pen.glow(CORONA.outer, 0, 0, 3 * GLOBE, 1);
    pen.oval(colourAt(world, 50), 0, 0, GLOBE);
    pen.within(DISC, () => pen.glow(colourAt(world, 100), 0, 0, 2 * GLOBE, 1));
    return;
  }
  if (world.air) pen.glow(world.air, -10, -8, 1.7 * GLOBE, 0.9);
  paintRings(pen, world, TURN / 2);
  pen.within(DISC, () => (world.kind === 'gas' ? paintBands : paintGround)(pen, world, random));
  paintNight(pen);
  paintRings(pen, world, 0);
}

/** Scatters stars over a box, most of them faint. */
export function paintStars(pen: Pen, seed: number, count: number, width: number, height: number): void {
  const random = createRandom(seed);
  for (let star = 0; star < count; star++) {
    const size = 0.4 + random.next() ** 4;
    pen.faint(size, () => pen.oval(NIGHT.star, random.between(0, width), random.between(0, height), size));
  }
}
