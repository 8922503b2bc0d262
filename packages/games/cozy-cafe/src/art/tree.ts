import { clamp, createRandom, lerp, type Point, type Random } from '@pocket-arcade/core';
import { easeOut, type Drawing, type Pen } from '@pocket-arcade/stage';
import { cycle, repeat, scatter } from './easel.ts';
import { PLUM, SEASONS, type Season } from '../palette.ts';

interface Limb {
  from: Point;
  to: Point;
  width: number;
  /** How many limbs lie between it and the root. */
  order: number;
}

export interface Tree {
  season: Season;
  limbs: Limb[];
  tufts: Point[];
  /** Brings the crown to the size of the scene. */
  scale: number;
}

const FORKS = 6;
const LIMBS_A_BRANCH = 3;
const TAPER = 0.9;
/** How far the crown may reach to either side and up. */
const REACH = { across: 330, up: 385 };

function branch(
  tree: Tree,
  random: Random,
  start: Point,
  heading: number,
  width: number,
  fork: number,
): void {
  let [from, angle] = [start, heading];
  const length = 40 * 0.8 ** fork * random.between(0.8, 1.2);
  const bend = random.sign() * random.between(0.15, 0.45);
  repeat(LIMBS_A_BRANCH, (part) => {
    // Each branch bends one way and then back, and none may hang far below the level.
    angle = clamp(angle + (part === 1 ? -1.6 : 0.9) * bend, -1.65, 1.65);
    const to = { x: from.x + Math.sin(angle) * length * 1.2, y: from.y - Math.cos(angle) * length };
    tree.limbs.push({ from, to, width: width * TAPER ** part, order: fork * LIMBS_A_BRANCH + part });
    from = to;
  });
  if (fork >= 3) tree.tufts.push(from);
  if (fork === FORKS - 1) return;
  const sides = fork === 0 || (fork < 3 && random.chance(0.25)) ? [-1, 0, 1] : [-1, 1];
  for (const side of sides) {
    if (fork > 2 && random.chance(0.2)) continue;
    const turn = side * random.between(0.4, 0.85) + random.between(-0.15, 0.15);
    branch(tree, random, from, angle * 0.8 + turn, width * TAPER ** LIMBS_A_BRANCH * 0.88, fork + 1);
  }
}

/** The same seed always grows the same tree, with its root on the origin. */
export function growTree(seed: number): Tree {
  const random = createRandom(seed);
  const tree: Tree = { season: cycle(SEASONS, seed), limbs: [], tufts: [], scale: 1 };
  branch(tree, random, { x: 0, y: 0 }, random.between(-0.4, 0.4), 40, 0);
  tree.scale = Math.min(
    ...tree.tufts.flatMap(({ x, y }) => [REACH.across / Math.abs(x), REACH.up / Math.abs(y)]),
  );
  // From the top down, so that the lit top of each tuft lies over the shade of the one above.
  tree.tufts.sort((a, b) => a.y - b.y);
  return tree;
}

/** The layers of a tuft that lie behind the branches, and those in front. */
const SIDES = { back: [0], front: [1, 2, 3] } as const;
const TUFT_SHAPES = 7;

/** Draws one of the few shapes of tuft, which a growing tree does from a copy, as there are hundreds. */
export type Stamp = (name: string, draw: Drawing) => void;

function drawTuft(pen: Pen, { season }: Tree, shape: number, layers: readonly number[]): void {
  for (const layer of layers) {
    repeat(layer === 0 ? 4 : 6, (petal) => {
      const place = shape * 29 + layer * 7 + petal;
      const radius = (13 - layer * 3.3) * (0.7 + 0.5 * scatter(place + 0.2));
      const down = (scatter(place + 0.5) - 0.5) * 20 + 6 - layer * 5.5;
      pen.oval(cycle(season.blossom, layer), (scatter(place) - 0.5) * 50, down, radius * 1.25, radius);
    });
  }
}

function drawBlossom(pen: Pen, tree: Tree, side: keyof typeof SIDES, growth: number, stamp: Stamp): void {
  for (const [index, { x, y }] of tree.tufts.entries()) {
    const open = easeOut((growth - 0.55 - 0.25 * scatter(index)) / 0.2);
    const shape = index % TUFT_SHAPES;
    if (open === 0) continue;
    pen.at({ x: x * tree.scale, y: y * tree.scale, scale: open }, () =>
      stamp(`${side} ${shape}`, (onto) =>
        onto.at({ x: 0, y: 0, scale: tree.scale }, () => drawTuft(onto, tree, shape, SIDES[side])),
      ),
    );
  }
}

function drawLimbs(pen: Pen, { limbs }: Tree, growth: number): void {
  // Limbs of one width make one path.
  const paths = new Map<number, string>();
  for (const { from, to, width, order } of limbs) {
    const share = clamp((growth / 0.65) * FORKS * LIMBS_A_BRANCH - order, 0, 1);
    const end = `${lerp(from.x, to.x, share).toFixed(1)} ${lerp(from.y, to.y, share).toFixed(1)}`;
    if (share > 0)
      paths.set(width, `${paths.get(width) ?? ''}M${from.x.toFixed(1)} ${from.y.toFixed(1)}L${end}`);
  }
  pen.at({ x: 0, y: 6, scale: easeOut(growth * 1.5) }, () =>
    pen.fill(PLUM.deep, 'M-48 4Q-20-4-14-22H14Q20-4 50 4z'),
  );
  for (const [width, path] of paths) pen.line(PLUM.deep, width * Math.min(1, 0.3 + growth), path);
}

/** `growth` runs from 0, a bare mound, to 1, full bloom. */
export function drawTree(pen: Pen, tree: Tree, growth: number, stamp: Stamp): void {
  drawBlossom(pen, tree, 'back', growth, stamp);
  pen.at({ x: 0, y: 0, scale: tree.scale }, () => drawLimbs(pen, tree, growth));
  drawBlossom(pen, tree, 'front', growth, stamp);
}
