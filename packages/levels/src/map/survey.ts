// What a Tiled map, a Tiled world and an LDtk project all come to, before a maze or a world is made of them.
import type { Point, Rectangle, Size } from '@pocket-arcade/core';

export type Properties = ReadonlyMap<string, unknown>;

/** A property's value that stands for the marker with this key. */
export class Reference {
  readonly key: string;

  constructor(key: string) {
    this.key = key;
  }
}

/** A block of tile ids or values, placed in cells. 0 is empty. */
export interface Chunk extends Rectangle {
  ids: Uint32Array;
}

export interface Layer {
  name: string;
  /** Its groups and its name, between slashes. No two layers of a sheet have the same. */
  path: string;
  /** In pixels. */
  cell: Size;
  offset: Point;
  chunks: Chunk[];
}

/** An object of Tiled's or an entity of LDtk's. Its places are in pixels from the corner of its sheet. */
export interface Marker {
  /** No other marker of the survey has it. */
  key: string;
  name: string;
  type: string;
  /** The values of its enums, which often say what sort of thing it is. */
  labels: string[];
  box: Rectangle;
  route: Point[];
  properties: Properties;
}

/** One map or level. */
export interface Sheet {
  /** Empty for a map that stands alone. */
  name: string;
  /** Sheets of different groups do not share a plane. */
  group: string;
  /** In pixels, or the way in which it follows the one before. */
  place: Point | 'across' | 'down';
  /** In pixels. Null for an infinite map, which covers what its tiles do. */
  size: Size | null;
  /** In pixels, for a map that has no layer to say it. */
  cell?: Size;
  layers: Layer[];
  markers: Marker[];
}

export interface Survey {
  tool: 'Tiled' | 'LDtk';
  sheets: Sheet[];
  /** The properties of the tiles that have any, by id. */
  tiles: ReadonlyMap<number, Properties>;
  /** What the file calls a layer's value, if anything. */
  nameOf(layer: string, id: number): string | undefined;
  properties: Properties;
}

/** Calls `visit` for each cell that has a tile. */
export function eachTile(chunks: readonly Chunk[], visit: (x: number, y: number, id: number) => void): void {
  for (const { x, y, width, ids } of chunks) {
    ids.forEach((id, index) => id > 0 && visit(x + (index % width), y + Math.floor(index / width), id));
  }
}

/** The smallest rectangle round all the cells that `each` visits, or null if there are none. */
function boundsOfCells(each: (visit: (x: number, y: number) => void) => void): Rectangle | null {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  each((x, y) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  });
  return left > right ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export function usedBounds(chunks: readonly Chunk[]): Rectangle | null {
  return boundsOfCells((visit) => eachTile(chunks, visit));
}

export function boundsOf(areas: readonly Rectangle[]): Rectangle | null {
  return boundsOfCells((visit) => {
    for (const { x, y, width, height } of areas) {
      visit(x, y);
      visit(x + width - 1, y + height - 1);
    }
  });
}
