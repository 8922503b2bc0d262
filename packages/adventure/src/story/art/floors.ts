// What is underfoot in a house. It is in the land's inks.
import { wrap } from '@pocket-arcade/core';
import { CELL } from '@pocket-arcade/core/adventure';
import { grain, type Sprite } from '@pocket-arcade/stage';
import { remembered } from '../../art/sprites.ts';
import { cell, depthIn } from '../../art/terrain.ts';
import { GROUND, INK, LAND, RED_BRICK, SAND, WOOD } from '../../palette.ts';

/** The floor repeats after this many cells. */
const REPEAT = { across: 6, down: 3 };
const BOARD = { length: 48, width: 6 };

const boards = remembered((column: number, row: number) =>
  cell((x, y) => {
    const down = row * CELL + y;
    const [course, across] = [Math.floor(down / BOARD.width), down % BOARD.width];
    const along = (column * CELL + x + 19 * course) % (REPEAT.across * CELL);
    const [board, fromEnd] = [Math.floor(along / BOARD.length), along % BOARD.length];
    const isDark = grain(board + 1, course) < 0.4;
    if (across === BOARD.width - 1 || fromEnd === 0) return GROUND.deep;
    if (fromEnd === 2 && across % 2 === 1) return GROUND.deep;
    if (across === 0 && grain(along >> 3, down) < 0.6) return isDark ? GROUND.mid : GROUND.light;
    return grain((along + 3 * across) >> 3, down) < 0.16 === isDark ? GROUND.mid : GROUND.dark;
  }),
);

export function floorboards(column: number, row: number): Sprite {
  return boards(wrap(column, REPEAT.across), wrap(row, REPEAT.down));
}

/** What lies round a room. It has no stars. */
export const beyond: () => Sprite = remembered(() => cell(() => LAND.darkness));

/** A kitchen's chequer. */
export const tiling: (joins: number) => Sprite = remembered((joins) =>
  cell((x, y) => {
    if (depthIn(joins, x, y, 0) < 1) return WOOD.mid;
    const isPale = ((x >> 3) + (y >> 3)) % 2 === 0;
    if (x % 8 === 7 || y % 8 === 7) return isPale ? SAND.dark : RED_BRICK.mid;
    return isPale ? SAND.mid : RED_BRICK.light;
  }),
);

/** Plaited rushes. */
export const mat: (joins: number) => Sprite = remembered((joins) =>
  cell((x, y) => {
    const depth = depthIn(joins, x, y, 3, 1, 1);
    if (depth < 1) return depthIn(joins, x, y, 3, 2) > 1 && INK.shadow;
    if (depth < 2) return SAND.dark;
    const strand = ((x >> 2) + (y >> 2)) % 2 ? x : y;
    return strand % 2 ? SAND.dark : SAND.mid;
  }),
);
