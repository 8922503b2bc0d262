import { length } from '@pocket-arcade/core';
import { GROUND_Y, SCENE } from '@pocket-arcade/core/zen-garden';
import {
  blankSprite,
  ditherAt,
  fillSprite,
  foliage,
  grain,
  inkAt,
  limb,
  mound,
  oval,
  radiusIn,
  rampOf,
  readSprite,
  shade,
  sprig,
  stand,
  swell,
  type Oval,
  type Sprite,
  type Steps,
} from '@pocket-arcade/stage';
import { BLOSSOM, LEAF, SAND, STONE, WATER, WOOD } from '../palette.ts';
import type { Plan } from '../scene/plans.ts';
import { paintCherry } from './cherry.ts';
import { paintDistance } from './distance.ts';
import { CAT, STONE_LANTERN } from './ornaments.ts';

export const POND: Oval = [244, 99, 54, 9];
export const LANTERN = { x: 177, y: 106, flameY: 84 } as const;

const ISLAND: Oval = [112, 102, 31, 6];
const WALL_Y = 64;
/** The rake's lines are this far apart, and the ground is foreshortened by this much. */
const FURROW = 5;
const SQUASH = 2.5;
/** From here to the veranda the sand is raked lightly, so that the plants stand clear of it. */
const BED_Y = 122;
/** The sand is raked this many rows at a time. */
const SAND_BAND = 30;

const ROOF_TILE = readSprite(`
  kkjj
  mlkk
  mlkk
  mlkk
  mljj`);
const POST = readSprite('rqp');
/** Slices through one line of the rake. */
const DEEP_FURROW = readSprite(`
  i
  h
  h
  g
  g`);
const FAINT_FURROW = readSprite(`
  h
  h
  h
  h
  Z`);

// An ink that a ramp has more than once covers more of the picture.
const MOSS = LEAF.dark + LEAF.mid.repeat(2) + LEAF.light.repeat(2) + LEAF.bright;

/** Roughly how far a place is outside an oval, in pixels up the screen. */
function gapTo(shape: Oval, column: number, row: number): number {
  const { 0: x, 1: y, 2: across, 3: up } = shape;
  const straight = Math.max(0, across - up * SQUASH);
  return length(Math.max(0, Math.abs(column - x) - straight) / SQUASH, row - y) - up;
}

function paintWall(land: Sprite): void {
  fillSprite(land, [0, WALL_Y, SCENE.width, GROUND_Y - WALL_Y], (x, y) => {
    const row = y - WALL_Y;
    if (row < 2) return row === 0 ? STONE.light : STONE.dark;
    if (row < 7) return inkAt(ROOF_TILE, x % 4, row - 2);
    if (row < 9) return row === 7 || x % 8 > 1 ? WOOD.deep : WOOD.mid;
    if (row > 20)
      return (x + 5 * (row >> 1)) % 11 === 0
        ? STONE.deep
        : shade(STONE.dark + STONE.mid + STONE.light, swell(x / 5, y));
    if (x % 52 < 3) return inkAt(POST, x % 52, 0);
    if (row < 11 || x % 52 === 3) return SAND.dark;
    return shade(
      rampOf(SAND),
      0.95 - 0.5 * swell(x / 9, y / 9) * ((row - 11) / 9) - (row < 13 ? 0.4 : 0) - ditherAt(x, y) * 0.12,
    );
  });
}

/** Straight lines, which give way to rings around whatever stands in the sand. */
function paintSand(land: Sprite, { soils }: Plan, top: number): void {
  const rings: { shape: Oval; count: number }[] = [
    { shape: [240, 98, 76, 13], count: 2.2 },
    { shape: ISLAND, count: 3.2 },
    ...soils.map(({ x, y }) => ({ shape: [x, y + 10, 12, 4] as const, count: 1.2 })),
  ];
  fillSprite(land, [0, top, SCENE.width, SAND_BAND], (x, y) => {
    const around = rings.findLast(({ shape, count }) => gapTo(shape, x, y) < count * FURROW);
    const across = around ? gapTo(around.shape, x, y) + 40 : y;
    const ink = inkAt(around || y < BED_Y ? DEEP_FURROW : FAINT_FURROW, 0, Math.floor(across) % FURROW);
    const dappled = swell(x / 7, y / 3) > 0.1 + radiusIn([30, 102, 66, 14], x, y) * 0.85;
    return dappled ? shade(rampOf(SAND), (rampOf(SAND).indexOf(ink) - 1) / 4) : ink;
  });
}

function paintMoss(land: Sprite): void {
  const banks: Oval[] = [
    [14, 86, 56, 11],
    [160, 86, 170, 9],
    [250, 97, 76, 14],
    [180, 102, 20, 7],
    ISLAND,
    [320, 102, 20, 12],
  ];
  fillSprite(land, [0, GROUND_Y - 1, SCENE.width, 50], (x, y) => {
    const edgeAt = (row: number): number =>
      Math.min(...banks.map((bank) => radiusIn(bank, x, row))) + 0.2 * swell(x / 4, row / 3);
    if (edgeAt(y) > 1.08) return edgeAt(y - 1) <= 1.08 && SAND.dark;
    if (edgeAt(y + 1) > 1.08) return LEAF.dark;
    const cushion = swell(x / 8, y / 3) - swell((x - 1) / 8, (y - 1.5) / 3);
    return shade(MOSS, 0.3 + (y - GROUND_Y) / 90 + cushion * 0.9 + ditherAt(x, y) * 0.14);
  });
}

/** A boulder of flat faces. It stands on the bottom of its oval, and wears moss where `mossy`. */
function paintRock(land: Sprite, [x, y, across, up]: Oval, mossy: boolean = false): void {
  oval(land, [x + across * 0.4, y + 1, across * 1.1, 2.2], () => LEAF.dark);
  fillSprite(land, [x - across - 1, y - up, 2 * across + 3, up + 2], (column, row) => {
    const u = (column - x) / across;
    const v = (y - row) / up;
    const edge =
      Math.abs(u) ** 2.4 + Math.abs(v < 0 ? v * up * 0.4 : v) ** 3 + 0.4 * swell(column / 4, row / 5);
    if (edge > 1.15) return false;
    const face = swell((column + row * 0.5) / 5, (row - column * 0.3) / 6);
    if (mossy && v + 0.5 * swell(column / 3, row / 3) - u * 0.2 > 1.08)
      return shade(LEAF.mid + LEAF.light + LEAF.bright, 0.55 - u * 0.5 + face - 0.5);
    return shade(
      rampOf(STONE),
      0.3 - 0.3 * u + 0.4 * v + (face - 0.5) * 0.55 - (edge > 1 && u > 0 ? 0.2 : 0),
    );
  });
}

function paintPond(land: Sprite): void {
  const [x, y, across, up] = POND;
  oval(land, POND, (u, v, column, row) => {
    const bank = radiusIn(POND, column, row - 2);
    if (bank > 1) return LEAF.deep;
    const ruffle = swell(column / 7, row) - 0.5;
    const underShrubs = v + ruffle * 0.5 < -0.75 + 0.7 * swell(column / 14, 4);
    return underShrubs
      ? WATER.dark
      : shade(WATER.mid.repeat(2) + WATER.light, 0.5 + 0.3 * v - 0.3 * Math.abs(u + 0.15) + ruffle * 0.4);
  });
  for (let step = 0; step < 44; step++) {
    const angle = -Math.PI / 2 + (step % 2 ? 1 : -1) * step * 0.073;
    const size = grain(step, 9);
    if (size > 0.3)
      paintRock(land, [
        x + Math.sin(angle + Math.PI / 2) * (across + 1),
        y + 1 + Math.sin(angle) * (up + 1),
        2 + 3.5 * size,
        2 + 3 * size,
      ]);
  }
}

function paintBamboo(land: Sprite): void {
  for (const [x, foot, lean, ramp] of [
    [290, 90, -7, LEAF.deep + LEAF.dark],
    [311, 92, 2, LEAF.deep + LEAF.dark],
    [299, 96, -5, LEAF.dark + LEAF.mid + LEAF.light],
    [318, 102, 3, LEAF.dark + LEAF.mid + LEAF.light],
    [307, 104, -2, LEAF.dark + LEAF.light + LEAF.bright],
  ] as const) {
    limb(land, [x, foot, x, 40, x + lean, -4], ramp, ramp.length > 2 ? 2 : 1.4, 1.2);
    for (let y = foot - 9; y > -6; y -= 13) {
      const along = x + lean * (1 - y / foot) ** 2;
      fillSprite(land, [along - 2, y, 4, 1], () => LEAF.deep);
      if (y > 62 || grain(x, y) < 0.25) continue;
      const side = grain(y, x) < 0.65 ? -1 : 1;
      const tip = [along + side * 7, y - 4] as const;
      limb(land, [along, y, along + side * 3, y - 4, ...tip], LEAF.dark, 0.5);
      for (const angle of [1.2, 1.9, 2.6]) sprig(land, tip, side * angle, 10, ramp.slice(-2), 1.3);
    }
  }
}

function paintShrubs(land: Sprite): void {
  const shrubs: Oval[] = [
    [58, 86, 11, 6],
    [36, 85, 7, 3],
    [152, 86, 8, 4],
    [212, 83, 12, 4],
    [272, 82, 14, 5],
    [250, 85, 8, 3],
    [316, 103, 10, 6],
  ];
  for (const [index, shrub] of shrubs.entries()) {
    const [x, y, across, up] = shrub;
    mound(land, [x + 2, y + up, across + 3, 3], LEAF.deep + LEAF.dark);
    foliage(land, shrub, LEAF.deep + LEAF.dark + LEAF.mid + LEAF.light, 2.2);
    if (index % 2 === 0)
      oval(
        land,
        shrub,
        (u, v, column, row) =>
          swell(column / 1.6, row / 1.3) > 0.82 + 0.12 * (u + v) &&
          shade(BLOSSOM.mid + BLOSSOM.light, grain(column, row)),
      );
  }
  for (const [x, y] of [
    [196, 96],
    [140, 103],
    [62, 96],
    [163, 103],
  ] as const) {
    for (const angle of [-1, 1, -0.5, 0.5, 0])
      sprig(land, [x, y], angle, 8, angle > 0 ? LEAF.dark : LEAF.bright, 0.7);
  }
}

/** Everything that stands still, from the mountain to the sand. The sky shows through it. */
export function* makeLand(plan: Plan): Steps<Sprite> {
  const land = blankSprite(SCENE.width, plan.verandaY);
  yield* paintDistance(land);
  yield;
  paintWall(land);
  stand(land, CAT, 222, WALL_Y + 5);
  for (let top = GROUND_Y; top < land.height; top += SAND_BAND) {
    yield;
    paintSand(land, plan, top);
  }
  for (const paint of [paintMoss, paintPond, paintBamboo]) {
    yield;
    paint(land);
  }
  yield;
  paintRock(land, [112, 102, 12, 20], true);
  paintRock(land, [128, 104, 9, 8]);
  paintRock(land, [95, 104, 8, 7], true);
  paintShrubs(land);
  yield;
  paintCherry(land, plan.inset);
  mound(land, [LANTERN.x + 4, LANTERN.y, 12, 3], LEAF.dark);
  stand(land, STONE_LANTERN, LANTERN.x, LANTERN.y);
  return land;
}
