// Walls, cottages, fences and tables, which join up as the terrain does.
// The grids are in the land's inks, which palette.ts names.
import { CELL } from '@pocket-arcade/core/adventure';
import { grain, inkAt, outlined, rampOf, readSprite, type Sprite } from '@pocket-arcade/stage';
import { INK, RED_BRICK, SAND, WOOD } from '../palette.ts';
import { layered, remembered, shaded, symmetric } from './sprites.ts';
import { CORNERS, cell, depthIn, has } from './terrain.ts';

const WALL_PIXELS = 12;
const BANNER = `
  mooooooom
  .IKKKKKI.
  .IJJyJJI.
  .IJyyyJI.
  .IJyyyJI.
  .IyyyyyI.
  .IJJYJJI.
  .IJJ.JJI.
  .II...II.`;
const IVY = `
  .cd.c.
  cdcbd.
  .bdc..
  ..cbd.
  .dc...
  ..c...`;

/** `inks` is a brick's ramp, from dark to light. */
export const wall: (joins: number, variant: number, inks: string) => Sprite = remembered(
  (joins, variant, inks) => {
    const [mortar, dark, middle, light] = inks;
    const masonry = cell((x, y) => {
      const top = depthIn(joins, x, y, 0, 0, WALL_PIXELS);
      const course = y >> 2;
      const along = x + 4 * (course % 2);
      if (depthIn(joins, x, y, 0) < 1) return INK.outline;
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

const DOOR = `
  ..QQQ
  .Qkkk
  Qk56k
  Qk56k
  Qk56k
  Qk56k
  Qk5yk
  Qk56k
  Qk56k
  Qk55k
  uvvvv`;
const WINDOW = `
  .mmmmm.
  mlymlym
  myymyym
  mmmmmmm
  myymyym
  myYmyYm
  ooooooo`;

/** Red brick in a meadow is a cottage, with a thatched roof, lit windows, and a door where a path leads. */
export const cottage: (joins: number, variant: number, hasDoor: boolean) => Sprite = remembered(
  (joins, variant, hasDoor) => {
    const thatch = cell((x, y) => {
      const depth = depthIn(joins, x, y, 3, 0, WALL_PIXELS - 2);
      const straw = (y + Math.floor(3 * grain(x, 0))) % 8;
      if (depth < 2) return depth > 0 && (depth < 1 ? WOOD.dark : WOOD.mid);
      if (straw > 4) return straw === 7 ? WOOD.mid : WOOD.light;
      return grain(x, (y >> 2) + variant) < 0.3 ? SAND.light : SAND.mid;
    });
    const hasWindow = !has(joins, 0, 1) && has(joins, -1, 0) && has(joins, 1, 0) && !hasDoor;
    return layered(
      CELL,
      CELL,
      [wall(joins, 2 + (variant % 2), rampOf(RED_BRICK)), 0, 0],
      [thatch, 0, 0],
      hasWindow && [WINDOW, 4, 7],
      hasDoor && [symmetric(DOOR), 3, 5],
    );
  },
);

/** What a wall to the north or the west casts. */
export const wallShadow: (north: boolean, west: boolean) => Sprite = remembered((north, west) =>
  cell((x, y) => ((north && y < 4) || (west && x < 2)) && INK.shadow),
);

const BOWL = `
  .mwwwm.
  mwYyYwm
  mwwwwvm
  .mvvum.
  ..nnnn.`;

function table(joins: number, variant: number): Sprite {
  const boards = cell((x, y) => {
    const top = depthIn(joins, x, y, 2, 0, 5);
    if (top > 0) return top < 1 ? WOOD.dark : y % 8 === 7 && top > 2 ? SAND.dark : WOOD.light;
    return y > 8 && (y < 13 ? WOOD.dark : x > 2 && x < 6 ? WOOD.dark : INK.shadow);
  });
  return layered(CELL, CELL, [boards, 0, 0], variant < 6 && [BOWL, 4, has(joins, 0, 1) ? 4 : 2]);
}

/** Slices through the rails. */
const RAILS_ACROSS = readSprite(`
  o
  n
  m
  .
  o
  n
  m
  .
  z
  z`);
const RAIL_DOWN = readSprite('monm');

const POST_SHADOW = `
  zzzzzzz
  .zzzzz.`;

/** Fences that are two deep make a table. */
export const fence: (joins: number, variant: number) => Sprite = remembered((joins, variant) => {
  if (CORNERS.some(([across, down]) => has(joins, across, down))) return table(joins, variant);
  const rails = cell((x, y) => {
    if (has(joins, x < 8 ? -1 : 1, 0) && y > 4) return inkAt(RAILS_ACROSS, 0, y - 5);
    return has(joins, 0, y < 8 ? -1 : 1) && inkAt(RAIL_DOWN, x - 6, 0);
  });
  const post = outlined(
    shaded(4, 11, (x, y) => (y < 2 ? SAND.light : x < 2 && y < 9 ? WOOD.light : WOOD.mid)),
  );
  return layered(CELL, CELL, [rails, 0, 0], [POST_SHADOW, 5, 13], [post, 5, 1]);
});
