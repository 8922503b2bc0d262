// The parts of Tiled's JSON that are read, with the defaults that its files leave out.
import {
  MOST_ROOMS,
  anything,
  flag,
  listOf,
  numberBetween,
  oneOf,
  such,
  text,
  wholeNumber,
  type Point,
  type Rectangle,
  type Schema,
} from '@pocket-arcade/core';
import * as v from 'valibot';

export interface Property {
  name: string;
  type: string;
  value: unknown;
}

/** `type` was called `class` in Tiled 1.9. */
export interface Classed {
  type: string;
  class: string;
}

export interface RawObject extends Rectangle, Classed {
  id: number;
  name: string;
  rotation: number;
  gid: number;
  polyline?: Point[];
  polygon?: Point[];
  properties: Property[];
}

/** An object's own fields, before its template has filled in the rest. */
export interface Instance {
  template?: string;
  properties: Property[];
}

export type RawCells = string | unknown[];

export interface RawLayer {
  type: 'tilelayer' | 'objectgroup' | 'imagelayer' | 'group';
  name: string;
  visible: boolean;
  offsetx: number;
  offsety: number;
  width?: number;
  height?: number;
  encoding: 'csv' | 'base64';
  compression: string;
  data?: RawCells;
  chunks?: (Rectangle & { data: RawCells })[];
  objects: unknown[];
  layers: unknown[];
}

export interface RawTileset {
  name: string;
  tilewidth?: number;
  tileheight?: number;
  objectalignment: string;
  tiles: (Classed & { id: number; properties: Property[] })[];
}

/** A tileset as a map or a template lists it: whole, or with a `source` that holds the rest. */
export interface ListedTileset extends RawTileset {
  firstgid: number;
  source?: string;
}

export interface RawTemplate {
  object: Instance;
  tileset?: ListedTileset;
}

export interface RawWorld {
  maps: (Point & { fileName: string })[];
  patterns: unknown[];
}

export interface RawMap {
  orientation: 'orthogonal';
  width: number;
  height: number;
  tilewidth: number;
  tileheight: number;
  infinite: boolean;
  layers: unknown[];
  tilesets: ListedTileset[];
  properties: Property[];
}

const FAR = 1e9;
const MOST_TILESETS = 500;
const coordinate = v.optional(numberBetween(-FAR, FAR), 0);
const count = wholeNumber(0, FAR);
const words = v.optional(text(), '');
const points = v.optional(v.array(v.object({ x: coordinate, y: coordinate })));
const cells = such<RawCells>(
  'a list of tile ids, or base64',
  (value) => typeof value === 'string' || Array.isArray(value),
);

/** Before Tiled 1.2, properties and a tileset's tiles were objects and not lists. Nothing is read from those. */
function listed<Item>(item: Schema<Item>): Schema<Item[]> {
  return v.optional(
    v.pipe(
      anything(),
      v.transform((value) => (Array.isArray(value) ? value : [])),
      v.array(item),
    ),
    [],
  );
}

const properties = listed(v.object({ name: text(), type: words, value: v.optional(anything(), null) }));

export const LAYER: Schema<RawLayer> = v.object({
  type: oneOf(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: words,
  visible: v.optional(flag(), true),
  offsetx: coordinate,
  offsety: coordinate,
  width: v.optional(count),
  height: v.optional(count),
  encoding: v.optional(oneOf(['csv', 'base64']), 'base64'),
  compression: words,
  data: v.optional(cells),
  chunks: v.optional(
    v.array(
      v.object({
        x: wholeNumber(-FAR, FAR),
        y: wholeNumber(-FAR, FAR),
        width: count,
        height: count,
        data: cells,
      }),
    ),
  ),
  objects: v.optional(v.array(anything()), []),
  layers: v.optional(v.array(anything()), []),
});

export const INSTANCE: Schema<Instance> = v.looseObject({
  template: v.optional(text()),
  properties,
});

export const OBJECT: Schema<RawObject> = v.object({
  id: v.optional(count, 0),
  name: words,
  type: words,
  class: words,
  x: coordinate,
  y: coordinate,
  width: coordinate,
  height: coordinate,
  rotation: coordinate,
  gid: v.optional(wholeNumber(0, 0xffff_ffff), 0),
  polyline: points,
  polygon: points,
  properties,
});

const tileset = {
  name: words,
  tilewidth: v.optional(count),
  tileheight: v.optional(count),
  objectalignment: words,
  tiles: listed(v.object({ id: count, type: words, class: words, properties })),
};
const listedTileset = v.object({ ...tileset, firstgid: count, source: v.optional(text()) });

export const TILESET: Schema<RawTileset> = v.object(tileset);

export const TEMPLATE: Schema<RawTemplate> = v.object({
  object: INSTANCE,
  tileset: v.optional(listedTileset),
});

export const WORLD: Schema<RawWorld> = v.object({
  maps: v.optional(listOf(v.object({ fileName: text(), x: coordinate, y: coordinate }), 0, MOST_ROOMS), []),
  patterns: listed(anything()),
});

export const MAP: Schema<RawMap> = v.object({
  orientation: oneOf(['orthogonal']),
  width: count,
  height: count,
  tilewidth: wholeNumber(1, FAR),
  tileheight: wholeNumber(1, FAR),
  infinite: v.optional(flag(), false),
  layers: v.array(anything()),
  tilesets: v.optional(listOf(listedTileset, 0, MOST_TILESETS), []),
  properties,
});
