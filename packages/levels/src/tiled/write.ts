import type { Cell, Rectangle, Size } from '@pocket-arcade/core';
import type { Exported } from '../files/level.ts';
import { Reference } from '../map/survey.ts';
import { TILE_PIXELS, drawPictures, type Picture } from './pictures.ts';

const TILE_SIZE = { tilewidth: TILE_PIXELS, tileheight: TILE_PIXELS };

export type PlannedProperties = Record<string, string | number | boolean | Reference | undefined>;

export interface PlannedTileset {
  name: string;
  tiles: readonly { type: string; picture: Picture; properties?: PlannedProperties }[];
}

/** A tile on a cell, a rectangle of `size` cells, or a line along `route`. */
export interface PlannedObject {
  /** What a `Reference` knows it by. */
  key?: string;
  name: string;
  type?: string;
  cell: Cell;
  tileId?: number;
  size?: Cell;
  route?: readonly Cell[];
  properties?: PlannedProperties;
}

export interface MapPlan extends Size {
  infinite: boolean;
  background: string;
  tileset: PlannedTileset;
  properties: PlannedProperties;
  /** Ids count the tileset's tiles from 1. A layer of a finite map is one block. */
  tileLayers: { name: string; blocks: (Rectangle & { ids: number[] })[] }[];
  objectLayers: { name: string; objects: PlannedObject[] }[];
}

function writeProperties(properties: PlannedProperties = {}, ids?: ReadonlyMap<unknown, number>): object[] {
  return Object.entries(properties).flatMap(([name, value]) => {
    if (value instanceof Reference) return { name, type: 'object', value: ids?.get(value.key) ?? 0 };
    const type = typeof value === 'boolean' ? 'bool' : typeof value === 'number' ? 'float' : 'string';
    return value === undefined ? [] : { name, type, value };
  });
}

function writeShape({ cell: [x, y], tileId, size = [1, 1], route }: PlannedObject): object {
  const pixels = (cells: number): number => cells * TILE_PIXELS;
  if (route) {
    const polyline = route.map(([across, down]) => ({ x: pixels(across - x), y: pixels(down - y) }));
    return { x: pixels(x + 0.5), y: pixels(y + 0.5), width: 0, height: 0, polyline };
  }
  // A tile object stands on its bottom left corner.
  return {
    gid: tileId,
    x: pixels(x),
    y: pixels(tileId ? y + 1 : y),
    width: pixels(size[0]),
    height: pixels(size[1]),
  };
}

/** Writes a `.tmj` map, with its tileset inside it and the tileset's picture beside it. */
export function writeTiledMap(plan: MapPlan): Exported {
  const { width, height, infinite, tileset } = plan;
  const picture = drawPictures(tileset.tiles.map((tile) => tile.picture));
  // Maps with different tiles may share a folder, so each picture has a name of its own.
  const image = `${tileset.name}-${picture.reduce((hash, byte) => (hash * 31 + byte) % 0xffffff, 0).toString(16)}.png`;
  const objectIds = new Map(
    plan.objectLayers.flatMap(({ objects }) => objects).map(({ key }, index) => [key, index + 1]),
  );
  let objectCount = 0;
  const layers = [
    ...plan.tileLayers.map(({ name, blocks }) => {
      const chunks = blocks.map(({ ids, ...area }) => ({ ...area, data: ids }));
      return {
        type: 'tilelayer',
        name,
        width,
        height,
        ...(infinite ? { chunks } : { data: chunks[0]?.data }),
      };
    }),
    ...plan.objectLayers.map(({ name, objects }) => ({
      type: 'objectgroup',
      name,
      draworder: 'topdown',
      objects: objects.map((object) => {
        const properties = writeProperties(object.properties, objectIds);
        return {
          id: ++objectCount,
          name: object.name,
          type: object.type,
          ...writeShape(object),
          rotation: 0,
          visible: true,
          properties,
        };
      }),
    })),
  ].map((layer, index) => ({ id: index + 1, x: 0, y: 0, opacity: 1, visible: true, ...layer }));

  const map = {
    type: 'map',
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite,
    width,
    height,
    ...TILE_SIZE,
    backgroundcolor: plan.background,
    nextlayerid: layers.length + 1,
    nextobjectid: objectCount + 1,
    properties: writeProperties(plan.properties),
    tilesets: [
      {
        firstgid: 1,
        name: tileset.name,
        image,
        imagewidth: TILE_PIXELS * tileset.tiles.length,
        imageheight: TILE_PIXELS,
        ...TILE_SIZE,
        tilecount: tileset.tiles.length,
        columns: tileset.tiles.length,
        margin: 0,
        spacing: 0,
        tiles: tileset.tiles.map(({ type, properties }, id) => ({
          id,
          type,
          properties: writeProperties(properties),
        })),
      },
    ],
    layers,
  };
  return { text: `${JSON.stringify(map)}\n`, companions: [{ name: image, bytes: picture }], notes: [] };
}
