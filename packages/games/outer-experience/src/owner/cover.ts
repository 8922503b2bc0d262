import { createRandom, type Size, type Work } from '@pocket-arcade/core';
import { createPen, paintWords, seedOf, type Context, type Theme } from '@pocket-arcade/stage';
import { GLOBE, paintGlobe, paintStars } from '../art/globe.ts';
import { GOLD, NIGHT } from '../art/paints.ts';
import { WORLDS, type World } from '../art/worlds.ts';

const SURFACES = Object.values(WORLDS).filter(({ kind }) => kind !== 'star');
const RINGS = SURFACES.flatMap(({ rings }) => rings ?? []);

/** A work's own world, which its title decides. */
export function worldOf({ title }: Work): World {
  const seed = seedOf(title);
  const random = createRandom(seed);
  const surface = random.pick(SURFACES);
  return {
    ...surface,
    seed,
    air: surface.air ?? surface.mark,
    rings: random.chance(0.6) ? random.pick(RINGS) : undefined,
  };
}

/** A travel poster of a work's own world. */
export function paintCover(context: Context, work: Work, { width, height }: Size, { font }: Theme): void {
  const pen = createPen(context);
  const world = worldOf(work);
  const random = createRandom(world.seed + 1);
  pen.within(`M0 0h${width}v${height}H0z`, () => {
    pen.box(pen.ramp(0, height, [NIGHT.base, NIGHT.haze]), 0, 0, width, height);
    pen.glow(world.air ?? NIGHT.haze, 0.8 * width, height, width, 0.5);
    paintStars(pen, world.seed, 60, width, height);
    const pose = {
      x: width * random.between(0.55, 0.75),
      y: height * 0.82,
      angle: random.between(-0.5, 0.1),
    };
    pen.at({ ...pose, scale: (height * random.between(0.33, 0.42)) / GLOBE }, () => paintGlobe(pen, world));
    context.fillStyle = GOLD.shine;
    const box = { x: 0.07 * width, y: 0.05 * height, width: 0.86 * width, height: 0.38 * height };
    paintWords(context, work.title, box, {
      font,
      weight: 500,
      size: height / 5,
      least: height / 7.5,
      align: 'left',
    });
  });
}
