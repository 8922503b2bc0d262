import { clamp, createRandom, lerp, type Point, type Random } from '@pocket-arcade/core';
import { easeOut, type Pen } from '@pocket-arcade/stage';
import { cycle, repeat, scatter } from '../easel.ts';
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
  const bend = random.sign() * random.between(0.15, fork === 0 ? 0.6 : 0.4);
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
  return tree;
}

function drawBlossom(pen: Pen, { tufts, season }: Tree, layer: number, growth: number): void {
  for (const [index, { x, y }] of tufts.entries()) {
    const open = easeOut((growth - 0.55 - 0.25 * scatter(index)) / 0.2);
    if (open === 0) continue;
    repeat(layer === 0 ? 4 : 6, (petal) => {
      const place = index * 29 + layer * 7 + petal;
      const radius = (13 - layer * 3.3) * (0.7 + 0.5 * scatter(place + 0.2)) * open;
      const across = (scatter(place) - 0.5) * 50 * open;
      const down = (scatter(place + 0.5) - 0.5) * 20 + 6 - layer * 5.5;
      pen.oval(cycle(season.blossom, layer), x + across, y + down, radius * 1.25, radius);
    });
  }
}

/** `growth` runs from 0, a bare mound, to 1, full bloom. */
export function drawTree(pen: Pen, tree: Tree, growth: number): void {
  pen.at({ x: 0, y: 0, scale: tree.scale }, () => {
    drawBlossom(pen, tree, 0, growth);
    pen.at({ x: 0, y: 6, scale: easeOut(growth * 8) }, () =>
      pen.fill(PLUM.deep, 'M-48 4Q-20-4-16-26H16Q20-4 50 4z'),
    );
    for (const { from, to, width, order } of tree.limbs) {
      const share = clamp((growth / 0.65) * FORKS * LIMBS_A_BRANCH - order, 0, 1);
      if (share === 0) continue;
      const path = `M${from.x} ${from.y}L${lerp(from.x, to.x, share)} ${lerp(from.y, to.y, share)}`;
      pen.line(PLUM.deep, width * Math.min(1, 0.3 + growth), path);
    }
    repeat(3, (layer) => drawBlossom(pen, tree, layer + 1, growth));
  });
}
