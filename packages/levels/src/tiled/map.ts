import { QUEST_FORMAT, check, type Point, type Size } from '@pocket-arcade/core';
import type { Reading } from '../files/level.ts';
import { DEEPEST_GROUP, checkSize, createCellBudget, tooDeep } from '../files/limits.ts';
import { LevelError, quote, within } from '../files/refusal.ts';
import { missingSibling } from '../files/siblings.ts';
import type { Chunk, Layer, Marker, Properties, Sheet, Survey } from '../map/survey.ts';
import { decodeCells } from './cells.ts';
import { createLibrary, type Library, type Tileset } from './library.ts';
import { readObject, toProperties, type Surroundings } from './objects.ts';
import { LAYER, MAP, type RawLayer, type RawMap } from './schema.ts';

export interface TiledLayer extends Layer {
  kind: RawLayer['type'];
  visible: boolean;
  objects: Marker[];
}

export interface TiledMap {
  /** In pixels. Null for an infinite map, whose own width and height mean nothing. */
  size: Size | null;
  cell: Size;
  /** All of them, with each group before its members. */
  layers: TiledLayer[];
  tilesets: Tileset[];
  properties: Properties;
}

/** What the maps that are read together share. */
export interface Shared {
  library: Library;
  spend: (width: number, height: number) => void;
}

export function createShared(reading: Reading): Shared {
  return { library: createLibrary(reading), spend: createCellBudget() };
}

function readChunks(raw: RawLayer, map: RawMap, spend: Shared['spend']): Chunk[] {
  if (raw.type !== 'tilelayer') return [];
  if (!raw.chunks && raw.data === undefined) throw new LevelError('It has no data.');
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
    spend(area.width, area.height);
    return { ...area, ids: decodeCells(data, raw, area.width * area.height) };
  });
}

function readLayers(map: RawMap, surroundings: Surroundings, spend: Shared['spend']): TiledLayer[] {
  const layers: TiledLayer[] = [];
  const paths = new Map<string, number>();

  function add(values: readonly unknown[], groups: readonly string[], shift: Point): void {
    if (groups.length > DEEPEST_GROUP) throw tooDeep();
    for (const [index, value] of values.entries()) {
      const subject = [...groups, `layers.${index}`].join('/');
      const raw = check(LAYER, value, subject);
      const plainPath = [...groups, raw.name].join('/');
      const namesakes = (paths.get(plainPath) ?? 0) + 1;
      paths.set(plainPath, namesakes);
      const path = namesakes > 1 ? `${plainPath} (${namesakes})` : plainPath;
      const offset = { x: shift.x + raw.offsetx, y: shift.y + raw.offsety };
      const chunks = within(`layer ${quote(path)}`, () => readChunks(raw, map, spend));
      const objects = raw.objects.map((object, place) =>
        readObject(object, `${subject}.objects.${place}`, offset, surroundings),
      );
      layers.push({
        kind: raw.type,
        name: raw.name,
        path,
        visible: raw.visible,
        cell: surroundings.cell,
        offset,
        chunks,
        objects,
      });
      if (raw.layers.length > 0) add(raw.layers, [...groups, raw.name], offset);
    }
  }

  add(map.layers, [], { x: 0, y: 0 });
  return layers;
}

/** Reads a map from Tiled's JSON. `path` is empty unless it is one of a world's. No picture is needed. */
export function readTiledMap(json: unknown, path: string, { library, spend }: Shared): TiledMap {
  const map = check(MAP, json, 'map');
  if (!map.infinite) checkSize(map.width, map.height);
  const tilesets = map.tilesets.map((listed) => library.tileset(listed, path));
  const properties = toProperties(map.properties);
  // The tiles of a world of ours are its legend.
  const [missing] = tilesets.flatMap((tileset) => tileset.missing ?? []);
  if (
    missing !== undefined &&
    properties.get('format') === QUEST_FORMAT &&
    !tilesets.some(({ tiles }) => tiles.size > 0)
  )
    throw missingSibling('tileset', missing);

  const surroundings: Surroundings = {
    cell: { width: map.tilewidth, height: map.tileheight },
    tilesets,
    template: (written) => library.template(written, path),
    keyOf: (id) => `${path} object ${id}`.trim(),
  };
  const size = map.infinite
    ? null
    : { width: map.width * map.tilewidth, height: map.height * map.tileheight };
  return {
    size,
    cell: surroundings.cell,
    layers: readLayers(map, surroundings, spend),
    tilesets,
    properties,
  };
}

export function sheetOf({ size, cell, layers }: TiledMap, name: string, place: Point): Sheet {
  const markers = layers.flatMap(({ objects }) => objects);
  return {
    name,
    group: '',
    place,
    size,
    cell,
    layers: layers.filter(({ kind }) => kind === 'tilelayer'),
    markers,
  };
}

export function surveyOf(sheets: Sheet[], tilesets: readonly Tileset[], properties: Properties): Survey {
  const tiles = tilesets.flatMap(({ firstgid, tiles: listed }) =>
    [...listed.values()].map((tile) => [firstgid + tile.id, tile] as const),
  );
  const types = new Map(tiles.map(([id, tile]) => [id, tile.type || tile.class || undefined]));
  return {
    tool: 'Tiled',
    sheets,
    tiles: new Map(tiles.map(([id, tile]) => [id, toProperties(tile.properties)])),
    nameOf: (_layer, id) => types.get(id),
    properties,
  };
}

export function surveyMap(json: object, reading: Reading): Survey {
  const map = readTiledMap(json, '', createShared(reading));
  return surveyOf([sheetOf(map, '', { x: 0, y: 0 })], map.tilesets, map.properties);
}
