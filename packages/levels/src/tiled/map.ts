import { check, type Point, type Rectangle, type Size } from '@pocket-arcade/core';
import { checkBytes, checkSize } from '../files/limits.ts';
import { LevelError, quote, within } from '../files/refusal.ts';
import { decodeCells } from './cells.ts';
import { readObject, toProperties, type Properties, type TiledObject } from './objects.ts';
import { LAYER, MAP, type RawLayer, type RawMap, type RawTileset } from './schema.ts';

/** A block of tile ids, placed in cells. A finite map's layer is one block. */
export interface Chunk extends Rectangle {
  ids: Uint32Array;
}

export interface TiledLayer {
  kind: RawLayer['type'];
  name: string;
  /** Its groups and its name, between slashes. No two layers have the same. */
  path: string;
  visible: boolean;
  chunks: Chunk[];
  objects: TiledObject[];
}

export interface TiledMap {
  /** Null for an infinite map, whose own width and height mean nothing. */
  size: Size | null;
  /** All of them, with each group before its members. */
  layers: TiledLayer[];
  tilesets: RawTileset[];
  properties: Properties;
}

const DEEPEST_GROUP = 64;

/** Calls `visit` for each cell of a layer that has a tile. */
export function eachTile({ chunks }: TiledLayer, visit: (x: number, y: number, id: number) => void): void {
  for (const { x, y, width, ids } of chunks) {
    ids.forEach((id, index) => id > 0 && visit(x + (index % width), y + Math.floor(index / width), id));
  }
}

/** The smallest rectangle around the tiles of some layers, or null if they have none. */
export function usedBounds(layers: readonly TiledLayer[]): Rectangle | null {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const layer of layers) {
    eachTile(layer, (x, y) => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    });
  }
  return left > right ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

function readLayers(map: RawMap): TiledLayer[] {
  const layers: TiledLayer[] = [];
  const paths = new Map<string, number>();
  let cellBytes = 0;

  function readChunks(raw: RawLayer): Chunk[] {
    if (raw.type !== 'tilelayer') return [];
    if (!raw.chunks && !raw.data) throw new LevelError('It has no data.');
    const whole = {
      x: 0,
      y: 0,
      width: raw.width ?? map.width,
      height: raw.height ?? map.height,
      data: raw.data ?? [],
    };
    const isBlank =
      map.infinite && (typeof whole.data === 'string' ? whole.data.trim() : whole.data).length === 0;
    return (raw.chunks ?? (isBlank ? [] : [whole])).map(({ data, ...area }) => {
      checkSize(area.width, area.height);
      cellBytes += 4 * area.width * area.height;
      checkBytes(cellBytes, 'What the layers inflate to');
      return { ...area, ids: decodeCells(data, raw.compression, area.width * area.height) };
    });
  }

  function add(values: readonly unknown[], groups: readonly string[], shift: Point): void {
    if (groups.length > DEEPEST_GROUP)
      throw new LevelError(`Groups are nested past the limit of ${DEEPEST_GROUP}.`);
    for (const [index, value] of values.entries()) {
      const raw = check(LAYER, value, [...groups, `layers.${index}`].join('/'));
      const plainPath = [...groups, raw.name].join('/');
      const namesakes = (paths.get(plainPath) ?? 0) + 1;
      paths.set(plainPath, namesakes);
      const path = namesakes > 1 ? `${plainPath} (${namesakes})` : plainPath;
      const offset = { x: shift.x + raw.offsetx, y: shift.y + raw.offsety };
      const chunks = within(`layer ${quote(path)}`, () => readChunks(raw));
      const objects = raw.objects.map((object) => readObject(object, map, offset));
      layers.push({ kind: raw.type, name: raw.name, path, visible: raw.visible, chunks, objects });
      add(raw.layers, [...groups, raw.name], offset);
    }
  }

  add(map.layers, [], { x: 0, y: 0 });
  return layers;
}

/** Reads a map from Tiled's JSON. No tileset file or image is needed. */
export function readTiledMap(json: unknown): TiledMap {
  const map = check(MAP, json, 'map');
  const size = map.infinite ? null : { width: map.width, height: map.height };
  if (size) checkSize(size.width, size.height);
  return { size, layers: readLayers(map), tilesets: map.tilesets, properties: toProperties(map.properties) };
}

/** The cells that a map covers. For an infinite map, those that its tiles do. */
export function boundsOf({ size, layers }: TiledMap): Rectangle {
  const bounds = size ? { x: 0, y: 0, ...size } : usedBounds(layers);
  if (!bounds || bounds.width * bounds.height === 0) throw new LevelError('The map has no cells.');
  checkSize(bounds.width, bounds.height);
  return bounds;
}
