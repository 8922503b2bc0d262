// Tiles that fill their cell and join their neighbours. `joins` has a bit for each of the 3 × 3 cells.
// The grids are in the land's inks, which palette.ts names.
import { TURN, type Area } from '@pocket-arcade/core';
import { CELL } from '@pocket-arcade/core/adventure';
import { ditherAt, grain, type Sprite } from '@pocket-arcade/stage';
import {
  BLUE_BRICK,
  CARPET,
  DIRT,
  GOLD,
  GROUND,
  INK,
  LAND,
  LEAVES,
  STONE,
  WATER,
  WOOD,
  isIndoors,
} from '../palette.ts';
import { layered, remembered, shaded, type Ink } from './sprites.ts';

export const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;

export function bitOf(across: number, down: number): number {
  return 1 << (3 * down + across + 4);
}

export function has(joins: number, across: number, down: number): boolean {
  return (joins & bitOf(across, down)) !== 0;
}

export function cell(choose: (x: number, y: number) => Ink): Sprite {
  return shaded(CELL, CELL, choose);
}

/** How many pixels inside the joined shape a pixel is. `top` and `bottom` draw those edges in. */
export function depthIn(joins: number, x: number, y: number, radius: number, top = 0, bottom = 0): number {
  let least: number = CELL;
  for (const [across, down] of CORNERS) {
    const wide = across < 0 ? x + 0.5 : CELL - x - 0.5;
    const high = down < 0 ? y + 0.5 - top : CELL - y - 0.5 - bottom;
    const beside = has(joins, across, 0);
    const beyond = has(joins, 0, down);
    let depth = Math.min(beside ? CELL : wide, beyond ? CELL : high);
    if (beside && beyond && !has(joins, across, down)) depth = Math.hypot(wide, Math.max(high, 0));
    if (!beside && !beyond && wide < radius && high < radius)
      depth = radius - Math.hypot(radius - wide, radius - high);
    least = Math.min(least, depth);
  }
  return least;
}

/** From -1 to 1. It repeats each cell, so that edges meet. */
function wobbleAt(x: number, y: number): number {
  return 0.6 * Math.sin(((x + y) * TURN) / CELL) + 0.4 * Math.sin(((x - y) * 2 * TURN) / CELL + 1);
}

const TUFTS = [
  `
    1.1
    .1.`,
  `
    .4.4
    4.4.`,
  `
    4
    .
    ..4`,
  `
    1...1
    .1.1.`,
];

/** `patch` has a bit for each corner of the cell that lies in longer grass. */
export const turf: (patch: number, variant: number) => Sprite = remembered((patch, variant) => {
  const grass = cell((x, y) => {
    const shares = CORNERS.map(([across, down], corner) =>
      patch & (1 << corner) ? (across < 0 ? CELL - x : x) * (down < 0 ? CELL - y : y) : 0,
    );
    const share = shares.reduce((sum, each) => sum + each) / CELL ** 2;
    return share + 0.3 * grain(x, y >> 1) > 0.65 ? GROUND.dark : GROUND.mid;
  });
  const tuft = TUFTS[variant];
  return layered(
    CELL,
    CELL,
    [grass, 0, 0],
    tuft !== undefined && [tuft, 2 + 3 * variant, (5 + 7 * variant) % 12],
  );
});

const CRACK = `
  ...1
  ..1.
  .11.
  1..1`;

export const flagstone: (isDark: boolean, variant: number) => Sprite = remembered((isDark, variant) => {
  const slab = cell((x, y) => {
    const [column, row] = variant === 1 || variant === 2 ? [x % 8, y % 8] : [x, y];
    if (x === 15 || y === 15 || (variant === 1 && column === 7) || (variant === 2 && row === 7))
      return grain(x + variant, y) < 0.8 ? GROUND.deep : GROUND.dark;
    return (y === 0 && x < 11) || (x === 0 && y < 5) ? GROUND.light : isDark ? GROUND.dark : GROUND.mid;
  });
  return layered(CELL, CELL, [slab, 0, 0], variant === 0 && [CRACK, 10, 1]);
});

const COBBLE = `
  .qqq.
  qQqqp
  .ggg.`;
const PEBBLE = `
  qp
  gg`;
const KERBSTONE = `
  .vv.
  vuut
  .tt.`;

/** Trodden earth, sunk under a lip of grass, with stones along its edges. */
export const path: (joins: number, variant: number) => Sprite = remembered((joins, variant) => {
  const dirt = cell((x, y) => {
    const wobble = 0.6 * wobbleAt(x, y) - 0.5;
    const depth = depthIn(joins, x, y, 8) + wobble;
    if (depth < 1) return depth > 0 && (y > 8 ? GROUND.light : GROUND.deep);
    if (depthIn(joins, x, y, 8, 1) + wobble < 1.8) return DIRT.dark;
    return depth < 3.6 || grain((x >> 1) + 8 * variant, y) < 0.06 ? DIRT.mid : DIRT.light;
  });
  const isLevel = has(joins, -1, 0) && has(joins, 1, 0);
  return layered(
    CELL,
    CELL,
    [dirt, 0, 0],
    variant !== 3 && [variant % 2 ? PEBBLE : COBBLE, 4 + variant, 5 + 2 * (variant % 3)],
    isLevel && !has(joins, 0, -1) && [KERBSTONE, 1 + 3 * variant, 0],
    isLevel && !has(joins, 0, 1) && [KERBSTONE, 11 - 3 * variant, 13],
  );
});

const LILY = `
  ..dddd..
  .deedwd.
  dedd.ddd
  .ddc..c.
  ..555...`;

const RIPPLE = `
  .555..
  5...55`;

export const water: (joins: number, variant: number, area: Area) => Sprite = remembered(
  (joins, variant, area) => {
    const isBuilt = isIndoors(area);
    const pool = cell((x, y) => {
      const [wobble, radius] = isBuilt ? [0, 3] : [0.7 * wobbleAt(x, y) - 0.6, 11];
      const depth = depthIn(joins, x, y, radius) + wobble;
      const sunk = depthIn(joins, x, y, radius, 3) + wobble;
      if (depth < 1) return depth > 0 && (isBuilt ? STONE.mid : GROUND.deep);
      if (sunk < 1) return isBuilt ? STONE.deep : sunk < -0.5 ? WOOD.mid : WOOD.dark;
      if (sunk < 2) return grain(x >> 1, y) < 0.6 ? WATER.foam : WATER.light;
      return sunk < 3 + 3 * ditherAt(x, y) && sunk < 5 ? WATER.light : WATER.mid;
    });
    const lily = area === 'marsh' ? LILY.replace(INK.white, LAND.blossom) : LILY;
    const float = variant === 0 && !isBuilt ? lily : variant < 3 && RIPPLE;
    return layered(CELL, CELL, [pool, 0, 0], float !== false && [float, 4, 6 + variant]);
  },
);

export const bridge: (joins: number, variant: number, runsDown: boolean) => Sprite = remembered(
  (joins, variant, runsDown) =>
    cell((x, y) => {
      const [along, side] = runsDown ? [y, x] : [x, y];
      const depth = depthIn(joins, x, y, 1, 0, 2);
      if (depth < 0) return y < 15 || x % 8 < 2 ? WOOD.dark : INK.shadow;
      if (depth < 1) return along % 4 !== 3 && WOOD.mid;
      if (along % 4 === 3) return grain(along + variant, side >> 2) < 0.4 ? WOOD.dark : WOOD.mid;
      return grain(along + variant, side >> 2) < 0.12 ? WOOD.mid : WOOD.light;
    }),
);

export const carpet: (joins: number) => Sprite = remembered((joins) =>
  cell((x, y) => {
    const depth = depthIn(joins, x, y, 0);
    if (depth < 4) return depth > 1 && (depth > 2 && depth < 3 ? GOLD.dark : CARPET.dark);
    const diamond = Math.abs(x - 7.5) + Math.abs(y - 7.5);
    return diamond === 4 || diamond === 1 || diamond > 13 ? CARPET.light : CARPET.mid;
  }),
);

const SPECKS = [BLUE_BRICK.mid, BLUE_BRICK.light, BLUE_BRICK.dark, STONE.mid];

export const darkness: (joins: number, variant: number) => Sprite = remembered((joins, variant) =>
  cell((x, y) => {
    if (depthIn(joins, x, y, 2) < 0) return false;
    return variant < 4 && x === 3 + 3 * variant && y === (5 * variant + 3) % 13
      ? SPECKS[variant]
      : LAND.darkness;
  }),
);

/** The gloom between trunks. */
export const thicket: (joins: number) => Sprite = remembered((joins) =>
  cell((x, y) => depthIn(joins, x, y, 8) > 3 + wobbleAt(x, y) && LEAVES.deep),
);

const CLIFF_PIXELS = 8;
const MOSSES = [
  `
    .ed..
    edddd
    .ccc.`,
  `
    .dd.
    dccd`,
];

export const rock: (joins: number, variant: number) => Sprite = remembered((joins, variant) => {
  const crag = cell((x, y) => {
    const wobble = 0.6 * wobbleAt(x, y) - 0.3;
    const foot = depthIn(joins, x, y, 6) + wobble;
    const top = depthIn(joins, x, y, 6, 0, CLIFF_PIXELS) + wobble;
    if (foot < 1) return foot > 0 && INK.outline;
    const ledge = (y + Math.round(1.5 * Math.sin((x * TURN) / CELL + variant))) % 8;
    const isCracked = top > 3 && grain((x >> 2) + variant, y >> 3) < 0.55;
    if (top > 1) {
      if (top < 2.2 || (isCracked && ledge === 4)) return STONE.light;
      return isCracked && ledge === 5 ? STONE.dark : STONE.mid;
    }
    const seam = (x + (y > 11 ? 3 : 0) + variant) % 6;
    if (seam === 0 || foot < 2 || (y === 11 && seam < 4)) return STONE.deep;
    return seam === 1 && y < 11 ? STONE.mid : STONE.dark;
  });
  const mark = MOSSES[variant];
  return layered(CELL, CELL, [crag, 0, 0], mark !== undefined && [mark, 5 + variant, 3]);
});
