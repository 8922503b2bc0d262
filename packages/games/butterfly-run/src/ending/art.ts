// The signpost and the bench are in the inks of `PAINT`, and the rest in those of `INK`.
import {
  blankSprite,
  ditherAt,
  fillSprite,
  grain,
  inkAt,
  limb,
  mound,
  outline,
  oval,
  radiusIn,
  shade,
  sprig,
  stampSprite,
  swell,
  type Oval,
  type Sprite,
  type Steps,
} from '@pocket-arcade/stage';
import { paintFlower, paintTree, petalsOf, paintGrass } from '../art/country.ts';
import { DEPTH, SCENE } from '../art/frame.ts';
import { block, roll } from '../art/loop.ts';
import { INK, PAINT } from '../palette.ts';
import { KIT, frameOf } from '../scene/kit.ts';

/** The tree reaches this far past the left of the scene, and above it. */
export const TREE_OVERHANG = 50;

const PUFFS: readonly Oval[] = [
  [60, 42, 42, 30],
  [28, 32, 22, 19],
  [52, 20, 22, 17],
  [82, 24, 22, 18],
  [97, 44, 19, 19],
  [78, 62, 24, 16],
  [44, 61, 24, 16],
  [20, 52, 16, 14],
];

/** Flowers in drifts of one colour, which grow as they come nearer. */
export function* makeFlowerField(): Steps<Sprite> {
  const field = blankSprite(SCENE.width, DEPTH);
  paintGrass(field, 126);
  for (let y = 128; y < DEPTH + 4; y += 2 + Math.min(12, (y - 128) / 9)) {
    yield;
    const size = Math.min(7.5, 0.8 + (y - 128) / 16);
    for (let x = 0; x < SCENE.width; x += 2 + size * 2.2) {
      const [left, top] = [Math.round(x + 5 * grain(x, y)), Math.round(y + size * 2 * grain(y, x))];
      const petals = petalsOf(Math.floor(swell(x / 38 + 3, y / 9) * 7));
      if (grain(left, top) < 0.72) paintFlower(field, left, top, size, petals);
    }
  }
  return field;
}

/** The tree at home, and the rock under it on which she sits. */
export function makeHomeTree(): Sprite {
  const tree = blankSprite(150, 220);
  paintTree(tree, TREE_OVERHANG + 6, TREE_OVERHANG + 142, TREE_OVERHANG + 30, INK.bark, 7);
  mound(tree, [TREE_OVERHANG + 62, TREE_OVERHANG + 149, 27, 16], INK.ground);
  for (let x = 0; x < 92; x += 6) {
    const y = TREE_OVERHANG + (x < 20 ? 144 : 160) + Math.round(4 * grain(x, 2));
    if (x < 20 || x > 34) paintFlower(tree, TREE_OVERHANG + x, y, 2.6, petalsOf(x >> 4));
  }
  return tree;
}

function paintPlank(
  onto: Sprite,
  left: number,
  top: number,
  width: number,
  height: number,
  tone: number,
): void {
  fillSprite(onto, [left, top, width, height], (x, y) => {
    if (y === top) return shade(PAINT.wood, tone + 0.4);
    return shade(PAINT.wood, y === top + height - 1 || grain((x + 5 * y) >> 3, y) < 0.1 ? 0 : tone);
  });
}

/** Its dark face takes the score. A briar has climbed it. */
export function makeSignpost(): Sprite {
  const sign = blankSprite(110, 104);
  for (const x of [20, 84])
    fillSprite(sign, [x, 1, 6, 102], (column) => shade(PAINT.wood, column < x + 4 ? 0.5 : 0));
  paintPlank(sign, 3, 4, 104, 72, 0.5);
  fillSprite(sign, [6, 7, 98, 66], (x, y) => (y === 7 || x === 6 ? PAINT.edge : shade(PAINT.wood, 0)));
  for (const x of [9, 100]) for (const y of [10, 69]) block(sign, [x, y, 2, 2], shade(PAINT.wood, 1));
  limb(sign, [26, 102, 12, 88, 5, 62], PAINT.leaf, 1);
  for (const [x, y] of [
    [22, 98],
    [16, 88],
    [9, 76],
    [5, 66],
    [88, 101],
    [86, 101],
  ] as const)
    for (const angle of [-0.7, 0.9]) sprig(sign, [x, y], angle, 7, PAINT.leaf, 1.8);
  const edged = outline(sign, () => PAINT.edge);
  for (const [x, y] of [
    [0, 57],
    [9, 78],
    [84, 88],
  ] as const)
    stampSprite(edged, KIT.flower(), x, y);
  return edged;
}

export function makeBench(): Sprite {
  const bench = blankSprite(84, 48);
  for (const x of [8, 73]) {
    limb(bench, [x, 3, x, 20, x, 32], shade(PAINT.metal, 0), 1.4, 1.4);
    limb(
      bench,
      [x, 32, x + (x < 40 ? 3 : -3), 40, x + (x < 40 ? -3 : 3), 45],
      shade(PAINT.metal, 0),
      1.6,
      1.4,
    );
  }
  for (const top of [4, 11, 18]) paintPlank(bench, 3, top, 78, 5, 0.5);
  paintPlank(bench, 1, 28, 82, 5, 0.5);
  return outline(bench, () => PAINT.edge);
}

/** The flower field, in a cloud, with the bubbles that lead down to her head. */
export function makeDream(): Sprite {
  const view = blankSprite(120, 100);
  fillSprite(view, [0, 0, 120, 100], (x, y) => {
    const depth = y - 50 - 4 * Math.sin(x / 14);
    if (depth > 0) return shade(INK.grass, 1 - depth / 50);
    return y > 42 + 5 * Math.sin(x / 9 + 2)
      ? shade(INK.far, 0.5)
      : shade(INK.sky, (y + 6 * ditherAt(x, y)) / 46);
  });
  oval(view, [90, 30, 7, 7], () => INK.orb);
  for (let y = 54; y < 80; y += 6)
    for (let x = 4; x < 120; x += (y - 40) / 3)
      paintFlower(view, Math.round(x), y + Math.round(4 * grain(x, y)), (y - 44) / 8, petalsOf((x + y) >> 4));
  const dream = blankSprite(120, 100);
  fillSprite(
    dream,
    [0, 0, 120, 100],
    (x, y) => PUFFS.some((puff) => radiusIn(puff, x, y) < 1) && inkAt(view, x, y),
  );
  for (const bubble of [
    [16, 80, 4.5, 4],
    [6, 90, 2.5, 2.5],
  ] as const)
    oval(dream, bubble, () => shade(INK.cloud, 1));
  return outline(
    outline(dream, () => shade(INK.cloud, 1)),
    () => shade(INK.cloud, 0),
  );
}

/** The bank of flowers in which the top ten stands, with hills behind it. */
export function makeBank(): Sprite {
  const bank = blankSprite(400, 64);
  fillSprite(bank, [0, 0, bank.width, bank.height], (x, y) => {
    const depth = y - 38 - 3 * Math.sin(x / 23) + 2 * grain(x, 1);
    if (depth > 0) return shade(INK.grass, 0.8 - depth / 40);
    if (y > 26 + 6 * Math.sin(x / 31)) return shade(INK.middle, 0.3);
    return y > 2 + 26 * Math.abs(roll(x, 4)) && shade(INK.far, 0.5);
  });
  for (const y of [39, 47, 56]) {
    for (let x = 2; x < bank.width; x += 9)
      if (grain(x, y) < 0.7)
        paintFlower(
          bank,
          x + Math.round(5 * grain(y, x)),
          y + Math.round(5 * grain(x, 3)),
          (y - 20) / 9,
          petalsOf((x + 3 * y) >> 5),
        );
  }
  return bank;
}

/** Butterflies and flowers, to stand on the top ten. */
export function makeCrest(): Sprite {
  const crest = blankSprite(120, 31);
  for (const x of [6, 36, 75, 105]) stampSprite(crest, KIT.flower(), x, 22);
  for (const x of [13, 84]) stampSprite(crest, frameOf(KIT.smallButterfly(), 0), x, 9);
  stampSprite(crest, frameOf(KIT.butterfly(), 0), 40, -4);
  return crest;
}
