import type { Cell, Entity, Figure, Rectangle, TileKind } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import type { Growth } from './cells.ts';

/** What a cell holds, from the bottom up. It is empty for a path or bare ground. */
export type Stack = readonly TileKind[];

/**
 * Something that stands on a cell: a maze's figure, or a world's entity. Where it is and where it
 * patrols are in the level's cells, and overrule what its entity says.
 */
export interface Thing {
  /** Empty until it is admitted to a level. */
  id: string;
  cell: Cell;
  what: Figure | Entity;
  route: readonly Cell[];
}

/** A maze or a world as the tools see it: one plane of cells, with things on it. No edit changes it. */
export interface Board {
  level: Level;
  bounds: Rectangle;
  /** The room that a cell is in, or the whole maze. Null outside. */
  areaAt(cell: Cell): Rectangle | null;
  /** Every room, or the whole maze. */
  areas(): readonly Rectangle[];
  stackAt(cell: Cell): Stack;
  things(): readonly Thing[];
  /** Cells outside the level are passed over, and no wall is put under a door or a warp. */
  paint(changes: readonly (readonly [Cell, Stack])[]): Level;
  remove(ids: readonly string[]): Level;
  /** Adds things, or replaces those with the same ids. */
  put(things: readonly Thing[]): Level;
  /**
   * The things under ids that are free, without those that do not belong here. In place of one that may be here
   * only once comes the one that is, at the newcomer's cell.
   */
  admit(things: readonly Thing[]): Thing[];
  /** Resizes the maze, or every room. Whatever falls outside is dropped. */
  resize(growth: Growth): Level;
}
