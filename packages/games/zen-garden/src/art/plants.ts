import type { Species } from '@pocket-arcade/core/zen-garden';
import {
  blade,
  blankSprite,
  fillSprite,
  foliage,
  inkAt,
  limb,
  makeInSlice,
  outline,
  oval,
  pointOn,
  rampOf,
  readSprite,
  shade,
  sprig,
  stand,
  type Curve,
  type Oval,
  type Sprite,
} from '@pocket-arcade/stage';
import { BLOSSOM, BLUE, GOLD, INK, LEAF, RED, VIOLET, WOOD } from '../palette.ts';
import { IRIS, IRIS_BUD, LOTUS, LOTUS_BUD, MAPLE_LEAF, MUM_BUD } from './flowers.ts';

/** Where a plant's sprite meets the soil. */
export const ROOT = { x: 24, y: 48 } as const;
const { x: X, y: Y } = ROOT;

/** Slices across a pole of bamboo. */
const POLE = readSprite('edc');
const JOINT = readSprite('ibb');

const SEED = readSprite(`
  ..si.
  .sisr
  .srrq`);

/** Paints a plant at a stage from 1 to 5. */
type Grower = (plant: Sprite, stage: number) => void;

/** A fan of swords. */
const iris: Grower = (plant, stage) => {
  const height = 5 + 5 * stage;
  const stems =
    stage < 4
      ? []
      : ([
          [-11, 25],
          [11, 21],
          [0, 32],
        ] as const);
  for (const [aside, up] of stems)
    limb(plant, [X, Y, X + aside * 0.4, Y - up / 2, X + aside, Y - up], LEAF.mid, 0.6);
  const leaves = [
    [-0.12, 1],
    [0.3, 0.8],
    [-0.5, 0.75],
    [0.7, 0.65],
    [-0.9, 0.6],
    [0.1, 0.6],
  ] as const;
  for (const [angle, share] of leaves.slice(0, stage + 1))
    sprig(
      plant,
      [X + angle * 5, Y + 2],
      angle,
      height * share + 2,
      angle > 0 ? LEAF.dark + LEAF.mid : LEAF.mid + LEAF.light,
      1.5,
    );
  for (const [aside, up] of stems)
    stand(plant, stage === 5 ? IRIS : IRIS_BUD, X + aside, Y - up + (stage === 5 ? 0 : 2));
};

/** Parasols on bare stalks. */
const lotus: Grower = (plant, stage) => {
  if (stage > 3) {
    const top = stage === 5 ? 32 : 27;
    limb(plant, [X, Y, X - 3, Y - 18, X + 1, Y - top], LEAF.mid, 0.6);
    stand(plant, stage === 5 ? LOTUS : LOTUS_BUD, X + 1, Y - top);
  }
  if (stage === 5) {
    limb(plant, [X, Y, X + 12, Y - 10, X + 15, Y - 24], LEAF.mid, 0.6);
    stand(plant, LOTUS_BUD, X + 15, Y - 24);
  }
  const grown = Math.min(1, 0.3 + stage * 0.17);
  const leaves = [
    [-9, 20, 10],
    [11, 14, 9],
    [-12, 8, 7],
    [4, 6, 6],
  ] as const;
  for (const [aside, up, radius] of leaves.slice(0, stage)) {
    const [x, y] = [X + Math.round(aside * grown), Y - Math.round(up * grown)];
    limb(plant, [X, Y, x, Y - 3, x, y], LEAF.mid, 0.6);
    oval(plant, [x, y + 1, radius * grown, radius * grown * 0.42], () => LEAF.dark);
    oval(plant, [x, y, radius * grown, radius * grown * 0.42], (u, v) =>
      Math.hypot(u, v) < 0.22
        ? LEAF.bright
        : shade(
            LEAF.mid + LEAF.light.repeat(2) + LEAF.bright,
            0.45 - 0.3 * u + 0.22 * Math.cos(7 * Math.atan2(v, u)),
          ),
    );
  }
};

/** A bonsai with a winding trunk, whose clouds of leaves turn from green to red. */
const maple: Grower = (plant, stage) => {
  if (stage === 1) {
    limb(plant, [X, Y, X - 2, Y - 3, X, Y - 5], WOOD.mid, 0.6);
    return stand(plant, MAPLE_LEAF, X, Y - 5);
  }
  const grown = 0.15 + stage * 0.17;
  const at = (aside: number, up: number): [number, number] => [X + aside * grown, Y - up * grown];
  limb(plant, [X, Y, ...at(-9, 9), ...at(0, 17)], WOOD.dark + WOOD.mid + WOOD.light, 3 * grown, 2 * grown);
  limb(plant, [...at(0, 17), ...at(7, 23), ...at(1, 32)], WOOD.dark + WOOD.mid + WOOD.light, 2 * grown);
  const clouds = [
    [2, 34, 9],
    [-12, 22, 7],
    [13, 19, 6],
    [10, 28, 5],
  ] as const;
  for (const [index, [aside, up, radius]] of clouds.slice(0, stage - 1).entries()) {
    const crown: Oval = [...at(aside, up), radius * grown, radius * grown * 0.5];
    limb(plant, [...at(0, 17), ...at(aside / 2, up - 6), ...at(aside, up)], WOOD.dark, 1);
    foliage(
      plant,
      crown,
      stage === 5
        ? rampOf(RED)
        : stage === 4 && index % 2 === 0
          ? LEAF.mid + GOLD.dark + GOLD.mid + GOLD.light
          : LEAF.dark + LEAF.mid + LEAF.light + LEAF.bright,
      1.9,
    );
    for (const side of [-1, -0.4, 0.3, 1]) {
      const tip = [crown[0] + side * crown[2] * 0.8, crown[1]] as const;
      sprig(
        plant,
        tip,
        side * 0.9 + Math.sign(side) * 0.5,
        5 * grown,
        stage === 5 ? RED.bright : LEAF.bright,
        0.5,
      );
    }
  }
};

function paintMum(plant: Sprite, x: number, y: number, radius: number): void {
  oval(plant, [x, y, radius, radius * 0.85], (u, v) => {
    const out = Math.hypot(u, v);
    const petal = Math.cos(9 * Math.atan2(v, u));
    if (out < 0.25) return RED.light;
    return (
      out < 0.92 + 0.12 * petal &&
      shade(GOLD.dark + GOLD.mid.repeat(2) + GOLD.light, 0.58 + 0.3 * petal - 0.25 * v - 0.1 * u)
    );
  });
}

/** A bush of lobed leaves under golden pompoms. */
const chrysanthemum: Grower = (plant, stage) => {
  const grown = Math.min(1, stage * 0.2 + 0.05);
  const stems = (
    [
      [0, 31, 7.5],
      [-12, 21, 6],
      [12, 19, 6],
    ] as const
  ).slice(0, stage > 2 ? 3 : 1);
  for (const [aside, up] of stems) {
    const stem: Curve = [
      X,
      Y,
      X + aside * 0.7 * grown,
      Y - up * 0.4 * grown,
      X + aside * grown,
      Y - up * grown,
    ];
    limb(plant, stem, LEAF.dark, 0.6);
    for (const share of stage === 1 ? [0.8] : [0.4, 0.85]) {
      for (const side of [-1, 1])
        sprig(
          plant,
          pointOn(stem, share),
          side * 1.25,
          5 + 3 * grown,
          side < 0 ? LEAF.mid + LEAF.light : LEAF.dark + LEAF.mid,
          2,
        );
    }
  }
  for (const [aside, up, radius] of stems) {
    if (stage === 4) stand(plant, MUM_BUD, X + aside * grown, Y - up * grown);
    if (stage === 5) paintMum(plant, X + aside, Y - up, radius);
  }
};

/** A vine that climbs a cane, spreads and weeps. */
const wisteria: Grower = (plant, stage) => {
  const height = Math.min(36, 8 * stage);
  if (stage < 4) limb(plant, [X + 1, Y, X + 1, Y, X + 1, Y - height], WOOD.bright, 0.5);
  for (let up = 0; up + 8 <= height + 4; up += 8) {
    const bend = up % 16 ? 5 : -5;
    limb(
      plant,
      [X, Y - up, X + bend, Y - up - 4, X, Y - up - 8],
      stage > 2 ? WOOD.dark + WOOD.mid : LEAF.mid,
      0.3 + stage * 0.3,
      0.3 + stage * 0.26,
    );
    if (stage < 3) sprig(plant, [X + bend / 2, Y - up - 4], bend * 0.24, 6, LEAF.light + LEAF.bright, 1.5);
  }
  if (stage < 3) return;
  const span = 4 * stage - 3;
  const arch = (aside: number): number => Y - height - 1 + (aside / span) ** 2 * 7;
  for (const share of stage === 3 ? [] : [-0.62, 0.66, -1, 1, -0.28, 0.3]) {
    const [x, y] = [Math.round(X + share * span), Math.round(arch(share * span))];
    const length = stage === 5 ? 24 - 9 * Math.abs(Math.abs(share) - 0.64) * 2 : 9;
    fillSprite(plant, [x - 3, y, 7, length], (column, row) => {
      const down = (row - y) / length;
      const floret = (column + 2 * row) % 3 === 0 ? -0.25 : 0.1;
      return (
        Math.abs(column - x) < (stage - 2.2) * (1 - down * down) + (row % 2) * 0.4 &&
        shade(rampOf(VIOLET), 0.85 - 0.3 * down - (column - x) * 0.13 + floret)
      );
    });
  }
  for (const share of [-0.85, 0.85, -0.4, 0.4, 0])
    foliage(
      plant,
      [X + share * span, arch(share * span), 3.5, 1.8],
      LEAF.mid + LEAF.light + LEAF.bright,
      1.7,
    );
};

/** Jointed poles, which at last are hung with paper wishes. */
const bamboo: Grower = (plant, stage) => {
  if (stage === 1) {
    blade(plant, [X, Y + 3, X, Y - 3, X + 1, Y - 9], WOOD.mid + WOOD.light + WOOD.bright, 2.8);
    return sprig(plant, [X + 1, Y - 7], 0.5, 4, LEAF.light, 1);
  }
  const poles = [
    [0, 8 * stage + 1, 1],
    [-6, 9 * stage - 14, -1],
    [6, 9 * stage - 21, 1],
  ] as const;
  for (const [aside, height, side] of poles.slice(0, stage - 1)) {
    const x = X + aside;
    fillSprite(plant, [x - 1, Y - height, 3, height + 1], (column, row) =>
      inkAt((Y - row + aside) % 8 === 0 ? JOINT : POLE, column - x + 1, 0),
    );
    for (let up = height - 1; up > height * 0.6; up -= 10) {
      const way = aside === 0 && up < height - 1 ? -1 : side;
      const tip = [x + way * 3, Y - up] as const;
      for (const angle of [1, 1.9].slice(0, stage - 1))
        sprig(
          plant,
          tip,
          way * angle,
          5 + stage,
          angle < 2 ? LEAF.light + LEAF.bright : LEAF.mid + LEAF.light,
          1.2,
        );
    }
  }
  const wishes = [
    [-14, 22, RED.light + RED.mid],
    [13, 34, GOLD.light + GOLD.mid],
    [-8, 38, BLOSSOM.light + BLOSSOM.mid],
    [15, 17, BLUE.light + BLUE.mid],
  ] as const;
  for (const [aside, up, paper] of stage === 5 ? wishes : []) {
    fillSprite(plant, [X + aside, Y - up, 3, 8], (x, y) =>
      y === Y - up + 1 && x === X + aside + 1 ? INK.white : paper[x - X - aside > 1 ? 1 : 0],
    );
  }
};

const GROWERS: Record<Species, Grower> = { iris, lotus, maple, chrysanthemum, wisteria, bamboo };
const grown = new Map<string, Sprite>();

function grow(species: Species, stage: number): Sprite {
  const plant = blankSprite(2 * X + 1, Y + 1);
  if (stage === 0) stand(plant, SEED, X, Y);
  else GROWERS[species](plant, stage);
  return outline(plant, (ink) => (rampOf(LEAF).includes(ink) ? LEAF.deep : WOOD.deep));
}

export function plantSprite(species: Species, stage: number): Sprite {
  const sprite = grown.get(species + stage) ?? makeInSlice(() => grow(species, stage));
  grown.set(species + stage, sprite);
  return sprite;
}
