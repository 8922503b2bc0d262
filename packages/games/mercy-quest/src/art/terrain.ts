// Tiles that fill their cell and join up with their neighbours. `joins` has a bit for each of the 3 × 3 cells.
import { TURN, type Area } from '@pocket-arcade/core';
import { CELL } from '@pocket-arcade/core/mercy-quest';
import { ditherAt, grain, outlined, type Sprite } from '@pocket-arcade/stage';
import { layered, remembered, shaded, symmetric, type Ink } from './sprites.ts';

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

function cell(choose: (x: number, y: number) => Ink): Sprite {
  return shaded(CELL, CELL, choose);
}

/** How many pixels inside the joined shape a pixel is. `top` and `bottom` draw those edges in. */
function depthIn(joins: number, x: number, y: number, radius: number, top = 0, bottom = 0): number {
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

const TUFTS = ['1.1 .1.', '.4.4 4.4.', '4 . ..4', '1...1 .1.1.'];

/** `patch` has a bit for each corner of the cell that lies in longer grass. */
export const turf: (patch: number, variant: number) => Sprite = remembered((patch, variant) => {
  const grass = cell((x, y) => {
    const shares = CORNERS.map(([across, down], corner) =>
      patch & (1 << corner) ? (across < 0 ? CELL - x : x) * (down < 0 ? CELL - y : y) : 0,
    );
    const share = shares.reduce((sum, each) => sum + each) / CELL ** 2;
    return share + 0.3 * grain(x, y >> 1) > 0.65 ? '2' : '3';
  });
  const tuft = TUFTS[variant];
  return layered(
    CELL,
    CELL,
    [grass, 0, 0],
    tuft !== undefined && [tuft, 2 + 3 * variant, (5 + 7 * variant) % 12],
  );
});

export const flagstone: (isDark: boolean, variant: number) => Sprite = remembered((isDark, variant) => {
  const slab = cell((x, y) => {
    const [column, row] = variant === 1 || variant === 2 ? [x % 8, y % 8] : [x, y];
    if (x === 15 || y === 15 || (variant === 1 && column === 7) || (variant === 2 && row === 7))
      return grain(x + variant, y) < 0.8 ? '1' : '2';
    return (y === 0 && x < 11) || (x === 0 && y < 5) ? '4' : isDark ? '2' : '3';
  });
  return layered(CELL, CELL, [slab, 0, 0], variant === 0 && ['...1 ..1. .11. 1..1', 10, 1]);
});

export const path: (joins: number, variant: number) => Sprite = remembered((joins, variant) => {
  const dirt = cell((x, y) => {
    const depth = depthIn(joins, x, y, 10) + 0.8 * wobbleAt(x, y) - grain(x, y);
    return depth > 0.2 && (depth < 1.3 ? 'p' : depth > 4 + 3 * ditherAt(x, y) ? 'Q' : 'q');
  });
  return layered(CELL, CELL, [dirt, 0, 0], variant < 2 && [variant ? 'qq... ..... ...pq' : 'wq pp', 6, 7]);
});

export const water: (joins: number, variant: number, area: Area) => Sprite = remembered(
  (joins, variant, area) => {
    const isBuilt = area === 'keep';
    const pool = cell((x, y) => {
      const [wobble, radius] = isBuilt ? [0, 3] : [0.7 * wobbleAt(x, y) - 0.6, 11];
      const depth = depthIn(joins, x, y, radius) + wobble;
      const sunk = depthIn(joins, x, y, radius, 3) + wobble;
      if (depth < 1) return depth > 0 && (isBuilt ? 'u' : '1');
      if (sunk < 1) return isBuilt ? 's' : sunk < -0.5 ? 'n' : 'm';
      if (sunk < 2) return grain(x >> 1, y) < 0.6 ? '8' : '7';
      return sunk < 3 + 3 * ditherAt(x, y) && sunk < 5 ? '7' : '6';
    });
    const lily = `..dddd.. .deed${area === 'marsh' ? 'f' : 'w'}d. dedd.ddd .ddc..c. ..555...`;
    const float = variant === 0 && !isBuilt ? lily : variant < 3 && '.555.. 5...55';
    return layered(CELL, CELL, [pool, 0, 0], float !== false && [float, 4, 6 + variant]);
  },
);

export const bridge: (joins: number, variant: number, runsDown: boolean) => Sprite = remembered(
  (joins, variant, runsDown) =>
    cell((x, y) => {
      const [along, side] = runsDown ? [y, x] : [x, y];
      const depth = depthIn(joins, x, y, 1, 0, 2);
      if (depth < 0) return y < 15 || x % 8 < 2 ? 'm' : 'z';
      if (depth < 1) return along % 4 !== 3 && 'n';
      if (along % 4 === 3) return grain(along + variant, side >> 2) < 0.4 ? 'm' : 'n';
      return grain(along + variant, side >> 2) < 0.12 ? 'n' : 'o';
    }),
);

export const carpet: (joins: number) => Sprite = remembered((joins) =>
  cell((x, y) => {
    const depth = depthIn(joins, x, y, 0);
    if (depth < 4) return depth > 1 && (depth > 2 && depth < 3 ? 'Y' : 'I');
    const diamond = Math.abs(x - 7.5) + Math.abs(y - 7.5);
    return diamond === 4 || diamond === 1 || diamond > 13 ? 'K' : 'J';
  }),
);

export const darkness: (joins: number, variant: number) => Sprite = remembered((joins, variant) =>
  cell((x, y) => {
    if (depthIn(joins, x, y, 2) < 0) return false;
    return variant < 4 && x === 3 + 3 * variant && y === (5 * variant + 3) % 13 ? 'CDBu'[variant] : 'x';
  }),
);

/** The gloom between trunks. */
export const thicket: (joins: number) => Sprite = remembered((joins) =>
  cell((x, y) => depthIn(joins, x, y, 8) > 3 + wobbleAt(x, y) && 'a'),
);

const CLIFF_PIXELS = 8;

export const rock: (joins: number, variant: number) => Sprite = remembered((joins, variant) => {
  const crag = cell((x, y) => {
    const wobble = 0.6 * wobbleAt(x, y) - 0.3;
    const foot = depthIn(joins, x, y, 6) + wobble;
    const top = depthIn(joins, x, y, 6, 0, CLIFF_PIXELS) + wobble;
    if (foot < 1) return foot > 0 && 'k';
    const ledge = (y + Math.round(1.5 * Math.sin((x * TURN) / CELL + variant))) % 8;
    const isCracked = top > 3 && grain((x >> 2) + variant, y >> 3) < 0.55;
    if (top > 1) return top < 2.2 || (isCracked && ledge === 4) ? 'v' : isCracked && ledge === 5 ? 't' : 'u';
    const seam = (x + (y > 11 ? 3 : 0) + variant) % 6;
    return seam === 0 || foot < 2 || (y === 11 && seam < 4) ? 's' : seam === 1 && y < 11 ? 'u' : 't';
  });
  const mark = ['.ed.. edddd .ccc.', '.dd. dccd'][variant];
  return layered(CELL, CELL, [crag, 0, 0], mark !== undefined && [mark, 5 + variant, 3]);
});

const WALL_PIXELS = 12;
const BANNER = 'mooooooom .IKKKKKI. .IJJyJJI. .IJyyyJI. .IJyyyJI. .IyyyyyI. .IJJYJJI. .IJJ.JJI. .II...II.';
const IVY = '.cd.c. cdcbd. .bdc.. ..cbd. .dc... ..c...';

/** `inks` is a brick's ramp, from dark to light. */
export const wall: (joins: number, variant: number, inks: string) => Sprite = remembered(
  (joins, variant, inks) => {
    const [mortar, dark, middle, light] = inks;
    const masonry = cell((x, y) => {
      const top = depthIn(joins, x, y, 0, 0, WALL_PIXELS);
      const course = y >> 2;
      const along = x + 4 * (course % 2);
      if (depthIn(joins, x, y, 0) < 1) return 'k';
      if (top > 0) {
        if (top < 4) return top < 3 ? light : mortar;
        return y % 8 === 7 || (x + (y & 8)) % CELL === 3 ? mortar : dark;
      }
      if (y % 4 === 0 || along % 8 === 0) return course === 1 && y === 4 ? mortar : dark;
      const wear = grain((along >> 3) + 3 * variant, course);
      return y === 14 || wear < 0.12 ? dark : y % 4 === 1 && along % 8 < 5 && wear > 0.5 ? light : middle;
    });
    const isFace = !has(joins, 0, 1) && has(joins, -1, 0) && has(joins, 1, 0);
    return layered(CELL, CELL, [masonry, 0, 0], isFace && variant < 2 && [variant ? IVY : BANNER, 4, 5]);
  },
);

const DOOR = `..QQQ .Qkkk ${'Qk56k '.repeat(4)} Qk5yk Qk56k Qk56k Qk55k uvvvv`;
const WINDOW = '.mmmmm. mlymlym myymyym mmmmmmm myymyym myYmyYm ooooooo';

/** Red brick in a meadow is a cottage, with a thatched roof, lit windows, and a door where a path leads. */
export const cottage: (joins: number, variant: number, hasDoor: boolean) => Sprite = remembered(
  (joins, variant, hasDoor) => {
    const thatch = cell((x, y) => {
      const depth = depthIn(joins, x, y, 3, 0, WALL_PIXELS - 2);
      const straw = (y + Math.floor(3 * grain(x, 0))) % 8;
      if (depth < 2) return depth > 0 && (depth < 1 ? 'm' : 'n');
      return straw === 7 ? 'n' : straw > 4 ? 'o' : grain(x, (y >> 2) + variant) < 0.3 ? 'Q' : 'q';
    });
    const hasWindow = !has(joins, 0, 1) && has(joins, -1, 0) && has(joins, 1, 0) && !hasDoor;
    return layered(
      CELL,
      CELL,
      [wall(joins, 2 + (variant % 2), 'EFGH'), 0, 0],
      [thatch, 0, 0],
      hasWindow && [WINDOW, 4, 7],
      hasDoor && [symmetric(DOOR), 3, 5],
    );
  },
);

/** What a wall to the north or the west casts. */
export const wallShadow: (north: boolean, west: boolean) => Sprite = remembered((north, west) =>
  cell((x, y) => ((north && y < 4) || (west && x < 2)) && 'z'),
);

const BOWL = '.mwwwm. mwYyYwm mwwwwvm .mvvum. ..nnnn.';

function table(joins: number, variant: number): Sprite {
  const boards = cell((x, y) => {
    const top = depthIn(joins, x, y, 2, 0, 5);
    if (top > 0) return top < 1 ? 'm' : y % 8 === 7 && top > 2 ? 'p' : 'o';
    return y > 8 && (y < 13 ? 'm' : x > 2 && x < 6 ? 'm' : 'z');
  });
  return layered(CELL, CELL, [boards, 0, 0], variant < 6 && [BOWL, 4, has(joins, 0, 1) ? 4 : 2]);
}

/** Fences that are two deep make a table. */
export const fence: (joins: number, variant: number) => Sprite = remembered((joins, variant) => {
  if (CORNERS.some(([across, down]) => has(joins, across, down))) return table(joins, variant);
  const rails = cell((x, y) => {
    if (has(joins, x < 8 ? -1 : 1, 0) && y > 4) return 'onm.onm.zz'[y - 5];
    return has(joins, 0, y < 8 ? -1 : 1) && 'monm'[x - 6];
  });
  const post = outlined(shaded(4, 11, (x, y) => (y < 2 ? 'Q' : x < 2 && y < 9 ? 'o' : 'n')));
  return layered(CELL, CELL, [rails, 0, 0], ['zzzzzzz .zzzzz.', 5, 13], [post, 5, 1]);
});
