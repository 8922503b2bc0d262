import { grain, type Pen } from '@pocket-arcade/stage';
import { cycle, repeat } from './easel.ts';
import { AMBER, CREAM, LEAF, ROSE, WOOD } from '../palette.ts';

const GREENS = [LEAF.shade, LEAF.base, LEAF.light, LEAF.base];
const PETALS = [ROSE.light, CREAM.light, ROSE.base, AMBER.light];

/** A leaf 20 long that points up from its stalk. */
export function drawLeaf(pen: Pen, colour: string, x: number, y: number, scale: number, angle: number): void {
  pen.at({ x, y, scale, angle }, () => pen.fill(colour, 'M0 0C-10-4-8-14 0-20C8-14 10-4 0 0'));
}

/** A pot 40 wide that stands on the origin. */
export function drawPot(pen: Pen, base: string = ROSE.base, shade: string = ROSE.shade): void {
  pen.fill(base, 'M-18-28H18L14-3Q13 0 10 0H-10Q-13 0-14-3z');
  pen.fill(shade, 'M-18-28H18L14-3Q13 0 10 0H5Q10-8 10-22H-17z');
  pen.box(base, -21, -35, 42, 9, 3);
}

export function drawFern(pen: Pen, base?: string, shade?: string): void {
  for (const [index, angle] of [-1.05, 1, -0.62, 0.6, -0.25, 0.22, 0].entries()) {
    pen.at({ x: angle * 8, y: -30, angle, scale: 1 - Math.abs(angle) * 0.25 }, () =>
      pen.fill(cycle(GREENS, index / 2), 'M0 0C-10-18-7-40 0-56C7-40 10-18 0 0'),
    );
  }
  drawPot(pen, base, shade);
}

/** A strand of ivy that hangs from a point. */
export function drawVine(
  pen: Pen,
  x: number,
  y: number,
  leaves: number,
  greens: readonly string[] = GREENS,
): void {
  const xAt = (leaf: number): number => x + 5 * Math.sin(leaf * 0.7 + x);
  repeat(leaves, (leaf) =>
    pen.line(LEAF.shade, 1.4, `M${xAt(leaf - 1)} ${y + leaf * 10 - 10}L${xAt(leaf)} ${y + leaf * 10}`),
  );
  repeat(leaves, (leaf) => {
    const angle = Math.PI + (leaf % 2 ? 0.9 : -0.9) * (leaf === leaves - 1 ? 0.2 : 1);
    drawLeaf(pen, cycle(greens, leaf + x), xAt(leaf), y + leaf * 10, 0.95 - (0.35 * leaf) / leaves, angle);
  });
}

export function drawPothos(pen: Pen): void {
  repeat(9, (leaf) => drawLeaf(pen, cycle(GREENS, leaf), (leaf - 4) * 4, -32, 1.15, (leaf - 4) * 0.36));
  drawPot(pen, CREAM.base, CREAM.shade);
  drawVine(pen, -17, -30, 9);
  drawVine(pen, 18, -30, 6);
}

export function drawMonstera(pen: Pen): void {
  const leaves = [
    [-44, -96, -0.9],
    [46, -104, 0.85],
    [-16, -140, -0.3],
    [22, -128, 0.35],
    [-30, -66, -1.35],
    [12, -78, 0.75],
  ] as const;
  const half = 'M0 0C14 14 38 4 38-18L14-15 37-25Q36-33 32-39L11-30 28-45Q18-58 0-66z';
  for (const [x, y] of leaves) pen.line(LEAF.shade, 3, `M0-40Q${x * 0.1} ${y * 0.8} ${x} ${y}`);
  for (const [index, [x, y, angle]] of leaves.entries()) {
    const [lit, shaded] = index < 2 ? [LEAF.shade, LEAF.deep] : [LEAF.base, LEAF.shade];
    pen.at({ x, y, angle, scale: 0.85 }, () => {
      pen.fill(shaded, half);
      pen.at({ x: 0.4, y: 0, stretch: -1 }, () => pen.fill(lit, half));
      pen.line(index < 2 ? LEAF.base : LEAF.light, 1.5, 'M0 0V-54');
    });
  }
  pen.fill(WOOD.pale, 'M-32-50H32Q38-20 26 0H-26Q-38-20-32-50');
  pen.line(WOOD.light, 2.5, 'M-32-38H32M-32-26H32M-29-13H29');
  pen.box(WOOD.light, -35, -54, 70, 8, 4);
}

/** A rounded mass of leaves, lit from above, with some flowers in it. */
export function drawBush(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  upright: number,
  flowers: number,
): void {
  const spotAt = (index: number, reach: number): [number, number] => [
    x + Math.cos(index * 2.4) * radius * reach,
    y + Math.sin(index * 2.4) * upright * reach,
  ];
  const count = Math.round((radius * upright) / 14) + 14;
  pen.oval(LEAF.deep, x, y, radius, upright);
  repeat(count, (leaf) => {
    const [leafX, leafY] = spotAt(leaf, Math.sqrt(1 - leaf / count) * 0.92);
    const light = (y - leafY) / upright + grain(leaf, 0);
    const colour = light > 1.15 ? LEAF.light : light > 0.4 ? LEAF.base : LEAF.shade;
    drawLeaf(pen, colour, leafX, leafY, 0.62, leaf * 2.4 + Math.PI / 2);
  });
  repeat(flowers, (flower) => {
    const [flowerX, flowerY] = spotAt(flower + x, Math.sqrt((flower + 0.5) / flowers));
    repeat(5, (petal) =>
      pen.oval(
        cycle(PETALS, flower),
        flowerX + 2.8 * Math.cos(petal * 1.26),
        flowerY - 3 + 2.8 * Math.sin(petal * 1.26),
        2.3,
      ),
    );
    pen.oval(AMBER.shade, flowerX, flowerY - 3, 1.5);
  });
}
