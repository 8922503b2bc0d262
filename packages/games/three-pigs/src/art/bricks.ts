import { createRandom, type Random, type Size } from '@pocket-arcade/core';
import { MATERIALS, type Brick, type Material } from '@pocket-arcade/core/three-pigs';
import type { Pen } from '@pocket-arcade/stage';
import { COLOUR, INK, PAINT, WALL_PAINTS, type Paint } from '../palette.ts';
import { APPLE_LEAF } from './apple.ts';
import { flat, limb, ovalPath } from './ink.ts';

/** A box about the origin, whose sides bow as if drawn by hand. */
function unevenBox({ width, height }: Size, round: number, random: Random): string {
  const [x, y] = [width / 2 - 0.5, height / 2 - 0.5];
  const corner = (): number => Math.min(round * random.between(0.6, 1.3), x, y);
  const bow = (): number => random.between(-1.8, 1.8);
  const [a, b, c, d] = [corner(), corner(), corner(), corner()];
  const top = `Q0 ${bow() - y} ${x - b} ${-y}Q${x} ${-y} ${x} ${b - y}`;
  const right = `V${y - c}Q${x} ${y} ${x - c} ${y}`;
  const bottom = `Q0 ${y + bow()} ${d - x} ${y}Q${-x} ${y} ${-x} ${y - d}`;
  const left = `V${a - y}Q${-x} ${-y} ${a - x} ${-y}`;
  return `M${a - x} ${-y}${top}${right}${bottom}${left}Z`;
}

function paintBlock(pen: Pen, [base, shade]: Paint, outline: string, grain: () => void): void {
  pen.fill(shade, outline);
  pen.within(outline, () => {
    pen.at({ x: -2, y: -4.5 }, () => pen.fill(base, outline));
    grain();
  });
  pen.line(INK, 1.9, outline);
}

const PIECES: Record<Material, (pen: Pen, size: Size, random: Random) => void> = {
  straw(pen, size, random) {
    const { width, height } = size;
    paintBlock(pen, random.pick(WALL_PAINTS.straw), unevenBox(size, 7, random), () => {
      for (let stalk = 0; stalk < width / 4; stalk++) {
        const from = `M${random.between(-0.6, 0.4) * width} ${random.between(-0.4, 0.4) * height}`;
        pen.line(
          stalk % 3 ? PAINT.wood[0] : PAINT.cream[0],
          1.1,
          `${from}l${random.between(8, 18)} ${random.between(-2, 2)}`,
        );
      }
      for (const x of width > 44 ? [-width / 4, width / 4] : [0])
        pen.line(PAINT.wood[1], 2.2, `M${x} ${-height / 2}q3 ${height / 2} 0 ${height}`);
    });
  },
  // A bundle of crooked branches, in one colour so that it reads as one piece. Its shadow hides what is behind.
  sticks(pen, { width, height }, random) {
    const [bark, grain] = random.pick(WALL_PAINTS.sticks);
    const sticks = Math.max(2, Math.round(height / 11));
    const gap = height / sticks;
    const half = width / 2;
    const slant = random.between(-2.5, 2.5);
    pen.box(COLOUR.floor, -half, -height / 2, width, height, 2);
    for (let stick = 0; stick < sticks; stick++) {
      const y = (stick + 0.5) * gap - height / 2;
      const [knot, bend] = [random.between(-0.4, 0.3) * half, y + random.between(-2.5, 2.5)];
      const [end, endY] = [half + random.between(-4, 1), y + slant];
      const branch = `M${-half + random.between(-2, 3)} ${y - slant}L${knot} ${bend}L${end} ${endY}`;
      const isForked = stick === sticks - 1 && random.sign() > 0;
      const twig = isForked ? `M${knot} ${bend}l7-8 6-2` : '';
      pen.line(INK, 0.64 * gap + 2.4, branch);
      pen.line(INK, 5.4, twig);
      pen.line(bark, 0.64 * gap, branch);
      pen.line(bark, 2.8, twig);
      pen.line(grain, 1.1, `M${knot} ${bend + 1}l${-half / 2} ${-slant / 2}`);
      flat(pen, COLOUR.lane, ovalPath(end, endY, 2.4, 0.34 * gap), 1);
      if (isForked && random.sign() > 0)
        pen.at({ x: knot + 10, y: bend, scale: 0.9 }, () => flat(pen, PAINT.leaves[0], APPLE_LEAF, 1.2));
    }
    if (width > 44) limb(pen, PAINT.straw[0], 3, `M-8 ${3 - height / 2}q4 ${height / 2} 0 ${height - 6}`);
  },
  brick(pen, { width, height }, random) {
    pen.box(PAINT.cream[1], -width / 2, -height / 2, width, height, 2);
    const outline = unevenBox({ width: width - 2.5, height: height - 2.5 }, 4, random);
    paintBlock(pen, random.pick(WALL_PAINTS.brick), outline, () => {
      pen.faint(0.45, () =>
        pen.line(PAINT.pig[0], 2, `M${7 - width / 2} ${6 - height / 2}h${width / 4}m5 0h2`),
      );
      const [x, y] = [random.between(-0.1, 0.3) * width, random.between(-0.1, 0.15) * height];
      pen.faint(0.35, () => pen.line(INK, 1.8, `M${x} ${y}h.1m5 2h.1m-3 3h.1`));
    });
  },
};

/** Cracks let the lamplight through, and each further hit opens another. */
function paintCracks(pen: Pen, { width, height }: Size, hits: number, random: Random): void {
  const side = random.sign();
  for (let hit = 0; hit < hits; hit++) {
    const turned = hit % 2 ? -1 : 1;
    const crack = 'M-3 14L1 7-4 1 1-5 0-10 3-4-1 1 4 7 2 14Z';
    const pose = { x: turned * side * width * random.between(0.1, 0.25), y: 0, stretch: side };
    pen.at({ ...pose, scale: (turned * Math.min(height, width)) / 31 }, () => {
      flat(pen, COLOUR.lamplight, crack, 1.3);
      pen.line(INK, 1.2, 'M-4 1l-6-2-3 2M4 7l6-3');
    });
  }
}

/** One piece of a wall, about the origin. Its id decides its looks, so they never change. */
export function paintBrick(pen: Pen, brick: Brick, material: Material): void {
  const random = createRandom(brick.id);
  PIECES[material](pen, brick, random);
  paintCracks(pen, brick, MATERIALS[material].strength - brick.strength, random);
}
