import {
  TURN,
  clamp,
  createRandom,
  distance,
  lerp,
  type Point,
  type Random,
  type Rectangle,
} from '@pocket-arcade/core';
import { easeOut, grain, mixColours, type Drawing, type Pen } from '@pocket-arcade/stage';
import { cycle, repeat } from './easel.ts';
import { AMBER, PLUM, SEASONS, type Season } from '../palette.ts';

/** A curve that tapers from one fork to the next. */
interface Limb {
  from: Point;
  bend: Point;
  to: Point;
  widths: readonly [from: number, to: number];
  /** How much wood lies between the root and each of its ends. */
  along: readonly [from: number, to: number];
}

interface Tuft extends Point {
  /** From 0, under its cloud of blossom, to 2, on the moonlit top. */
  light: number;
}

export interface Tree {
  season: Season;
  limbs: Limb[];
  tufts: Tuft[];
}

/** A limb is this wide for one tuft, and thickens with the number that it carries. */
const TWIG_WIDTH = 1.7;
const THICKENING = 0.61;
const STEPS_A_LIMB = 8;
/** The wood has grown this far from the root when the tree is in full bloom. */
const FULL_REACH = 900;
const TUFT_SHAPES = 4;
const TUFTS_A_LAYER = 12;
/** No tuft opens before this share of the growth. */
export const FIRST_BLOSSOM = 0.42;
const FLOWER = 'M0-3C-6-12 6-12 0-3C6-13 15-3 3-1C14 1 7 12 2 2C4 14-9 10-2 2C-12 9-14-3-3-1C-14-4-6-13 0-3';

/** Copying a tuft costs as much where it is clear, so only those with trails have room for them. */
const SPRAY_AREA: Rectangle = { x: -46, y: -30, width: 92, height: 60 };
const TRAILS_AREA: Rectangle = { ...SPRAY_AREA, height: 124 };

/** Flat clouds of blossom: an arch of large ones, and a few small ones under it. */
function planCrown(random: Random): Tuft[] {
  const tufts: Tuft[] = [];
  const lean = random.between(-0.14, 0.14);
  function cloud(angle: number, reach: number, count: number): void {
    const x = 40 * lean + Math.sin(angle + lean) * 268 * reach;
    const y = -185 - Math.cos(angle + lean) * 225 * reach + random.between(-14, 14);
    repeat(count, (tuft) => {
      const out = Math.sqrt((tuft + 0.5) / count);
      const [across, down] = [out * Math.cos(tuft * 2.4 + x), out * Math.sin(tuft * 2.4 + x)];
      const light = clamp(Math.round(1 - 1.5 * down + 0.4 * across), 0, 2);
      tufts.push({ x: x + across * (20 + count * 4), y: y + down * count * 1.6 + 14 * across ** 2, light });
    });
  }
  const clouds = random.integer(5, 7);
  repeat(clouds, (place) =>
    cloud(
      (place / (clouds - 1) - 0.5) * 2.45 + random.between(-0.1, 0.1),
      random.between(0.86, 1.04),
      random.integer(12, 18),
    ),
  );
  for (const side of [-1, 1])
    cloud(side * random.between(0.3, 0.9), random.between(0.5, 0.66), random.integer(6, 10));
  // From the top down, so that the lit top of each tuft lies over the shade of the one above.
  return tufts.toSorted((a, b) => a.y - b.y);
}

/** Grows part of the way to the middle of some tufts and shares them between two limbs, so that every twig ends in blossom. */
function branch(random: Random, parent: Limb, tufts: readonly Point[]): Limb[] {
  const { to: from, bend: behind } = parent;
  const count = tufts.length;
  const [aimX, aimY] = [
    tufts.reduce((sum, { x }) => sum + x, 0) / count - from.x,
    tufts.reduce((sum, { y }) => sum + y, 0) / count - from.y,
  ];
  const share = count > 1 ? random.between(0.3, 0.44) : 1;
  const swerve = count > 1 ? random.sign() * random.between(0.05, 0.13) : 0;
  const to = { x: from.x + aimX * share - aimY * swerve, y: from.y + aimY * share + aimX * swerve };
  const length = distance(from, to);
  // It sets out the way that its parent ended.
  const onwards = (0.4 * length) / distance(behind, from);
  const bend = { x: lerp(from.x, behind.x, -onwards), y: lerp(from.y, behind.y, -onwards) };
  const width = TWIG_WIDTH * count ** THICKENING;
  const limb: Limb = {
    from,
    bend,
    to,
    widths: [Math.min(parent.widths[1], 1.5 * width), count > 1 ? width : 0.6],
    along: [parent.along[1], parent.along[1] + length],
  };
  if (count === 1) return [limb];
  const bearing = ({ x, y }: Point): number =>
    Math.atan2(aimX * (y - to.y) - aimY * (x - to.x), aimX * (x - to.x) + aimY * (y - to.y));
  const fan = tufts.toSorted((a, b) => bearing(a) - bearing(b));
  const cut = Math.round(count * random.between(0.33, 0.67));
  return [limb, ...branch(random, limb, fan.slice(0, cut)), ...branch(random, limb, fan.slice(cut))];
}

/** The same seed always grows the same tree, with its root on the origin. */
export function growTree(seed: number): Tree {
  const random = createRandom(seed);
  const tufts = planCrown(random);
  const foot: Limb = {
    from: { x: 0, y: 14 },
    bend: { x: 0, y: -14 },
    to: { x: random.sign() * random.between(8, 20), y: -40 },
    widths: [54, 38],
    along: [0, 50],
  };
  return { season: cycle(SEASONS, seed), limbs: [foot, ...branch(random, foot, tufts)], tufts };
}

/** Draws one of the few shapes of tuft from a copy, as there are hundreds. */
export type Stamp = (pen: Pen, name: string, area: Rectangle, draw: Drawing) => void;

/** `tone` runs from 0, the back of the crown, to 3, its lit top. */
function drawFlower(pen: Pen, { blossom }: Season, { x, y }: Point, scale: number, tone: number): void {
  const level = clamp(tone, 0, 3);
  const colour = mixColours(cycle(blossom, level), cycle(blossom, Math.ceil(level)), level % 1);
  pen.at({ x, y, scale, angle: x * y }, () => {
    pen.fill(colour, FLOWER);
    pen.oval(level > 2.4 ? blossom[1] : colour, 0, 0, level > 2.4 ? 2.2 : 4);
  });
}

/** A spray of flowers, dense in the middle and lit from above. */
function drawSpray(pen: Pen, season: Season, shape: number, tone: number, count: number): void {
  repeat(count, (flower) => {
    const out = Math.sqrt(1 - flower / count) * (0.8 + 0.3 * grain(flower, shape));
    const angle = flower * 2.4 + (shape * TURN) / TUFT_SHAPES;
    const place = { x: 33 * out * Math.cos(angle), y: 18 * out * Math.sin(angle) };
    const scale = 0.66 - 0.3 * out + 0.16 * grain(shape, flower);
    drawFlower(pen, season, place, scale, tone - place.y / 26 + 0.6 * (grain(flower, shape + 9) - 0.5));
  });
}

/** Strings of flowers that hang under the crown, and pale towards their tips. */
function drawTrails(pen: Pen, season: Season, shape: number): void {
  repeat(3, (trail) => {
    const flowers = Math.round(season.trailFlowers * (0.45 + 0.55 * grain(trail, shape)));
    repeat(flowers, (flower) => {
      const left = 1 - flower / flowers;
      const place = { x: trail * 19 - 22 + shape * 2 + (flower % 2 ? 3 : -3) * left, y: 10 + flower * 3.6 };
      drawFlower(pen, season, place, 0.18 + 0.34 * left, 2.9 - 2.2 * left + 0.4 * (flower % 2));
    });
  });
}

/** A few tufts make a layer, so that baking can pause between them. */
function blossomLayers({ season, tufts }: Tree, behind: boolean, growth: number, stamp: Stamp): Drawing[] {
  const drawTuft = (pen: Pen, index: number): void => {
    const { x, y, light } = cycle(tufts, index);
    const open = easeOut((growth - FIRST_BLOSSOM - Math.hypot(x, y) / 2000 - 0.1 * grain(index, 0)) / 0.2);
    const shape = index % TUFT_SHAPES;
    const hasTrails = behind && light === 0;
    if (open === 0) return;
    pen.at({ x, y: behind ? y + 7 : y - 3, scale: open }, () =>
      stamp(pen, `${behind} ${shape} ${light}`, hasTrails ? TRAILS_AREA : SPRAY_AREA, (onto) => {
        if (hasTrails) drawTrails(onto, season, shape);
        if (behind) drawSpray(onto, season, shape, 0.1 + 0.3 * light, 64);
        else drawSpray(onto, season, shape, 1.1 + 0.75 * light, 22 + 12 * light);
      }),
    );
  };
  return Array.from({ length: Math.ceil(tufts.length / TUFTS_A_LAYER) }, (_, layer) => (pen) => {
    const from = layer * TUFTS_A_LAYER;
    repeat(Math.min(TUFTS_A_LAYER, tufts.length - from), (step) => drawTuft(pen, from + step));
  });
}

/** Bakes every spray of a tree and shows none, so that no frame of its flowering has to. */
export function prepareBlossom(pen: Pen, tree: Tree, stamp: Stamp): void {
  const layers = [true, false].flatMap((behind) => blossomLayers(tree, behind, 1, stamp));
  pen.within('M0 0z', () => {
    for (const layer of layers) layer(pen);
  });
}

/** The outline of as much of a limb as has grown. Its growing end is a point. */
function outlineOf({ from, bend, to, widths, along }: Limb, reach: number): Point[] {
  const grown = Math.min(1, (reach - along[0]) / (along[1] - along[0]));
  const edge: Point[] = [];
  repeat(grown > 0 ? STEPS_A_LIMB + 1 : 0, (step) => {
    // It runs a little past the fork, or a seam would show there.
    const share = (1.02 * grown * step) / STEPS_A_LIMB;
    const near = { x: lerp(from.x, bend.x, share), y: lerp(from.y, bend.y, share) };
    const far = { x: lerp(bend.x, to.x, share), y: lerp(bend.y, to.y, share) };
    const width = Math.min(lerp(...widths, share), Math.max(0, reach - lerp(...along, share)) / 9);
    const half = width / 2 / distance(near, far);
    const [x, y] = [lerp(near.x, far.x, share), lerp(near.y, far.y, share)];
    const [asideX, asideY] = [(near.y - far.y) * half, (far.x - near.x) * half];
    edge.splice(step, 0, { x: x + asideX, y: y + asideY }, { x: x - asideX, y: y - asideY });
  });
  return edge;
}

function drawLimbs(pen: Pen, { limbs, season }: Tree, growth: number): void {
  const { context } = pen;
  const wood = new Path2D();
  for (const limb of limbs)
    for (const [index, { x, y }] of outlineOf(limb, growth * FULL_REACH).entries())
      if (index === 0) wood.moveTo(x, y);
      else wood.lineTo(x, y);
  // The wood is drawn twice, a little apart, which leaves a rim of light on the moon's side.
  context.fillStyle = pen.ramp(-300, 0, [season.blossom[0], AMBER.shade]);
  context.fill(wood);
  pen.at({ x: -1.8, y: 0.5 }, () => {
    context.fillStyle = pen.ramp(-300, 0, [PLUM.bark, PLUM.deep]);
    context.fill(wood);
  });
  pen.at({ x: -2, y: 14, scale: easeOut(growth * 1.8) }, () =>
    pen.fill(PLUM.deep, 'M-78 2Q-20-6-6-44H8Q22-6 80 3Q40 3 22-1Q24 6 34 10Q8 8-2 0Q-14 8-36 8L-26 0z'),
  );
}

/** `growth` runs from 0, a bare mound, to 1, full bloom. */
export function treeLayers(tree: Tree, growth: number, stamp: Stamp): Drawing[] {
  return [
    ...blossomLayers(tree, true, growth, stamp),
    (pen) => drawLimbs(pen, tree, growth),
    ...blossomLayers(tree, false, growth, stamp),
  ];
}
